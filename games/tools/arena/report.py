"""A contest's figures, in words."""

from collections import Counter

import numpy as np

from games.engine.options import spelled
from games.tools.arena.contest import Contest, Totals


def report(contest: Contest, totals: Totals) -> str:
    names = ["+".join(dict.fromkeys(pair)) for pair in contest.pairs]
    results, rules = np.array(totals.results), contest.rules
    mean = results.mean()
    interval = 1.96 * results.std(ddof=1) / np.sqrt(len(results))
    options = "".join(f", {name}={spelled(value)}" for name, value in rules.chosen.items())
    lines = [f"{rules.title}{options}: {names[0]} against {names[1]}, seed {contest.seed}"]
    if contest.whole_matches:
        lines.append(f"Won {mean:.1%} ± {interval:.1%} of {2 * len(results)} matches")
    else:
        lines.append(f"Margin {mean:+.2f} ± {interval:.2f} a hand over {len(results)} deals")
    lines[-1] += " (95% interval)"
    for name, figures in zip(names, totals.figures, strict=True):
        parts = [f"contracts made {_share(figures, 'made', 'contracts')}"]
        if figures["chosen"]:
            parts.append(f"bid by choice {_share(figures, 'chosen_made', 'chosen')}")
        if rules.bag_limit or figures["nils"]:
            parts.append(f"Nils made {_share(figures, 'nils_made', 'nils')}")
        if rules.bag_limit:
            parts.append(f"bags a hand {figures['bags'] / figures['hands']:.2f}")
        lines.append(f"{name}: {', '.join(parts)}")
    for name, seconds in sorted(totals.seconds.items()):
        mean_ms, p99_ms = 1000 * np.mean(seconds), 1000 * np.percentile(seconds, 99)
        lines.append(f"{name}: {mean_ms:.2f} ms a decision, p99 {p99_ms:.2f} ms")
    return "\n".join(lines)


def _share(figures: Counter[str], part: str, whole: str) -> str:
    share = f" ({figures[part] / figures[whole]:.1%})" if figures[whole] else ""
    return f"{figures[part]} of {figures[whole]}{share}"

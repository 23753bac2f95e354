"""The rules that the computer players are tried under: the defaults, the presets, and odd mixes."""

import random

import pytest

from games.registry import GAMES
from tests.positions import any_rules


def _variants():
    for slug, game in GAMES.items():
        yield slug, game.rules
        for preset in game.rules.presets:
            if set(preset.options) != {"target"}:
                yield f"{slug} {preset.slug}", game.rules.with_options(preset.options)


VARIANTS = dict(_variants())
MIXES = {
    f"{slug} mix {seed}": any_rules(game.rules, random.Random(f"{slug}{seed}"))
    for slug, game in GAMES.items()
    for seed in range(4)
}

every_preset = pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
any_house_rules = pytest.mark.parametrize(
    "rules", (VARIANTS | MIXES).values(), ids=VARIANTS | MIXES
)

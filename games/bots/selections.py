"""Finds rivals to a move of several cards that are chosen together, such as six discards.

There are far too many such moves to try them all. The rivals are therefore the best single
exchange of cards, and each step of the best way from the move made to Careful's own.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from games.bots.bot import Actions, Bot
from games.engine.cards import Card, in_order
from games.engine.view import SeatView


def without(cards: Iterable[Card], others: Iterable[Card]) -> Actions:
    """The cards that are left when one copy of each of the others is taken away."""
    return in_order((Counter(cards) - Counter(others)).elements())


def rivals(bot: Bot, view: SeatView, made: Actions, seed: int) -> list[Actions]:
    def best(selections: Sequence[Actions]) -> Actions:
        if len(selections) == 1:
            return selections[0]
        trial = bot.trial(view, selections, seed)
        return selections[int(np.argmax(trial.cautious_values.mean(axis=0)))]

    found = [best(_exchanges(made, made, without(view.cards, made)))]
    step, usual = made, bot.careful_move(view)
    while step != usual:
        step = best(_exchanges(step, without(step, usual), without(usual, step)))
        found.append(step)
    return list(dict.fromkeys(found))


def _exchanges(chosen: Actions, leaving: Actions, joining: Actions) -> list[Actions]:
    """Every selection in which one of the `joining` cards replaces one of the `leaving` ones."""
    changed = (in_order((*without(chosen, [old]), new)) for old in leaving for new in joining)
    return list(dict.fromkeys(changed))

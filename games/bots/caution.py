"""The margin that a card must earn before Expert plays it against a partner's expectations."""

from collections.abc import Sequence

import numpy as np

from games.bots.bot import Floats
from games.bots.kernel.bits import NONE, Cards, holds, lowest, only, suit_cards
from games.bots.kernel.play import beating, legal_cards, to_follow
from games.bots.layout import Scene


def margins(cards: Sequence[int], *faults: tuple[Cards, float]) -> Floats:
    """For each card, the margins of all the faults that it has."""
    return np.array([sum(margin * holds(odd, card) for odd, margin in faults) for card in cards])


def above_the_lowest(cards: Cards) -> Cards:
    """All but the lowest card of each suit."""
    suits = (cards & suit_cards(suit) for suit in range(4))
    return sum(held & ~only(lowest(held)) for held in suits if held)


def wasteful(scene: Scene) -> Cards:
    """Cards that lose the trick, or win it as last to play, where a lower one would do as much."""
    table, position = scene.table, scene.position
    if position.led == NONE:
        return 0
    legal = legal_cards(table, position, scene.hand)
    winners = legal & beating(table, position.best)
    needless = 0 if to_follow(table, position) else above_the_lowest(winners)
    return needless | above_the_lowest(legal & ~winners)

"""The safety margin that a card must earn before Expert plays it against a partner's hopes."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.kernel.bits import NONE, Cards, lowest, only, suit_cards
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.play import beating, legal_cards, to_follow


class Fault(NamedTuple):
    """Cards that break a convention, and the gain in points that would excuse playing one."""

    cards: Cards
    margin: float


def margin_of(cards: Cards, faults: Sequence[Fault]) -> float:
    """The sum of the margins of all the faults that these cards have."""
    return sum(fault.margin for fault in faults if fault.cards & cards)


def gravest_only(*faults: Fault) -> list[Fault]:
    """The same faults, with each card charged for nothing but its gravest."""
    charged, result = 0, []
    for cards, margin in sorted(faults, key=lambda fault: -fault.margin):
        result.append(Fault(cards & ~charged, margin))
        charged |= cards
    return result


def by_suit(cards: Cards) -> list[Cards]:
    """The cards of each suit that has any."""
    return [held for suit in range(4) if (held := cards & suit_cards(suit))]


def above_the_lowest(cards: Cards) -> Cards:
    """All but the lowest card of each suit."""
    return sum(held & ~only(lowest(held)) for held in by_suit(cards))


def wasteful(encoded: EncodedView) -> Cards:
    """Cards that lose the trick, or win it as last to play, where a lower one would do as much."""
    rules, position = encoded.rules, encoded.position
    if position.led == NONE:
        return 0
    legal = legal_cards(rules, position, encoded.hand)
    winners = legal & beating(rules, position.best)
    needless = 0 if to_follow(rules, position) else above_the_lowest(winners)
    return needless | above_the_lowest(legal & ~winners)

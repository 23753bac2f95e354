"""What one seat can tell about the cards, remembering all that has been played."""

from typing import NamedTuple

from games.bots.kernel.bits import (
    Cards,
    above,
    at,
    below,
    highest,
    only,
    size,
    suit_cards,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table, beating, legal_cards, unseen
from games.bots.spades.terms import TRUMPS

WORST = -1000  # a merit below that of any card


class Sight(NamedTuple):
    hand: Cards
    legal: Cards
    winners: Cards  # legal cards that beat all in the trick so far
    out: Cards  # in the other three hands


@compiled
def sight_of(table: Table, position: Position, hand: Cards) -> Sight:
    legal = legal_cards(table, position, hand)
    winners = legal & beating(table, position.best) if position.played else 0
    return Sight(hand, legal, winners, unseen(table, position, hand))


@compiled
def over(sight: Sight, card: int) -> int:
    """How many higher cards of its suit are out."""
    return size(sight.out & above(card))


@compiled
def under(sight: Sight, card: int) -> int:
    return size(sight.out & below(card))


@compiled
def equal_to(sight: Sight, card: int) -> Cards:
    """This card and the lower ones that nothing still out lies between."""
    rivals = sight.out & below(card)
    return (below(card) | only(card)) & (above(highest(rivals)) if rivals else -1)


@compiled
def may_hold(position: Position, sight: Sight, seat: int) -> Cards:
    return sight.out & ~at(position.lacks, seat)


@compiled
def nil_may_hold(position: Position, sight: Sight, nil: int) -> Cards:
    """A Nil gets rid of the highest card that it safely can, so it had none that it spared."""
    return may_hold(position, sight, nil) & ~at(position.spared, nil)


@compiled
def is_void(position: Position, sight: Sight, seat: int, suit: int) -> bool:
    """Whether another seat is known to have none of a suit."""
    return not may_hold(position, sight, seat) & suit_cards(suit)


@compiled
def may_trump(position: Position, sight: Sight, seat: int, suit: int) -> bool:
    cards = may_hold(position, sight, seat)
    return (cards & suit_cards(suit) == 0) & (cards & TRUMPS != 0)


@compiled
def sure_tricks(hand: Cards, rivals: Cards) -> int:
    """The spades that win however the cards lie: each higher rival can beat only one of them."""
    spades, sure, place = hand & TRUMPS, 0, 0
    while spades:
        card = highest(spades)
        spades ^= only(card)
        place += 1
        sure = max(sure, place - size(rivals & above(card)))
    return sure

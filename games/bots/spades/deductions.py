"""What one seat can tell about the cards, remembering all that has been played."""

from typing import NamedTuple

from games.bots.kernel.bits import (
    ALL,
    NO_CARDS,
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
from games.bots.kernel.play import Position, TrickRules, beating, legal_cards, unseen
from games.bots.spades.facts import TRUMPS

WORST = -1000  # a merit below that of any card


class KnownCards(NamedTuple):
    """The cards as the seat to act knows them."""

    hand: Cards
    legal: Cards
    winners: Cards  # legal cards that beat all in the trick so far
    out: Cards  # the cards in the other three hands


@compiled
def known_cards(rules: TrickRules, position: Position, hand: Cards) -> KnownCards:
    legal = legal_cards(rules, position, hand)
    winners = legal & beating(rules, position.best) if position.played else NO_CARDS
    return KnownCards(hand, legal, winners, unseen(rules, position, hand))


@compiled
def over(known: KnownCards, card: int) -> int:
    """How many higher cards of its suit are out."""
    return size(known.out & above(card))


@compiled
def under(known: KnownCards, card: int) -> int:
    """How many lower cards of its suit are out."""
    return size(known.out & below(card))


@compiled
def equal_to(known: KnownCards, card: int) -> Cards:
    """This card and the lower ones that nothing still out lies between."""
    rivals = known.out & below(card)
    return (below(card) | only(card)) & (above(highest(rivals)) if rivals else ALL)


@compiled
def may_hold(position: Position, known: KnownCards, seat: int) -> Cards:
    return known.out & ~at(position.lacks, seat)


@compiled
def nil_may_hold(position: Position, known: KnownCards, nil: int) -> Cards:
    """A Nil sheds the highest card that it safely can, so it lacks any higher one that was safe."""
    return may_hold(position, known, nil) & ~at(position.spared, nil)


@compiled
def is_void(position: Position, known: KnownCards, seat: int, suit: int) -> bool:
    """Whether another seat is known to have none of a suit."""
    return not may_hold(position, known, seat) & suit_cards(suit)


@compiled
def may_trump(position: Position, known: KnownCards, seat: int, suit: int) -> bool:
    """Whether another seat is known to have none of a suit, and may have spades."""
    cards = may_hold(position, known, seat)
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

"""What a seat can tell of the other hands, from their meld and their plays."""

from games.bots.kernel.bits import Cards, at, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    TrickRules,
)


@compiled
def _may_hold(position: Position, seat: int, out: Cards) -> Cards:
    """The unseen cards that a seat may have, going by its plays and by everyone's meld."""
    shown = position.shown
    others = (shown[0] | shown[1] | shown[2] | shown[3]) & ~at(shown, seat)
    return out & ~at(position.lacks, seat) & ~others


@compiled
def replies(rules: TrickRules, position: Position, seat: int, suit: int, out: Cards) -> Cards:
    """What a seat may play on this suit: its cards, or trumps once it is known to have none."""
    cards = _may_hold(position, seat, out)
    following = cards & suit_cards(suit)
    return following if following else cards & suit_cards(rules.trump)


@compiled
def opposing_trumps(rules: TrickRules, position: Position, out: Cards) -> Cards:
    cards = _may_hold(position, position.seat ^ 1, out) | _may_hold(
        position, position.seat ^ 3, out
    )
    return cards & suit_cards(rules.trump)


@compiled
def must_trump(rules: TrickRules, position: Position, seat: int, suit: int, out: Cards) -> bool:
    """Whether a seat has none of this suit, and may have trumps."""
    cards = _may_hold(position, seat, out)
    return cards & suit_cards(suit) == 0 and cards & suit_cards(rules.trump) != 0

"""Careful's choice of card, with the id of the rule that made it."""

from games.bots.kernel.bits import Cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    Table,
    unseen,
)
from games.bots.pinochle.following import follow
from games.bots.pinochle.leading import lead
from games.bots.pinochle.terms import Terms


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    out = unseen(table, position, hand)
    if position.played:
        return follow(table, terms, position, hand, out)
    return lead(table, terms, position, hand, out)

"""Careful's choice of card, with the id of its reason."""

from games.bots.kernel.bits import Cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    TrickRules,
    unseen,
)
from games.bots.pinochle.facts import Facts
from games.bots.pinochle.following import follow
from games.bots.pinochle.leading import lead


@compiled
def choose_card(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards
) -> tuple[int, int]:
    out = unseen(rules, position, hand)
    if position.played:
        return follow(rules, facts, position, hand, out)
    return lead(rules, facts, position, hand, out)

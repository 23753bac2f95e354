"""Careful's card in Spades: first any Nil, and then the rule that serves its aim."""

from games.bots.kernel.bits import highest
from games.bots.sight import Sight
from games.bots.spades import ducking, nils, winning
from games.bots.spades.aims import WANTING, aim_of


def rule_of_thumb(sight: Sight) -> int:
    if sight.nils and sight.seat not in sight.nils and (cards := nils.for_a_nil(sight)):
        return winning.least_missed(sight.among(cards)) if cards & cards - 1 else highest(cards)
    if aim_of(sight) in WANTING:
        return winning.lead(sight) if sight.leading else winning.follow(sight)
    if sight.leading:
        return ducking.lead(sight)
    covering = sight.mate in sight.nils and sight.seat not in sight.nils
    return winning.least_missed(sight) if covering else ducking.follow(sight)

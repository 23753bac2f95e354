"""The parts from which a game builds its misfit: how ill a guessed hand suits calls and cards."""

from typing import Generic, NamedTuple, TypeAlias, TypeVar

from games.bots.kernel.bits import BySeat, Cards, only, several
from games.bots.kernel.compiler import compiled, spliced
from games.bots.kernel.play import (
    Facts,
    Policy,
    Position,
    TrickRules,
    after,
    equal_cards,
    legal_cards,
)
from games.bots.kernel.sampling import Ints

# The strength of each seat's hand, in the game's own unit, such as tricks or points.
Strengths: TypeAlias = BySeat[float]
# What a game reads from the calls, such as the least strength that each seat has promised.
Clues = TypeVar("Clues")

UNLIMITED = 999.0  # a ceiling that no hand reaches
# A person may call on anything, so even the oddest call costs a deal little more than this.
ODD_CALL = 4.0


class Evidence(NamedTuple, Generic[Facts, Clues]):
    """All that the seats have done in public."""

    rules: TrickRules
    facts: Facts
    clues: Clues
    positions: list[Position]  # the position before each play, and then the present one
    plays: Ints


@compiled
def positions_of(rules: TrickRules, start: Position, plays: Ints) -> list[Position]:
    positions = [start]
    for number in range(len(plays)):
        positions.append(after(rules, positions[number], plays[number]))
    return positions


@compiled
def strength_misfit(strength: float, floor: float, ceiling: float, slack: float) -> float:
    """The misfit of a hand too weak or too strong for its call: one for each `slack` beyond."""
    beyond = (max(floor - strength, 0.0) + max(strength - ceiling, 0.0)) / slack
    return min(beyond, ODD_CALL + 0.1 * beyond)


@spliced
def surprises(
    policy: Policy[Facts], evidence: Evidence[Facts, Clues], facts: Facts, seat: int, cards: Cards
) -> int:
    """How often a seat with these cards and facts played otherwise than Careful would have."""
    rules, _, _, positions, plays = evidence
    count = 0
    for number in range(len(plays)):
        position = positions[number]
        if position.seat == seat:
            hand = cards & ~position.gone
            if several(legal_cards(rules, position, hand)):
                expected = policy(rules, facts, position, hand)[0]
                count += not equal_cards(rules, position, hand, expected) & only(plays[number])
    return count

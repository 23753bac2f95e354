"""What a seat's calls suggest about the strength of its hand."""

from typing import TypeAlias

from games.bots.kernel.compiler import compiled

Limits: TypeAlias = tuple[float, float, float, float]  # by seat

UNLIMITED = 999.0
# A person may call on anything, so even the oddest call costs a deal little more than this.
ODD_CALL = 4.0


@compiled
def strain(strength: float, floor: float, ceiling: float, slack: float) -> float:
    """The misfit of a hand outside the limits that Careful keeps to: one for each `slack` out."""
    beyond = (max(floor - strength, 0.0) + max(strength - ceiling, 0.0)) / slack
    return min(beyond, ODD_CALL + 0.1 * beyond)

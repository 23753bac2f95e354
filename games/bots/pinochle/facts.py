"""Pinochle's ranks, and what Careful needs to know of a hand beyond its cards."""

from typing import NamedTuple

from games.bots.kernel.bits import EVERY_SUIT, NONE
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.wide import Wide
from games.engine.pinochle import shown_meld
from games.engine.view import SeatView

# A rank is the place of the first of its two copies in a suit's row.
NINE, JACK, QUEEN, KING, TEN, ACE = range(0, 12, 2)
ACES, TENS = (Wide(0b11 * EVERY_SUIT << rank) for rank in (ACE, TEN))


class Facts(NamedTuple):
    maker: int  # NONE until trumps are named
    meld: tuple[int, int]  # by side


def facts_of(view: SeatView, encoded: EncodedView) -> Facts:
    if not view.contract:
        return Facts(NONE, (0, 0))
    south, west, north, east = (holding.points for holding in shown_meld(view))
    return Facts(int(view.contract.maker), (south + north, west + east))

"""What the kernel needs to know of a Pinochle hand beyond its cards."""

from typing import NamedTuple

from games.bots.kernel.bits import NONE, ROW
from games.bots.layout import Scene, scene_of
from games.engine.pinochle import COUNTERS, shown_meld
from games.engine.view import SeatView

# A rank is the place of its first twin in a suit's row.
NINE, JACK, QUEEN, KING, TEN, ACE = range(0, 12, 2)
EVERY_SUIT = sum(1 << suit * ROW for suit in range(4))
ACES, TENS, KINGS = (3 * EVERY_SUIT << rank for rank in (ACE, TEN, KING))


class Terms(NamedTuple):
    maker: int
    meld: tuple[int, int]  # by side


def pinochle_scene(view: SeatView) -> Scene:
    return scene_of(view, counters=COUNTERS, must_beat=True)


def terms_of(view: SeatView) -> Terms:
    if not view.contract:
        return Terms(NONE, (0, 0))
    south, west, north, east = (holding.points for holding in shown_meld(view))
    return Terms(int(view.contract.maker), (south + north, west + east))

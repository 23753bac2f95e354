"""What the kernel needs to know of a Spades hand beyond its cards."""

from typing import NamedTuple, cast

from games.bots.kernel.bits import NONE, Four
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.engine.spades import NIL, bids_of
from games.engine.state import SeatView

SPADES = 3
TEN, JACK, QUEEN, KING, ACE = range(8, 13)


class Terms(NamedTuple):
    bids: Four  # NONE where a seat has yet to bid
    bags: tuple[int, int]
    dealer: int


def terms_of(view: SeatView) -> Terms:
    bids = tuple(NONE if bid is None else bid for bid in bids_of(view))
    return Terms(cast(Four, bids), view.standing.bags, int(view.dealer))


@compiled
def nil_alive(terms: Terms, position: Position, seat: int) -> bool:
    return terms.bids[seat] == NIL and position.taken[seat] == 0


@compiled
def needs(terms: Terms, position: Position, seat: int) -> int:
    """The tricks that this seat's side still needs; negative once it has overtricks."""
    total = 0
    for member in (seat, partner(seat)):
        if terms.bids[member] != NIL:
            total += terms.bids[member] - position.taken[member]
    return total

"""What the kernel needs to know of a Spades hand beyond its cards."""

from typing import NamedTuple, cast

from games.bots.kernel.bits import NONE, ROW, Four, at, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table, partner
from games.engine import spades
from games.engine.spades import NIL, NIL_POINTS, TRICKS, bids_of
from games.engine.view import SeatView

SPADES = 3
TRUMPS = suit_cards(SPADES)
DECK = sum(((1 << TRICKS) - 1) << (suit * ROW) for suit in range(4))
TABLE = Table(DECK, SPADES, break_trumps=True)  # a constant, which the compiler folds away
TEN, JACK, QUEEN, KING, ACE = range(8, 13)
NEVER = 1 << 40


class Terms(NamedTuple):
    """By seat. Partners have the same score and bags."""

    bids: Four  # NONE where a seat has yet to bid
    scores: Four
    bags: Four
    target: int  # the score that ends the match now; in a Challenge, -NEVER or NEVER


def terms_of(view: SeatView) -> Terms:
    scores, bags, hands_left = view.standing
    bids = tuple(NONE if bid is None else bid for bid in bids_of(view))
    target = spades.SPADES.target if hands_left is None else NEVER if hands_left else -NEVER
    return Terms(cast(Four, bids), (*scores, *scores), (*bags, *bags), target)


@compiled
def with_bids(terms: Terms, bids: Four) -> Terms:
    return Terms(bids, terms.scores, terms.bags, terms.target)


@compiled
def nil_alive(terms: Terms, position: Position, seat: int) -> bool:
    return at(terms.bids, seat) | at(position.taken, seat) == 0


@compiled
def contract(terms: Terms, seat: int) -> int:
    return at(terms.bids, seat) + at(terms.bids, partner(seat))


@compiled
def owes(terms: Terms, position: Position, seat: int) -> int:
    """How far one seat is short of its own bid. The tricks of a Nil count for nothing."""
    bid = at(terms.bids, seat)
    return 0 if bid == NIL else bid - at(position.taken, seat)


@compiled
def needs(terms: Terms, position: Position, seat: int) -> int:
    """The tricks that this seat's side still needs; negative once it has overtricks."""
    return owes(terms, position, seat) + owes(terms, position, partner(seat))


@compiled
def score_if_made(terms: Terms, seat: int) -> int:
    nils = (at(terms.bids, seat) == NIL) + (at(terms.bids, partner(seat)) == NIL)
    return at(terms.scores, seat) + 10 * contract(terms, seat) + NIL_POINTS * nils


@compiled
def going_out(terms: Terms, seat: int) -> bool:
    """Whether this seat's side wins the match if everyone takes just what they bid."""
    score = score_if_made(terms, seat)
    return score >= terms.target and score > score_if_made(terms, seat ^ 1)

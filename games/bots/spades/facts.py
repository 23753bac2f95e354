"""What Careful needs to know of a Spades hand beyond its cards: the bids and the score."""

from typing import NamedTuple

from games.bots.kernel.bits import NO_CARDS, NONE, BySeat, Cards, at, by_seat, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.play import Position, TrickRules, partner
from games.engine.spades import NIL, NIL_POINTS, bids_of
from games.engine.view import SeatView

SPADES = 3  # the row of the spades
TRUMPS = suit_cards(SPADES)
# A Challenge ends after a number of hands. Its target is NEVER, a score that nobody can reach,
# until its last hand, when it is -NEVER, which everybody has reached.
NEVER = 1 << 40


class Facts(NamedTuple):
    deck: Cards
    bids: BySeat[int]  # NONE where a seat has yet to bid
    scores: BySeat[int]  # partners have the same score, and the same bags
    bags: BySeat[int]
    target: int  # the score that would end the match after this hand


def facts_of(view: SeatView, encoded: EncodedView) -> Facts:
    scores, bags, hands_left = view.standing
    bids = by_seat(NONE if bid is None else bid for bid in bids_of(view))
    target = view.rules.target if hands_left is None else NEVER if hands_left else -NEVER
    return Facts(encoded.rules.deck, bids, (*scores, *scores), (*bags, *bags), target)


@compiled
def with_constants(rules: TrickRules) -> TrickRules:
    """Spades are always trumps, with one copy of each card, no counters and nobody sitting out."""
    return TrickRules(rules.deck, SPADES, NO_CARDS, NONE, 1, rules.must_beat, rules.break_trumps)


@compiled
def with_bids(facts: Facts, bids: BySeat[int]) -> Facts:
    return Facts(facts.deck, bids, facts.scores, facts.bags, facts.target)


@compiled
def nil_alive(facts: Facts, position: Position, seat: int) -> bool:
    """Whether a seat has bid Nil, which is 0, and has taken no trick."""
    return at(facts.bids, seat) | at(position.taken, seat) == 0


@compiled
def contract(facts: Facts, seat: int) -> int:
    return at(facts.bids, seat) + at(facts.bids, partner(seat))


@compiled
def owes(facts: Facts, position: Position, seat: int) -> int:
    """How far one seat is short of its own bid. The tricks of a Nil count for nothing."""
    bid = at(facts.bids, seat)
    return 0 if bid == NIL else bid - at(position.taken, seat)


@compiled
def needs(facts: Facts, position: Position, seat: int) -> int:
    """The tricks that this seat's side still needs; negative once it has overtricks."""
    return owes(facts, position, seat) + owes(facts, position, partner(seat))


@compiled
def score_if_made(facts: Facts, seat: int) -> int:
    nils = (at(facts.bids, seat) == NIL) + (at(facts.bids, partner(seat)) == NIL)
    return at(facts.scores, seat) + 10 * contract(facts, seat) + NIL_POINTS * nils


@compiled
def going_out(facts: Facts, seat: int) -> bool:
    """Whether this seat's side wins the match if everyone takes just what they bid."""
    score = score_if_made(facts, seat)
    return score >= facts.target and score > score_if_made(facts, seat ^ 1)

"""Careful's discards, chosen one at a time."""

from games.bots.bid_whist.directions import ACE, JACK, KING
from games.bots.bid_whist.reasons import Discard
from games.bots.kernel.bits import (
    NONE,
    ROW,
    SUITLESS,
    Cards,
    highest,
    holds,
    lowest,
    only,
    row,
    size,
)
from games.bots.kernel.compiler import compiled
from games.engine.bid_whist import BidWhist

HAND_SIZE = BidWhist.hand_size
WHOLE_SUIT = (2 << ACE) - 1


@compiled
def _losers(ranks: int) -> int:
    """A suit without its unbroken run of top cards."""
    missing = WHOLE_SUIT & ~ranks
    return ranks & ((1 << highest(missing)) - 1) if missing else 0


@compiled
def _cost_with_trumps(ranks: int, left: int) -> float:
    """A suit that can be cleared of losers is the cheapest to discard from, and a void best."""
    losers = _losers(ranks)
    if not losers:
        return 50.0 + lowest(ranks)
    cost = size(losers) + 0.03 * highest(losers) + (2.0 if losers != ranks else 0.0)
    cost += 1.2 if holds(losers, KING) else 0.0
    return cost if size(losers) <= left else 20.0 + cost + 0.2 * lowest(losers)


@compiled
def _cost_in_no_trump(ranks: int) -> float:
    """A long suit is dear to discard from, since it will run, and so is an honour's last guard."""
    if not _losers(ranks):
        return 50.0 + lowest(ranks)
    over = ACE - highest(ranks)
    guarding = 6.0 if size(ranks) == over + 1 and over <= 2 else 0.0
    running = size(ranks) * (1.0 + 0.5 * size(ranks >> JACK)) if size(ranks) > 3 else size(ranks)
    return guarding + running + 0.3 * lowest(ranks)


@compiled
def choose_discard(hand: Cards, trump: int) -> tuple[int, int]:
    if hand & SUITLESS:
        return lowest(hand & SUITLESS), Discard.JOKER.value
    left, best, least = size(hand) - HAND_SIZE, NONE, 99.0
    for suit in range(4):
        ranks = row(hand, suit)
        if ranks and suit != trump:
            cost = _cost_in_no_trump(ranks) if trump == NONE else _cost_with_trumps(ranks, left)
            if cost < least:
                best, least = suit, cost
    if best == NONE:
        return lowest(hand), Discard.ALL_TRUMPS.value
    ranks = row(hand, best)
    card, losers = best * ROW + lowest(ranks), _losers(ranks)
    if trump == NONE or not 0 < size(losers) <= left:
        return card, Discard.SPARE.value
    return card, Discard.VOID.value if losers == ranks else Discard.STRIP.value


@compiled
def kept(hand: Cards, trump: int) -> Cards:
    """The twelve cards left when Careful has made the rest of the discards."""
    while size(hand) > HAND_SIZE:
        hand &= ~only(choose_discard(hand, trump)[0])
    return hand

"""Euchre before the first lead, for compiled code: the calls and the dealer's discard."""

from dataclasses import dataclass

from games.bots.kernel.auction import ANSWERING, Auction, add_discards, offer, race_feature
from games.bots.kernel.bits import (
    EVERY_SUIT,
    NO_SUIT,
    NONE,
    ROW,
    Cards,
    Ints,
    highest,
    holds,
    lowest,
    only,
    rank_of,
    row,
    size,
    suit_of,
    within,
)
from games.bots.kernel.compiler import called, compiled
from games.bots.kernel.counting import AS_HELD, Tables, as_plain, count, in_way, pattern_of
from games.bots.kernel.net import noted
from games.bots.kernel.play import next_in_hand, partner
from games.bots.kernel.stage import Stage, set_stances
from games.bots.kernel.wide import Wide, load
from games.engine.euchre import TRICKS_TO_MAKE

# A call is one of these, or the way of the suit that it makes trumps, plus ALONE to go alone.
PASSES, ALONE, DEFENDS, THROWS_IN = 0, 8, 16, 17
# How many passes end the first round, and how many leave the dealer with the last word.
FIRST_ROUND, LAST_WORD = 4, 7
JACK, SPADES_WAY = 2, 4
NINES_AND_TENS = Wide(0b11 * EVERY_SUIT)
# The counts, for the makers together, below which a call or going alone is not considered.
WORTH_A_CALL, WORTH_GOING_ALONE, BEHIND_THE_BEST = 200, 325, 70
NEVER_PASSED = 360  # a pass on a hand that counts this much would mislead partner
ALONE_MARGIN = 2  # in grains


@dataclass(kw_only=True)
class EuchreAuction(Auction):
    stick: int
    canadian: int
    farmer: int
    defend_alone: int
    passes: int = 0  # before trumps were made
    alone: int = 0
    lone_defender: int = NONE


@compiled
def offered_way(auction: EuchreAuction) -> int:
    suit = suit_of(auction.turned_up)
    return SPADES_WAY if suit == NO_SUIT else 1 + suit


@compiled
def _end_calls(auction: EuchreAuction) -> None:
    auction.seat, auction.kitty_shown = NONE, 1
    if auction.passes < FIRST_ROUND and not holds(auction.sitting_out, auction.dealer):
        add_discards(auction, auction.dealer, 1)


@compiled
def make_call(auction: EuchreAuction, call: int) -> None:
    seat, asks_defender = auction.seat, False
    auction.turn += 1
    if auction.step == ANSWERING:
        if call == DEFENDS:
            auction.lone_defender = seat
            auction.sitting_out |= 1 << partner(seat)
        asks_defender = call == PASSES and seat == (auction.maker + 1) & 3
        auction.seat = partner(seat)
    elif call == THROWS_IN or (call == PASSES and auction.passes == LAST_WORD):
        auction.seat, auction.thrown_in = NONE, 1
        return
    elif call == PASSES:
        auction.passes, auction.seat = auction.passes + 1, (seat + 1) & 3
        return
    else:
        auction.maker, auction.way, auction.alone = seat, call & ~ALONE, call // ALONE
        auction.sitting_out = auction.alone << partner(seat)
        asks_defender = auction.alone != 0 and auction.defend_alone != 0
        auction.seat, auction.step = (seat + 1) & 3, ANSWERING
    if not asks_defender:
        _end_calls(auction)


@called
def spare(tables: Tables, auction: Auction, seat: int, hand: Cards, sent: Cards) -> int:
    return _discard(tables, auction.way, hand)


@compiled
def _discard(tables: Tables, way: int, hand: Cards) -> int:
    """A lone plain card that is no ace, or else the lowest that guards nothing."""
    best, least = lowest(hand), 99
    for suit in range(4):
        ranks, top = row(hand, suit), highest(row(load(tables.decks, way), suit))
        if ranks and suit != way - 1:
            depth = top - lowest(ranks)
            cost = (20 if depth == 0 else 0 if size(ranks) == 1 else 6) - depth
            cost += 2 * (size(ranks) == 2 and highest(ranks) == top - 1)  # it guards a king
            best, least = (suit * ROW + lowest(ranks), cost) if cost < least else (best, least)
    return best


@called
def as_called(tables: Tables, auction: EuchreAuction, seat: int, way: int, plain: Cards) -> Cards:
    """A seat's hand with a suit as trumps, after any picking up and discarding."""
    if seat != auction.dealer or way != offered_way(auction):
        return in_way(tables, way, plain)
    hand = in_way(tables, way, plain | only(auction.turned_up))
    return hand & ~only(_discard(tables, way, hand)) if size(hand) > 5 else hand


@called
def best_other(tables: Tables, auction: EuchreAuction, plain: Cards) -> int:
    """The count of the best suit that was not turned up."""
    most = 0
    for way in range(1, 5):
        if way != offered_way(auction):
            most = max(most, count(tables, AS_HELD, way, in_way(tables, way, plain)))
    return most


@compiled
def hands_over_bower(auction: EuchreAuction) -> bool:
    """Whether a call now would give an opposing dealer the right bower or the joker."""
    best = rank_of(auction.turned_up) == JACK or suit_of(auction.turned_up) == NO_SUIT
    return best and auction.passes < FIRST_ROUND and auction.passes & 1 == 0


@compiled
def march_wins(auction: EuchreAuction) -> bool:
    """Whether all five tricks with a partner would win the match for the seat to call."""
    return auction.scores[auction.seat & 1] + 2 >= auction.target


@compiled
def _shape(tables: Tables, way: int, hand: Cards) -> tuple[int, int, int]:
    """The plain suits that a hand has, its plain aces, and its plain kings."""
    suits = aces = kings = 0
    for suit in range(4):
        if suit != way - 1 and row(hand, suit):
            pattern = pattern_of(tables, way, hand, suit)
            suits, aces, kings = suits + 1, aces + (pattern >> 4), kings + (pattern >> 3 & 1)
    return suits, aces, kings


@called
def rate_calls(
    tables: Tables, weights: Ints, auction: EuchreAuction, hand: Cards, sheet: Ints
) -> int:
    seat, step, passes, offered = auction.seat, auction.step, auction.passes, offered_way(auction)
    other = best_other(tables, auction, hand)
    up = JACK + 4 if suit_of(auction.turned_up) == NO_SUIT else rank_of(auction.turned_up)
    farmer = auction.farmer != 0 and passes < FIRST_ROUND and not hand & ~NINES_AND_TENS
    shared = (
        8 * passes + up,
        race_feature(auction, 1),
        8 * within(other // 30, 6, 13) + passes,
        8 * auction.stick + 4 * auction.canadian + 2 * auction.defend_alone + (passes & 1),
    )
    sums, lines = noted(weights, sheet[0], step, 0, shared), 0
    stuck, only_alone = auction.stick != 0 and passes == LAST_WORD, auction.canadian and passes == 1
    for option in range(10):
        way, alone = option // 2, option & 1
        call, allowed = way + ALONE * alone, (way == offered) == (passes < FIRST_ROUND)
        if way == 0:
            way, call = offered, THROWS_IN if alone else PASSES
            allowed = farmer if alone else not stuck
        if step == ANSWERING:
            way, call, allowed = auction.way, DEFENDS * alone, option < 2
        if not allowed:
            continue
        cards = as_called(tables, auction, seat, way, hand)
        tricks, kind = count(tables, AS_HELD, way, cards), min(option, 2 + alone)
        if call == PASSES and step != ANSWERING and not only_alone:
            best = tricks if passes < FIRST_ROUND else other
            if best >= NEVER_PASSED and best >= other:
                continue
        if kind >= 2:
            if passes >= FIRST_ROUND and tricks < other - BEHIND_THE_BEST:
                continue
            if tricks < (WORTH_GOING_ALONE if alone else 0 if stuck else WORTH_A_CALL):
                continue
            if only_alone != alone if only_alone else alone and _keeps_partner(auction):
                continue
        suits, aces, kings = _shape(tables, way, cards)
        trumps, pattern = size(row(cards, way - 1)), pattern_of(tables, way, cards, way - 1)
        known = kind >= 2 or step == ANSWERING
        features = (
            8 * kind + passes,
            32 * (kind & 1) + within(tricks // 10, 19, 50) * known,
            32 * (kind & 1) + pattern * known,
            16 * kind + 4 * min(trumps, 3) + aces,
            16 * kind + 4 * suits + min(kings, 3),
            8 * within(tricks // 30, 7, 14) * known + passes,
            16 * kind + 2 * up * (passes < FIRST_ROUND) + (passes & 1),
            16 * kind + 2 * passes + (way + offered == 5),  # the suit of the same colour
            16 * kind + within((tricks - other) // 15, -8, 7),
            16 * kind
            + 4 * within(auction.target - auction.scores[seat & 1], 1, 4)
            + within(auction.target - auction.scores[~seat & 1], 1, 4),
            32 * (seat == (auction.maker + 1) & 3) + trumps if step == ANSWERING else 0,
        )
        margin = ALONE_MARGIN * (call >= ALONE and call != THROWS_IN)
        lines = offer(weights, sheet, lines, step, sums, call, margin, features)
    return lines


@compiled
def _keeps_partner(auction: EuchreAuction) -> bool:
    return hands_over_bower(auction) or march_wins(auction)


@compiled
def set_goals(auction: EuchreAuction, stage: Stage) -> None:
    stage.leader = next_in_hand(auction.sitting_out, auction.dealer)
    stage.mode = (auction.discarder != NONE) + 2 * ((auction.maker - auction.dealer) & 3)
    stage.mode += 8 * (auction.lone_defender != NONE)
    stage.goals[0] = stage.goals[1] = TRICKS_TO_MAKE
    set_stances(stage, auction.maker, auction.alone != 0)


@compiled
def begin_play(tables: Tables, auction: EuchreAuction, stage: Stage) -> None:
    set_goals(auction, stage)


@compiled
def traits(
    tables: Tables, auction: EuchreAuction, seat: int, hand: Cards
) -> tuple[int, int, int, int]:
    place, passes, way = (seat - auction.dealer - 1) & 3, auction.passes, auction.way
    plain, offered = as_plain(tables, way, hand), offered_way(auction)
    first = second = made = shape = 0
    picked_up = seat == auction.discarder
    if passes > place:
        cards = as_called(tables, auction, seat, offered, plain)
        context = 1 + place + 4 * (auction.canadian != 0 and place == 1)
        first = 32 * context + within(count(tables, AS_HELD, offered, cards) // 12, 10, 41)
    if passes > place + FIRST_ROUND:
        second = 32 * (1 + place) + within(best_other(tables, auction, plain) // 12, 10, 41)
    if seat == auction.maker or seat == auction.lone_defender:
        tricks = count(tables, AS_HELD, way, hand)
        context = 17 if seat != auction.maker else 1 + 2 * passes + auction.alone
        if seat == auction.maker and auction.scores[seat & 1] + 2 >= auction.target:
            context = 18 + passes
        made = 32 * context + within(tricks // 12, 10, 41)
        if passes >= FIRST_ROUND:
            second = 256 + within((tricks - best_other(tables, auction, plain)) // 10, -16, 0)
    if picked_up or seat == auction.maker:
        suits, aces, _ = _shape(tables, way, hand)
        context = 1 + picked_up + 2 * (seat == auction.maker) * (1 + auction.alone)
        shape = 128 * context + 16 * min(size(row(hand, way - 1)), 7) + 4 * suits + aces
    return first, second, made, shape

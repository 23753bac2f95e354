"""Rates the cards that a seat may play, from nothing but what that seat knows.

It is one network for each game, which plays every seat in Expert's playouts and gives Expert its
first opinion. Cards are described by how they stand to those still out, so any deck will do.
Most features are two or three small numbers joined into one.
"""

from games.bots.kernel.bits import (
    NO_CARDS,
    NO_SUIT,
    NONE,
    ROW,
    Cards,
    Ints,
    at,
    highest,
    lowest,
    row,
    size,
    suit_cards,
    suit_of,
    within,
)
from games.bots.kernel.compiler import called, compiled
from games.bots.kernel.net import MOVE, RATING, noted, rating_of
from games.bots.kernel.play import (
    LED,
    THROWN,
    Position,
    TrickRules,
    beating,
    first_suit,
    partner,
    to_follow,
)
from games.bots.kernel.stage import (
    STANCES,
    Stage,
    gathered,
    live_nils,
    may_hold,
    needs,
    placed,
    stance_of,
    still_out,
    still_to_win,
)

LEADING, FOLLOWING, VOID = range(3)
BANKS = 3 * STANCES
SUIT_SLOT, CARD_SLOT = 14, 20


@compiled
def _coarse(number: int) -> int:
    """0 to 4 as they are, then 5 for up to 6, 6 for up to 9, and 7."""
    return within(number, 0, 4) + (number > 4) + (number > 6) + (number > 9)


@compiled
def _over(cards: int, rank: int, copies: int) -> int:
    """How many cards of a row beat this rank."""
    return size(cards >> (rank | copies - 1) + 1)


@compiled
def _under(cards: int, rank: int, copies: int) -> int:
    return size(cards & (1 << (rank & -copies)) - 1)


@compiled
def _masters(mine: int, out: int, copies: int) -> int:
    """How many cards of my row nothing that is out can beat."""
    return size(mine >> (highest(out) & -copies)) if out else size(mine)


@compiled
def _footing(cards: Cards, suit: int, has_trumps: bool) -> int:
    """0 for a seat that may follow suit, 1 for one that cannot and may trump, and otherwise 2."""
    return 0 if row(cards, suit) else 1 if has_trumps else 2


@compiled
def _watched(stage: Stage, position: Position) -> int:
    """The other seat that matters most: a Nil, or the maker, or else the next to play."""
    seat, nils = position.seat, live_nils(stage, position) & ~(1 << position.seat)
    if nils:
        return partner(seat) if nils >> partner(seat) & 1 else lowest(nils)
    return (seat + 1) & 3 if stage.maker == NONE or stage.maker == seat else stage.maker


@compiled
def _owes(stage: Stage, position: Position, seat: int) -> int:
    if stage.maker != NONE:
        return min(stage.claims[seat], 7)
    if stage.nils >> seat & 1:
        return 7
    return within(stage.claims[seat] - at(position.taken, seat), -2, 4)


@compiled
def _top_five(mine: int, out: int) -> int:
    """A bit for each of the five best cards that are left in a suit, set where it is mine."""
    pattern, left = 0, mine | out
    for _ in range(5):
        best = 1 << highest(left | 1)
        pattern, left, mine = 2 * pattern + (mine & best != 0), left & ~best, mine & ~best
    return pattern


@called
def rate_cards(
    weights: Ints,
    stage: Stage,
    rules: TrickRules,
    position: Position,
    hand: Cards,
    legal: Cards,
    sheet: Ints,
) -> int:
    """Fills a line for the lowest of each group of equal legal cards, and says how many."""
    seat, copies, led = position.seat, rules.copies, position.led
    left, mate, right = (seat + 1) & 3, partner(seat), (seat + 3) & 3
    out, watched = still_out(stage, position, hand), _watched(stage, position)
    lefts, mates = may_hold(stage, position, out, left), may_hold(stage, position, out, mate)
    rights = may_hold(stage, position, out, right)
    watch = lefts if watched == left else mates if watched == mate else rights
    watch &= ~at(position.spared, watched) if stage.nils else watch
    seen_left, seen_mate = placed(stage, seat, left) & out, placed(stage, seat, mate) & out
    seen_right = placed(stage, seat, right) & out

    trump = NO_SUIT if rules.trump == NONE else rules.trump
    trumps, out_trumps = row(hand, trump), row(out, trump)
    left_trumps, mate_trumps = row(lefts, trump) != 0, row(mates, trump) != 0
    right_trumps = row(rights, trump) != 0
    winners, trick, to_come = NO_CARDS, 0, to_follow(rules, position)
    best_over = best_under = footings = 0
    if led != NONE:
        winners, best = beating(rules, position.best), position.best
        best_suit, rank = suit_of(best), best - ROW * suit_of(best)
        threats = _over(row(lefts, best_suit), rank, copies) if to_come else 0
        kind = (best_suit == trump) + (best_suit != led)
        trick = 16 * ((position.winner - seat) & 3) + 4 * min(threats, 3) + kind
        best_over = _coarse(_over(row(out, best_suit), rank, copies))
        best_under = _coarse(_under(row(out, best_suit), rank, copies))
        footings = 9 * min(_coarse(size(row(out, led))), 6) + 3 * _footing(lefts, led, left_trumps)
        footings += _footing(mates, led, mate_trumps)
    side_masters = exits = shortest = 0
    for suit in range(4):
        mine, theirs = row(hand, suit), row(out, suit)
        if suit != trump:
            side_masters += _masters(mine, theirs, copies)
            shortest += max(2 - size(mine), 0)
        exits += size(mine & (theirs & -theirs) - 1) if theirs else 0
    ours, theirs = needs(stage, position, seat), needs(stage, position, left)
    to_win = still_to_win(stage, position, hand)
    our_save = stage.saves[seat & 1] - gathered(stage, position, seat)
    their_save = stage.saves[left & 1] - gathered(stage, position, left)

    turn = LEADING if led == NONE else FOLLOWING if row(hand, led) else VOID
    bank = 3 * stance_of(stage, position) + turn
    common = (
        4 * min(size(hand) - 1, 15) + to_come,
        8 * _coarse(ours) + _coarse(theirs),
        8 * _coarse(to_win - ours + 1) + _coarse(to_win - theirs + 1),
        8 * _coarse(size(trumps)) + _coarse(size(out_trumps) * 2 // max(copies, 2)),
        8 * (4 * left_trumps + 2 * mate_trumps + right_trumps) + _top_five(trumps, out_trumps) // 4,
        8 * _owes(stage, position, seat) + _owes(stage, position, mate),
        8 * _owes(stage, position, left) + _owes(stage, position, right),
        4 * stage.mode + ((watched - seat) & 3 if stage.maker != seat else 0),
        trick,
        footings,
        8 * _coarse(our_save) + 2 * size(position.trick & rules.counters) + (their_save > 0),
        8 * min(side_masters, 7) + min(_masters(trumps, out_trumps, copies), 7),
        8 * best_over + best_under,
        16 * min(exits, 3) + 4 * min(shortest, 3) + 2 * (winners & legal != 0) + (ours > to_win),
    )
    sums, lines = noted(weights, sheet[0], bank, 0, common), 0

    while legal:
        suit = suit_of(lowest(legal))
        options, mine, theirs = row(legal, suit), row(hand, suit), row(out, suit)
        legal &= ~suit_cards(suit)
        is_trump, top, low = suit == trump, highest(mine), lowest(mine)
        second = lowest(mine & mine - 1) if mine & mine - 1 else low
        best_out = 1 << (highest(theirs | 1) & -copies)
        holder = 2 if row(seen_mate, suit) >= best_out else 0
        holder += row(seen_left | seen_right, suit) >= best_out
        suit_features = (
            30 * is_trump + 5 * (min(size(mine), 6) - 1) + min(_over(theirs, top, copies), 4),
            32 * is_trump + 2 * min(size(theirs), 15) + (size(mine) > 6),
            27 * is_trump
            + 9 * _footing(lefts, suit, left_trumps)
            + 3 * _footing(mates, suit, mate_trumps)
            + _footing(rights, suit, right_trumps),
            32 * is_trump + _top_five(mine, theirs),
            16 * holder
            + 8 * (first_suit(position, mate, LED) == suit)
            + 4 * (first_suit(position, mate, THROWN) == suit)
            + 2 * (first_suit(position, watched, THROWN) == suit)
            + (first_suit(position, left, LED) == suit or first_suit(position, right, LED) == suit),
            8 * _coarse(_under(theirs, low, copies)) + _coarse(_under(theirs, second, copies)),
        )
        suit_sums = sums + noted(weights, sheet[lines], bank, SUIT_SLOT, suit_features)
        wins, counters = row(winners, suit), row(rules.counters, suit)
        dividers = theirs | row(position.trick, suit) & wins >> 1
        ranks, watched_row = highest(row(rules.deck, suit)), row(watch, suit)
        while options:
            rank = lowest(options)
            if copies > 1:
                end = (rank | copies - 1) + 1
            else:
                end = lowest(dividers >> rank | 1 << ROW) + rank
            group, higher, lower = mine >> rank << rank, mine >> end << end, mine & (1 << rank) - 1
            group, options = group ^ higher, options >> end << end
            over, under = _over(theirs, rank, copies), _under(theirs, rank, copies)
            gap_up = min(over - _over(theirs, lowest(higher), copies), 3) if higher else 4
            gap_down = min(under - _under(theirs, highest(lower), copies), 3) if lower else 4
            beats = wins >> rank & 1
            card_features = (
                8 * _coarse(over) + 4 * is_trump + 2 * beats + (counters >> rank & 1),
                8 * _coarse(under) + 4 * is_trump + 2 * (higher == 0) + (lower == 0),
                16 * min(size(group), 3)
                + 4 * min(_over(row(lefts, suit), rank, copies) * (to_come > 0), 3)
                + 2 * (_over(row(seen_mate, suit), rank, copies) > 0)
                + beats,
                8 * _coarse(_over(watched_row, rank, copies))
                + _coarse(_under(watched_row, rank, copies)),
                10 * gap_up + 2 * gap_down + (beats & (lower & wins == 0)),
                4 * min((ranks - rank) >> lowest(copies), 15) + size(theirs) - over - under,
            )
            card_sums = noted(weights, sheet[lines], bank, CARD_SLOT, card_features)
            sheet[lines, MOVE] = suit * ROW + rank
            sheet[lines, RATING] = rating_of(suit_sums + card_sums)
            lines += 1
    return lines

"""Careful's choice of card. Each rule returns its id, which becomes the reason."""

from enum import IntEnum

from games.bots.kernel.bits import (
    Cards,
    above,
    below,
    highest,
    lowest,
    size,
    strongest,
    suit_cards,
    suit_of,
    weakest,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    Table,
    beating,
    legal_cards,
    partner,
    to_follow,
    unseen,
)
from games.bots.spades.terms import SPADES, Terms, needs, nil_alive
from games.engine.spades import BAG_LIMIT, NIL

TRUMPS = suit_cards(SPADES)


class Play(IntEnum):
    NIL_LEAD = 0
    NIL_SHED = 1
    NIL_FORCED = 2
    COVER_LEAD_VOID = 3
    COVER_LEAD_HIGH = 4
    COVER_OVERTAKE = 5
    COVER_HIGH = 6
    ATTACK_LEAD = 7
    ATTACK_DUCK = 8
    CASH = 9
    LEAD_TO_RUFF = 10
    LEAD_LOW = 11
    LEAD_TO_LOSE = 12
    PARTNER_WINNING = 13
    WIN_CHEAPLY = 14
    THIRD_HIGH = 15
    SECOND_TOP = 16
    SECOND_LOW = 17
    TRUMP = 18
    CANNOT_WIN = 19
    DUCK = 20
    CANNOT_DUCK = 21


@compiled
def _cheapest(cards: Cards) -> int:
    return weakest(cards & ~TRUMPS if cards & ~TRUMPS else cards)


@compiled
def _lowest_equal(card: int, hand: Cards, live: Cards) -> int:
    """The lowest card of the hand that does this one's work."""
    rivals = live & below(card)
    return lowest(hand & (above(highest(rivals)) if rivals else suit_cards(suit_of(card))))


@compiled
def _threats(position: Position, seat: int, suit: int, out: Cards) -> Cards:
    """What a seat might play on this suit: its cards, or trumps once it is known to have none."""
    cards = out & ~position.lacks[seat]
    return cards & suit_cards(suit) if cards & suit_cards(suit) else cards & TRUMPS


@compiled
def _wants_tricks(terms: Terms, position: Position, hand: Cards) -> bool:
    seat, left = position.seat, size(hand)
    ours, theirs = needs(terms, position, seat), needs(terms, position, seat ^ 1)
    if 0 < ours <= left and terms.bids[seat] != NIL:
        return True
    if not 0 < theirs <= left:
        return False
    spare = left - theirs - max(ours, 0)
    return spare <= (1 if terms.bags[seat & 1] - min(ours, 0) >= BAG_LIMIT - 2 else 3)


@compiled
def _lead_to_win(position: Position, hand: Cards, legal: Cards, out: Cards) -> tuple[int, int]:
    seat, ruffed, to_ruff = position.seat, 0, 0
    for suit in range(SPADES):
        if (
            _threats(position, seat ^ 1, suit, out) | _threats(position, seat ^ 3, suit, out)
        ) & TRUMPS:
            ruffed |= suit_cards(suit)
        elif _threats(position, partner(seat), suit, out) & TRUMPS:
            to_ruff |= suit_cards(suit)
    for suit in range(4):
        cards = legal & suit_cards(suit) & ~ruffed
        if cards and not out & above(highest(cards)):
            return _lowest_equal(highest(cards), hand, out), Play.CASH.value
    if legal & to_ruff:
        return weakest(legal & to_ruff), Play.LEAD_TO_RUFF.value
    return _discard(legal & ~ruffed if legal & ~ruffed else legal, hand, out), Play.LEAD_LOW.value


@compiled
def _discard(cards: Cards, hand: Cards, out: Cards) -> int:
    """The lowest card of the suit that is missed least: short, and with no honour to guard."""
    best, least = _cheapest(cards), 99
    for suit in range(SPADES):
        held = cards & suit_cards(suit)
        if held:
            higher = size(out & above(highest(held)))
            cost = size(held) if hand & TRUMPS else 0
            cost += 10 if size(held) == higher + 1 and higher <= 2 else 0
            cost += 20 if not out & above(lowest(held)) else 0
            if cost < least:
                best, least = lowest(held), cost
    return best


@compiled
def _follow_to_win(
    table: Table, terms: Terms, position: Position, hand: Cards, legal: Cards, out: Cards
) -> tuple[int, int]:
    seat, winners = position.seat, legal & beating(table, position.best)
    behind = to_follow(table, position)
    threats = _threats(position, (seat + 1) & 3, position.led, out) if behind else 0
    if position.winner == partner(seat) and terms.bids[position.winner] != NIL:
        danger = threats & beating(table, position.best)
        helps = winners and danger & ~beating(table, highest(winners))
        if not helps or (winners & TRUMPS and position.led != SPADES and size(danger) <= 1):
            return _discard(legal, hand, out), Play.PARTNER_WINNING.value
    if not winners:
        return _discard(legal, hand, out), Play.CANNOT_WIN.value
    if not behind:
        return lowest(winners), Play.WIN_CHEAPLY.value
    if suit_of(lowest(winners)) != position.led:
        return lowest(winners), Play.TRUMP.value
    top = _lowest_equal(highest(winners), winners, out)
    if behind == 1:
        return top, Play.THIRD_HIGH.value
    if not threats & beating(table, top):
        return top, Play.SECOND_TOP.value
    return lowest(legal), Play.SECOND_LOW.value


@compiled
def _most_dangerous(cards: Cards, hand: Cards, out: Cards) -> int:
    """The top card of the suit in which this hand is likeliest to win a trick."""
    best, most = strongest(cards), -99
    for suit in range(4):
        held = cards & suit_cards(suit)
        if held:
            danger = 2 * size(out & below(lowest(hand & suit_cards(suit)))) - 2 * size(held)
            danger += size(out & below(highest(held))) + (6 if suit == SPADES else 0)
            if danger > most:
                best, most = highest(held), danger
    return best


@compiled
def _safest_lead(legal: Cards, out: Cards) -> int:
    best, least = lowest(legal), 999
    for suit in range(4):
        held = legal & suit_cards(suit)
        if held:
            higher = size(out & above(lowest(held)))
            risk = 4 * size(out & below(lowest(held))) - higher + (0 if higher else 50)
            if risk < least:
                best, least = lowest(held), risk
    return best


@compiled
def _avoid(
    table: Table, position: Position, hand: Cards, legal: Cards, out: Cards, nil: bool
) -> tuple[int, int]:
    if not position.played:
        return _safest_lead(legal, out), (Play.NIL_LEAD if nil else Play.LEAD_TO_LOSE).value
    losers = legal & ~beating(table, position.best)
    if losers:
        return _most_dangerous(losers, hand, out), (Play.NIL_SHED if nil else Play.DUCK).value
    card = lowest(legal) if to_follow(table, position) else highest(legal)
    return card, (Play.NIL_FORCED if nil else Play.CANNOT_DUCK).value


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    seat, legal = position.seat, legal_cards(table, position, hand)
    out = unseen(table, position, hand)
    if nil_alive(terms, position, seat):
        return _avoid(table, position, hand, legal, out, nil_alive(terms, position, seat))
    winners = legal & beating(table, position.best) if position.played else 0
    if nil_alive(terms, position, partner(seat)):
        if not position.played:
            top = strongest(legal)
            if legal & position.lacks[partner(seat)] and out & above(top):
                return weakest(legal & position.lacks[partner(seat)]), Play.COVER_LEAD_VOID.value
            return top, Play.COVER_LEAD_HIGH.value
        if winners and position.winner == partner(seat):
            return lowest(winners), Play.COVER_OVERTAKE.value
        following = winners & suit_cards(position.led)
        if following and position.played == 1 and out & above(position.best):
            return highest(following), Play.COVER_HIGH.value
    elif needs(terms, position, seat) * 2 <= size(hand) or needs(terms, position, seat) > size(
        hand
    ):
        if not position.played:
            if nil_alive(terms, position, seat ^ 1) or nil_alive(terms, position, seat ^ 3):
                return _safest_lead(legal, out), Play.ATTACK_LEAD.value
        elif (
            (position.winner ^ seat) & 1
            and nil_alive(terms, position, position.winner)
            and legal & ~winners
        ):
            return strongest(legal & ~winners), Play.ATTACK_DUCK.value
    if not _wants_tricks(terms, position, hand):
        return _avoid(table, position, hand, legal, out, nil_alive(terms, position, seat))
    if position.played:
        return _follow_to_win(table, terms, position, hand, legal, out)
    return _lead_to_win(position, hand, legal, out)

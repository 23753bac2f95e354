"""Careful's rules of play where only tricks count. Each gives a card and its reason.

Throughout, `out` is the unplayed cards that an opponent might hold, for all that the seat knows.
"""

from games.bots.kernel.bits import (
    NO_CARDS,
    SUITLESS,
    Cards,
    above,
    at,
    below,
    highest,
    lowest,
    only,
    size,
    suit_cards,
    suit_of,
    weakest,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, TrickRules, beating, next_seat, partner, to_follow
from games.bots.whist.reasons import Play


@compiled
def may_hold(rules: TrickRules, position: Position, seat: int, out: Cards) -> Cards:
    return NO_CARDS if seat == rules.sitting_out else out & ~at(position.lacks, seat)


@compiled
def opposing(rules: TrickRules, position: Position, out: Cards) -> Cards:
    """What one opponent or the other may hold, given the suits that they have failed to follow."""
    left, right = position.seat ^ 1, position.seat ^ 3
    return may_hold(rules, position, left, out) | may_hold(rules, position, right, out)


@compiled
def _answers(rules: TrickRules, position: Position, seat: int, suit: int, out: Cards) -> Cards:
    """What a seat might play on this suit: its cards, or trumps once it is known to have none."""
    cards = may_hold(rules, position, seat, out)
    following = cards & suit_cards(suit)
    return following if following else cards & suit_cards(rules.trump)


@compiled
def ruffed_suits(rules: TrickRules, position: Position, out: Cards) -> Cards:
    """The side suits that an opponent has none of, and may trump."""
    ruffed, trumps = NO_CARDS, suit_cards(rules.trump)
    for suit in range(4):
        answers = _answers(rules, position, position.seat ^ 1, suit, out)
        if (answers | _answers(rules, position, position.seat ^ 3, suit, out)) & trumps:
            ruffed |= suit_cards(suit)
    return ruffed & ~trumps


@compiled
def lowest_equal(card: int, cards: Cards, out: Cards) -> int:
    """The lowest of these cards that does this one's work."""
    rivals = out & below(card)
    return lowest(cards & (above(highest(rivals)) if rivals else suit_cards(suit_of(card))))


@compiled
def throw(rules: TrickRules, cards: Cards, hand: Cards, out: Cards) -> int:
    """The card that is missed least: low, from a short suit, and guarding no honour."""
    if cards & SUITLESS:
        return lowest(cards & SUITLESS)
    trumps = suit_cards(rules.trump)
    best, least = lowest(cards), 99
    for suit in range(4):
        held = cards & suit_cards(suit) & ~trumps
        if held:
            over_top, over_low = size(out & above(highest(held))), size(out & above(lowest(held)))
            cost = (2 * size(held) if hand & trumps else 0) - over_low
            # The last guard of a king or a queen is dear, and a winner is dearer.
            cost += 8 if size(held) == over_top + 1 and over_top <= 2 else 0
            cost += 0 if over_low else 20
            if cost < least:
                best, least = lowest(held), cost
    return best


@compiled
def lead_side_suit(
    rules: TrickRules, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    """The lead from the side suits, of which the hand must hold a card."""
    trumps, against = suit_cards(rules.trump), opposing(rules, position, out)
    side = hand & ~trumps & ~SUITLESS
    safe = side & ~ruffed_suits(rules, position, out)
    winner, longest, most = NO_CARDS, NO_CARDS, -1
    for suit in range(4):
        held, theirs = safe & suit_cards(suit), against & suit_cards(suit)
        if held and not theirs & above(highest(held)) and size(theirs) > most:
            # The more of a suit the opponents may hold, the less likely it is to be trumped.
            winner, most = only(highest(held)), size(theirs)
        if size(held) > size(longest):
            longest = held
    if winner:
        return highest(winner), Play.CASH.value
    mate = partner(position.seat)
    if safe & at(position.lacks, mate) and may_hold(rules, position, mate, out) & trumps:
        return weakest(safe & at(position.lacks, mate)), Play.LEAD_TO_RUFF.value
    if longest and not (hand & trumps and against & trumps):
        return lowest(longest), Play.LEAD_LOW.value
    return throw(rules, safe if safe else side, hand, against), Play.LEAD_LOW.value


@compiled
def lead_only_trumps(hand: Cards, against: Cards) -> tuple[int, int]:
    top = highest(hand)
    return lowest(hand) if against & above(top) else top, Play.ONLY_TRUMPS.value


@compiled
def follow(
    rules: TrickRules, position: Position, hand: Cards, legal: Cards, out: Cards
) -> tuple[int, int]:
    """The card to a trick that has a suit to follow. Threats are what opponents may add to it."""
    threats, partner_to_play, seat = NO_CARDS, False, position.seat
    for _ in range(to_follow(rules, position)):
        seat = next_seat(rules, seat)
        if seat == partner(position.seat):
            partner_to_play = True
        else:
            threats |= _answers(rules, position, seat, position.led, out)
    winners = legal & beating(rules, position.best)
    trumping = not winners & suit_cards(position.led)
    if position.winner == partner(position.seat):
        danger = threats & beating(rules, position.best)
        helps = winners != 0 and danger & ~beating(rules, highest(winners)) != 0
        if not helps or (trumping and size(danger) <= 1 and not danger & ~suit_cards(position.led)):
            return throw(rules, legal, hand, out), Play.PARTNER_WINNING.value
    if not winners:
        return throw(rules, legal, hand, out), Play.CANNOT_WIN.value
    if not to_follow(rules, position):
        return lowest(winners), Play.WIN_CHEAPLY.value
    top = lowest_equal(highest(winners), winners, threats)
    safe = not threats & beating(rules, top)
    if trumping:
        if safe and top != lowest(winners):
            return top, Play.TRUMP_HIGH.value
        return lowest(winners), Play.TRUMP.value
    if safe:
        return top, Play.WIN.value
    if partner_to_play:
        return lowest(legal), Play.SECOND_LOW.value
    return top, Play.GO_HIGH.value

"""Careful's card when it wants tricks and another seat has led."""

from games.bots.kernel.bits import NONE, above, at, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.rules import Play
from games.bots.spades.sight import (
    WORST,
    Sight,
    equal_to,
    is_void,
    may_hold,
    may_trump,
    over,
    under,
)
from games.bots.spades.terms import SPADES, TRUMPS, Terms
from games.engine.spades import NIL


@compiled
def least_missed(sight: Sight) -> int:
    """The lowest card of the suit that can best spare one. A spade is the last to go."""
    most, card = WORST, lowest(sight.legal)
    for suit in range(SPADES):
        held = sight.legal & suit_cards(suit)
        if held:
            higher, length = over(sight, highest(held)), size(held)
            # With spades, making a void matters most; without them, keeping every suit guarded.
            merit = (-11 if sight.hand & TRUMPS else 3) * length
            if length == higher + 1 and higher <= 1:  # a winner, or the last guard of a king
                merit -= 13
            if merit > most:
                most, card = merit, lowest(held)
    return card


@compiled
def partner_is_sure(position: Position, sight: Sight) -> bool:
    """Whether partner, who is winning, can lose the trick only to a void not yet shown."""
    if position.played == 3:
        return True
    cards = may_hold(position, sight, (position.seat + 1) & 3)
    if suit_of(position.best) == position.led:
        return not cards & above(position.best) and not _next_may_trump(position, sight)
    return not cards & above(position.best) or not _next_may_trump(position, sight)


@compiled
def _next_may_trump(position: Position, sight: Sight) -> bool:
    return may_trump(position, sight, (position.seat + 1) & 3, position.led)


@compiled
def _leave_to_partner(position: Position, sight: Sight) -> int:
    """The rule by which to leave partner winning, or NONE if partner needs help."""
    if partner_is_sure(position, sight):
        return Play.PARTNER_SURE.value
    if not sight.winners or _next_may_trump(position, sight):
        return Play.PARTNER_WINNING.value
    threats = may_hold(position, sight, (position.seat + 1) & 3) & above(position.best)
    top = highest(sight.winners)
    helps = suit_of(top) != position.led or threats & ~above(top) != 0
    return NONE if helps else Play.PARTNER_WINNING.value


@compiled
def _trump(position: Position, sight: Sight, partner_plays: bool) -> tuple[int, int]:
    """Second or third to play. A spade is kept if it may be wasted now and win later."""
    spade, led = lowest(sight.winners), position.led
    merit = 25 + 5 * min(over(sight, spade), 4) - 2 * size(sight.out & TRUMPS)
    merit += 8 * min(size(sight.out & suit_cards(led)), 6)  # the fewer, the likelier a void
    if over(sight, spade) and _next_may_trump(position, sight):
        merit -= 36
    if partner_plays and may_trump(position, sight, partner(position.seat), led):
        merit -= 43
    elif partner_plays and suit_of(position.best) == led:  # partner may beat a low lead
        merit -= 15 * min(over(sight, position.best), 4)
    if merit < 0 and sight.legal & ~TRUMPS:
        return NONE, Play.KEEP_TRUMPS.value
    return spade, Play.TRUMP.value


@compiled
def _second(position: Position, sight: Sight) -> tuple[int, int]:
    top = highest(sight.winners)
    equals, higher = sight.winners & equal_to(sight, top), over(sight, top)
    if not higher:
        # A lone top card can wait while its suit is plentiful, and a top spade always can.
        merit = 32 + 25 * (size(equals) > 1) - 32 * (position.led == SPADES)
        merit += over(sight, position.best) - 5 * under(sight, top)
        if merit > 0 or equals == sight.legal:
            return lowest(equals), Play.SECOND_TOP.value
    elif size(equals) > 1 and higher <= 3:
        return lowest(equals), Play.SECOND_HIGH.value
    cheapest = lowest(sight.winners)
    if over(sight, position.best) <= 1 or over(sight, cheapest) > 3:  # an honour, or a cheap try
        return cheapest, Play.BEAT_CHEAPLY.value
    return lowest(sight.legal), Play.SECOND_LOW.value


@compiled
def follow_to_win(terms: Terms, position: Position, sight: Sight) -> tuple[int, int]:
    """The card is NONE where the rule calls for the one least missed."""
    seat, winners = position.seat, sight.winners
    partner_counts = at(terms.bids, partner(seat)) != NIL
    if position.winner == partner(seat) and partner_counts:
        rule = _leave_to_partner(position, sight)
        if rule != NONE:
            return NONE, Play.MUST_OVERTAKE.value if winners == sight.legal else rule
    if not winners:
        return NONE, Play.CANNOT_WIN.value
    if position.played == 3:
        return lowest(winners), Play.WIN_CHEAPLY.value
    if suit_of(lowest(winners)) != position.led:
        return _trump(position, sight, position.played == 1 and partner_counts)
    if is_void(position, sight, (seat + 1) & 3, position.led):
        return lowest(winners), Play.BEAT_CHEAPLY.value
    if position.played == 1 and partner_counts:
        return _second(position, sight)
    rule = Play.THIRD_HIGH.value if position.played == 2 else Play.SECOND_HIGH.value
    return lowest(winners & equal_to(sight, highest(winners))), rule

"""Careful's card when it wants tricks and another seat has led."""

from games.bots.kernel.bits import NONE, above, at, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.deductions import (
    WORST,
    KnownCards,
    equal_to,
    is_void,
    may_hold,
    may_trump,
    over,
    under,
)
from games.bots.spades.facts import SPADES, TRUMPS, Facts
from games.bots.spades.reasons import Play
from games.engine.spades import NIL


@compiled
def least_missed(known: KnownCards) -> int:
    """The lowest card of the suit that can best spare one. A spade is the last to go."""
    most, card = WORST, lowest(known.legal)
    for suit in range(SPADES):
        held = known.legal & suit_cards(suit)
        if held:
            higher, length = over(known, highest(held)), size(held)
            # A hand with spades wants to make a void, and one without wants to keep its guards.
            merit = (-11 if known.hand & TRUMPS else 3) * length
            if length == higher + 1 and higher <= 1:  # a winner, or the last guard of a king
                merit -= 13
            if merit > most:
                most, card = merit, lowest(held)
    return card


@compiled
def partner_is_sure(position: Position, known: KnownCards) -> bool:
    """Whether partner, who is winning, can lose the trick only to a void not yet shown."""
    if position.played == 3:
        return True
    cards = may_hold(position, known, (position.seat + 1) & 3)
    if suit_of(position.best) == position.led:
        return not cards & above(position.best) and not _next_may_trump(position, known)
    return not cards & above(position.best) or not _next_may_trump(position, known)


@compiled
def _next_may_trump(position: Position, known: KnownCards) -> bool:
    return may_trump(position, known, (position.seat + 1) & 3, position.led)


@compiled
def _leave_to_partner(position: Position, known: KnownCards) -> int:
    """The reason to leave partner winning, or NONE if partner needs help."""
    if partner_is_sure(position, known):
        return Play.PARTNER_SURE.value
    if not known.winners or _next_may_trump(position, known):
        return Play.PARTNER_WINNING.value
    threats = may_hold(position, known, (position.seat + 1) & 3) & above(position.best)
    top = highest(known.winners)
    helps = suit_of(top) != position.led or threats & ~above(top) != 0
    return NONE if helps else Play.PARTNER_WINNING.value


@compiled
def _trump(position: Position, known: KnownCards, partner_plays: bool) -> tuple[int, int]:
    """Decides whether to trump as second or third to play, or to keep a spade for later."""
    spade, led = lowest(known.winners), position.led
    merit = 25 + 5 * min(over(known, spade), 4) - 2 * size(known.out & TRUMPS)
    # The fewer of the suit are out, the likelier it is that the next seat can overtrump.
    merit += 8 * min(size(known.out & suit_cards(led)), 6)
    if over(known, spade) and _next_may_trump(position, known):
        merit -= 36
    if partner_plays and may_trump(position, known, partner(position.seat), led):
        merit -= 43
    elif partner_plays and suit_of(position.best) == led:  # partner may beat a low lead
        merit -= 15 * min(over(known, position.best), 4)
    if merit < 0 and known.legal & ~TRUMPS:
        return NONE, Play.KEEP_TRUMPS.value
    return spade, Play.TRUMP.value


@compiled
def _second(position: Position, known: KnownCards) -> tuple[int, int]:
    top = highest(known.winners)
    equals, higher = known.winners & equal_to(known, top), over(known, top)
    if not higher:
        # A lone top card can wait while its suit is plentiful, and a top spade always can.
        merit = 32 + 25 * (size(equals) > 1) - 32 * (position.led == SPADES)
        merit += over(known, position.best) - 5 * under(known, top)
        if merit > 0 or equals == known.legal:
            return lowest(equals), Play.SECOND_TOP.value
    elif size(equals) > 1 and higher <= 3:
        return lowest(equals), Play.SECOND_HIGH.value
    cheapest = lowest(known.winners)
    # An honour is worth covering, and a low card costs little to try.
    if over(known, position.best) <= 1 or over(known, cheapest) > 3:
        return cheapest, Play.BEAT_CHEAPLY.value
    return lowest(known.legal), Play.SECOND_LOW.value


@compiled
def follow_to_win(facts: Facts, position: Position, known: KnownCards) -> tuple[int, int]:
    """Gives NONE for the card where the seat should play the one that it will miss least."""
    seat, winners = position.seat, known.winners
    partner_counts = at(facts.bids, partner(seat)) != NIL
    if position.winner == partner(seat) and partner_counts:
        reason = _leave_to_partner(position, known)
        if reason != NONE:
            return NONE, Play.MUST_OVERTAKE.value if winners == known.legal else reason
    if not winners:
        return NONE, Play.CANNOT_WIN.value
    if position.played == 3:
        return lowest(winners), Play.WIN_CHEAPLY.value
    if suit_of(lowest(winners)) != position.led:
        return _trump(position, known, position.played == 1 and partner_counts)
    if is_void(position, known, (seat + 1) & 3, position.led):
        return lowest(winners), Play.BEAT_CHEAPLY.value
    if position.played == 1 and partner_counts:
        return _second(position, known)
    reason = Play.THIRD_HIGH.value if position.played == 2 else Play.SECOND_HIGH.value
    return lowest(winners & equal_to(known, highest(winners))), reason

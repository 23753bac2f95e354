"""Careful's lead when it wants tricks. Each suit offers one card, and the most merit wins.

The merits were fitted by self-play, and mean something only beside each other.
"""

from games.bots.kernel.bits import NONE, Cards, at, highest, lowest, only, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.deductions import (
    WORST,
    KnownCards,
    equal_to,
    is_void,
    may_trump,
    over,
    under,
)
from games.bots.spades.facts import SPADES, TRUMPS, Facts, needs, owes
from games.bots.spades.reasons import Play
from games.engine.spades import NIL


@compiled
def _side_suit_lead(
    facts: Facts, position: Position, known: KnownCards, held: Cards
) -> tuple[int, int, int]:
    """Gives the merit of leading this suit, the card to lead and the reason."""
    seat, top, low, length = position.seat, highest(held), lowest(held), size(held)
    suit, higher, spades = suit_of(top), over(known, top), size(known.hand & TRUMPS)
    rivals, touching = higher + under(known, top), size(held & equal_to(known, top)) > 1
    left = may_trump(position, known, (seat + 1) & 3, suit)
    right = may_trump(position, known, (seat + 3) & 3, suit)
    partner_counts = at(facts.bids, partner(seat)) != NIL
    if higher and partner_counts and may_trump(position, known, partner(seat), suit) and not right:
        return 30, low, Play.LEAD_TO_RUFF.value
    if left or right:  # a void on the right is worse, since that opponent plays last
        return -1 - 26 * right + 2 * spades, low, Play.LEAD_INTO_TRUMP.value
    if not higher:
        # An ace can wait while its suit is plentiful, and may catch a king if it does.
        merit = 54 + 18 * touching - 8 * rivals
        if length > 1 and over(known, highest(held ^ only(top))) == 1:  # as with ace and queen
            merit -= 10
        return merit, top, Play.CASH.value
    if higher == 1 and touching:
        return 7 + rivals, top, Play.DRIVE_OUT.value
    merit = 5 * (higher <= 2) - 2 * rivals
    if spades and length <= 2:
        return merit + 28 * (length == 1) + 3 * spades, low, Play.LEAD_SHORT.value
    return merit, low, Play.LEAD_LOW.value


@compiled
def _spade_lead(
    facts: Facts, position: Position, known: KnownCards, held: Cards
) -> tuple[int, int, int]:
    seat, top = position.seat, highest(held)
    higher, touching = over(known, top), size(held & equal_to(known, top)) > 1
    # Drawing spades suits the side that has more of them, and the bids hint at who does.
    merit = 16 * size(held) - 4 * size(known.out & TRUMPS)
    merit += 10 * owes(facts, position, partner(seat))
    merit -= 8 * needs(facts, position, seat ^ 1)
    merit -= 20 * is_void(position, known, seat ^ 1, SPADES)
    merit -= 20 * is_void(position, known, seat ^ 3, SPADES)
    if not higher:
        return merit - 9 + 18 * touching, top, Play.CASH.value
    if higher == 1 and touching:
        return merit - 8, top, Play.DRIVE_OUT.value
    return merit - 18 - 22 * (higher == 1), lowest(held), Play.LEAD_LOW.value


@compiled
def lead_to_win(facts: Facts, position: Position, known: KnownCards) -> tuple[int, int]:
    most, choice = WORST, (NONE, NONE)
    for suit in range(4):
        held = known.legal & suit_cards(suit)
        if held:
            if suit == SPADES:
                merit, card, reason = _spade_lead(facts, position, known, held)
            else:
                merit, card, reason = _side_suit_lead(facts, position, known, held)
            if merit > most:
                most, choice = merit, (card, reason)
    return choice

"""Careful's card when another seat's Nil is alive: covering partner's, attacking an opponent's."""

from games.bots.kernel.bits import NONE, above, below, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.deductions import (
    WORST,
    KnownCards,
    is_void,
    may_trump,
    nil_may_hold,
    over,
    under,
)
from games.bots.spades.facts import SPADES, TRUMPS, Facts, contract, needs
from games.bots.spades.reasons import Play

NO_CHOICE = (NONE, NONE)  # in place of a card and a reason
LARGE_CONTRACT = 8
POOR_ATTACK = -34  # a lead of no more merit than this is not worth aiming at a Nil
SAFE = 1000  # the merit of a lead that cannot hurt partner's Nil


@compiled
def lead_to_cover(position: Position, known: KnownCards) -> tuple[int, int]:
    """Leads a top card or a suit that partner lacks, or else the card easiest to get under."""
    seat, most, choice = position.seat, WORST, NO_CHOICE
    partners = nil_may_hold(position, known, partner(seat))
    for suit in range(4):
        held = known.legal & suit_cards(suit)
        if held:
            card, reason = highest(held), Play.COVER_LEAD_HIGH.value
            merit = 7 * size(held) + 2 * under(known, card)
            merit -= 14 * may_trump(position, known, seat ^ 1, suit)
            merit -= 9 * may_trump(position, known, seat ^ 3, suit)
            if is_void(position, known, partner(seat), suit):
                card, reason = (
                    lowest(held) if over(known, card) else card,
                    Play.COVER_LEAD_VOID.value,
                )
                merit += SAFE + 15
            elif over(known, card):
                merit += 6 * over(known, card) - 11 * size(partners & above(card))
            else:
                merit += SAFE
            if merit > most:
                most, choice = merit, (card, reason)
    return choice


@compiled
def follow_to_cover(position: Position, known: KnownCards) -> tuple[int, int]:
    """Gives NO_CHOICE where partner's Nil is in no danger that this seat can help with."""
    nil, winners = partner(position.seat), known.winners
    if not winners:
        return NO_CHOICE
    if position.winner == nil:
        return lowest(winners), Play.COVER_OVERTAKE.value
    risks = nil_may_hold(position, known, nil) & above(position.best)
    if position.played > 1 or not risks:
        return NO_CHOICE
    if suit_of(lowest(winners)) != position.led:
        return lowest(winners), Play.COVER_TRUMP.value
    return (
        (highest(winners), Play.COVER_HIGH.value) if risks & below(highest(winners)) else NO_CHOICE
    )


@compiled
def _lead_to_attack(position: Position, known: KnownCards, nil: int) -> tuple[int, int]:
    """Gives NO_CHOICE where no lead is likely to trouble the Nil."""
    theirs, most, choice = nil_may_hold(position, known, nil), POOR_ATTACK, NO_CHOICE
    for suit in range(4):
        held = known.legal & suit_cards(suit)
        if held and theirs & above(lowest(held)):
            low = lowest(held)
            merit = 3 * size(theirs & above(low)) - 3 * size(theirs & below(low))
            merit += 3 * size(held) - 3 * over(known, low)
            merit += 18 * (size(held) == 1) - 19 * (suit == SPADES)
            if merit > most:
                most, choice = merit, (low, Play.ATTACK_LEAD.value)
    return choice


@compiled
def _follow_to_attack(position: Position, known: KnownCards, nil: int) -> tuple[int, int]:
    """For a trick that the Nil is not winning. Gives NONE for the card to mean any spare one."""
    losers, following = known.legal & ~known.winners, known.legal & suit_cards(position.led)
    to_come = ((nil - position.seat) & 3) <= 3 - position.played
    low_so_far = suit_of(position.best) == position.led and under(known, position.best) <= 5
    if to_come and low_so_far and nil_may_hold(position, known, nil) & above(position.best):
        if following:
            return highest(losers) if losers else lowest(following), Play.ATTACK_LOW.value
        return (NONE, Play.ATTACK_LOW.value) if losers else NO_CHOICE
    if following and not known.winners and over(known, highest(following)) > 1:
        return highest(following), Play.ATTACK_SAVE.value
    return NO_CHOICE


@compiled
def attack(facts: Facts, position: Position, known: KnownCards, nil: int) -> tuple[int, int]:
    """Gives NO_CHOICE where the Nil is safe or the contract comes first.

    It gives NONE for the card to mean the one that the seat will miss least.
    """
    short, losers = needs(facts, position, position.seat), known.legal & ~known.winners
    spare = size(known.hand) - short  # tricks that the side can afford to lose
    large = contract(facts, position.seat) >= LARGE_CONTRACT
    if position.winner == nil:
        if not losers or (large and spare == 0):
            return NO_CHOICE
        discarding = losers & ~TRUMPS & ~suit_cards(position.led)
        return NONE if discarding else highest(losers), Play.ATTACK_DUCK.value
    if short > 0 and 0 <= spare <= max(short - 6, int(large)):
        return NO_CHOICE
    if position.played:
        return _follow_to_attack(position, known, nil)
    return _lead_to_attack(position, known, nil)

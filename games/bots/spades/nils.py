"""Careful's card when another seat's Nil is alive: covering partner's, attacking an opponent's."""

from games.bots.kernel.bits import NONE, above, below, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.rules import Play
from games.bots.spades.sight import WORST, Sight, is_void, may_trump, nil_may_hold, over, under
from games.bots.spades.terms import SPADES, TRUMPS, Terms, contract, needs

NO_RULE = (NONE, NONE)
LARGE_CONTRACT = 8
POOR_ATTACK = -34  # a lead of no more merit than this is not worth aiming at a Nil
SAFE = 1000  # the merit of a lead that cannot hurt partner's Nil


@compiled
def lead_to_cover(position: Position, sight: Sight) -> tuple[int, int]:
    """A top card or a suit that partner lacks; failing both, the card easiest to get under."""
    seat, most, choice = position.seat, WORST, NO_RULE
    partners = nil_may_hold(position, sight, partner(seat))
    for suit in range(4):
        held = sight.legal & suit_cards(suit)
        if held:
            card, rule = highest(held), Play.COVER_LEAD_HIGH.value
            merit = 7 * size(held) + 2 * under(sight, card)
            merit -= 14 * may_trump(position, sight, seat ^ 1, suit)
            merit -= 9 * may_trump(position, sight, seat ^ 3, suit)
            if is_void(position, sight, partner(seat), suit):
                card, rule = lowest(held) if over(sight, card) else card, Play.COVER_LEAD_VOID.value
                merit += SAFE + 15
            elif over(sight, card):
                merit += 6 * over(sight, card) - 11 * size(partners & above(card))
            else:
                merit += SAFE
            if merit > most:
                most, choice = merit, (card, rule)
    return choice


@compiled
def follow_to_cover(position: Position, sight: Sight) -> tuple[int, int]:
    """NO_RULE where partner's Nil is in no danger that this seat can help with."""
    nil, winners = partner(position.seat), sight.winners
    if not winners:
        return NO_RULE
    if position.winner == nil:
        return lowest(winners), Play.COVER_OVERTAKE.value
    risks = nil_may_hold(position, sight, nil) & above(position.best)
    if position.played > 1 or not risks:
        return NO_RULE
    if suit_of(lowest(winners)) != position.led:
        return lowest(winners), Play.COVER_TRUMP.value
    return (highest(winners), Play.COVER_HIGH.value) if risks & below(highest(winners)) else NO_RULE


@compiled
def _lead_to_attack(position: Position, sight: Sight, nil: int) -> tuple[int, int]:
    """NO_RULE where no lead is likely to trouble the Nil."""
    theirs, most, choice = nil_may_hold(position, sight, nil), POOR_ATTACK, NO_RULE
    for suit in range(4):
        held = sight.legal & suit_cards(suit)
        if held and theirs & above(lowest(held)):
            low = lowest(held)
            merit = 3 * size(theirs & above(low)) - 3 * size(theirs & below(low))
            merit += 3 * size(held) - 3 * over(sight, low)
            merit += 18 * (size(held) == 1) - 19 * (suit == SPADES)
            if merit > most:
                most, choice = merit, (low, Play.ATTACK_LEAD.value)
    return choice


@compiled
def _follow_to_attack(position: Position, sight: Sight, nil: int) -> tuple[int, int]:
    """Another seat is winning. The card is NONE for a discard."""
    losers, following = sight.legal & ~sight.winners, sight.legal & suit_cards(position.led)
    to_come = ((nil - position.seat) & 3) <= 3 - position.played
    low_so_far = suit_of(position.best) == position.led and under(sight, position.best) <= 5
    if to_come and low_so_far and nil_may_hold(position, sight, nil) & above(position.best):
        if following:
            return highest(losers) if losers else lowest(following), Play.ATTACK_LOW.value
        return (NONE, Play.ATTACK_LOW.value) if losers else NO_RULE
    if following and not sight.winners and over(sight, highest(following)) > 1:
        return highest(following), Play.ATTACK_SAVE.value
    return NO_RULE


@compiled
def attack(terms: Terms, position: Position, sight: Sight, nil: int) -> tuple[int, int]:
    """The card is NONE for a discard. NO_RULE where the Nil is safe or the contract comes first."""
    short, losers = needs(terms, position, position.seat), sight.legal & ~sight.winners
    spare = size(sight.hand) - short  # tricks that the side can afford to lose
    large = contract(terms, position.seat) >= LARGE_CONTRACT
    if position.winner == nil:
        if not losers or (large and spare == 0):
            return NO_RULE
        discarding = losers & ~TRUMPS & ~suit_cards(position.led)
        return NONE if discarding else highest(losers), Play.ATTACK_DUCK.value
    if short > 0 and 0 <= spare <= max(short - 6, int(large)):
        return NO_RULE
    if position.played:
        return _follow_to_attack(position, sight, nil)
    return _lead_to_attack(position, sight, nil)

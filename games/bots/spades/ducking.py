"""Careful's card when it wants no trick: for a Nil, or to avoid bags. Weights are fitted."""

from games.bots.kernel.bits import NONE, Cards, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.rules import Play
from games.bots.spades.sight import WORST, Sight, may_trump, over, under
from games.bots.spades.terms import SPADES, Terms, nil_alive


@compiled
def _danger(sight: Sight, held: Cards) -> int:
    """How likely a suit is to win a trick. Low cards protect the high ones."""
    low, top, length = lowest(held), highest(held), size(held)
    second = lowest(held & (held - 1)) if length > 1 else low
    if not under(sight, top):  # nothing out is lower, so it wins only if this seat leads it
        return -75
    danger = 6 * under(sight, second) + 3 * under(sight, top)
    danger -= 7 * length + 5 * over(sight, low)
    return danger + 38 * (suit_of(low) == SPADES)


@compiled
def _most_dangerous(sight: Sight, cards: Cards) -> int:
    """The highest of these cards in the suit that is likeliest to win a trick."""
    most, card = WORST, NONE
    for suit in range(4):
        if cards & suit_cards(suit):
            danger = _danger(sight, sight.hand & suit_cards(suit))
            if danger > most:
                most, card = danger, highest(cards & suit_cards(suit))
    return card


@compiled
def lead_to_lose(position: Position, sight: Sight) -> tuple[int, int]:
    most, card = WORST, NONE
    for suit in range(4):
        held = sight.legal & suit_cards(suit)
        if held:
            low = lowest(held)
            merit = under(sight, low) - 6 * under(sight, highest(held))
            merit += 18 * (suit == SPADES) - 16 * (over(sight, low) == 0)
            merit -= 19 * may_trump(position, sight, partner(position.seat), suit)
            if merit > most:
                most, card = merit, low
    return card, Play.LEAD_TO_LOSE.value


@compiled
def follow_to_lose(terms: Terms, position: Position, sight: Sight) -> tuple[int, int]:
    losers, low = sight.legal & ~sight.winners, lowest(sight.legal)
    if losers:
        return _most_dangerous(sight, losers), Play.DUCK.value
    hopeful = nil_alive(terms, position, position.seat) or over(sight, low) > 6
    if position.played == 3 or not hopeful:
        return highest(sight.legal), Play.FORCED_TO_WIN.value
    return low, Play.CANNOT_DUCK.value

"""Careful's card when it wants no trick: for a Nil, or to avoid bags. Weights are fitted."""

from games.bots.kernel.bits import NONE, Cards, highest, lowest, size, suit_cards, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, partner
from games.bots.spades.deductions import WORST, KnownCards, may_trump, over, under
from games.bots.spades.facts import SPADES, Facts, nil_alive
from games.bots.spades.reasons import Play


@compiled
def _danger(known: KnownCards, held: Cards) -> int:
    """How likely a suit is to win a trick. Low cards protect the high ones."""
    low, top, length = lowest(held), highest(held), size(held)
    second = lowest(held & (held - 1)) if length > 1 else low
    if not under(known, top):  # nothing out is lower, so it wins only if this seat leads it
        return -75
    danger = 6 * under(known, second) + 3 * under(known, top)
    danger -= 7 * length + 5 * over(known, low)
    return danger + 38 * (suit_of(low) == SPADES)


@compiled
def _most_dangerous(known: KnownCards, cards: Cards) -> int:
    """The highest of these cards in the suit that is likeliest to win a trick."""
    most, card = WORST, NONE
    for suit in range(4):
        if cards & suit_cards(suit):
            danger = _danger(known, known.hand & suit_cards(suit))
            if danger > most:
                most, card = danger, highest(cards & suit_cards(suit))
    return card


@compiled
def lead_to_lose(position: Position, known: KnownCards) -> tuple[int, int]:
    most, card = WORST, NONE
    for suit in range(4):
        held = known.legal & suit_cards(suit)
        if held:
            low = lowest(held)
            merit = under(known, low) - 6 * under(known, highest(held))
            merit += 18 * (suit == SPADES) - 16 * (over(known, low) == 0)
            merit -= 19 * may_trump(position, known, partner(position.seat), suit)
            if merit > most:
                most, card = merit, low
    return card, Play.LEAD_TO_LOSE.value


@compiled
def follow_to_lose(facts: Facts, position: Position, known: KnownCards) -> tuple[int, int]:
    losers, low = known.legal & ~known.winners, lowest(known.legal)
    if losers:
        return _most_dangerous(known, losers), Play.DUCK.value
    hopeful = nil_alive(facts, position, position.seat) or over(known, low) > 6
    if position.played == 3 or not hopeful:
        return highest(known.legal), Play.FORCED_TO_WIN.value
    return low, Play.CANNOT_DUCK.value

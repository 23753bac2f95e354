"""The moves that Expert and the coach consider, and what is thought of each before any search."""

from typing import NamedTuple

from games.bots.bot import Bot, of_equals
from games.bots.conventions import NEVER, SLIGHT, binding, keeping_to, margin_of
from games.bots.kernel.bits import each, only
from games.bots.kernel.net import SCALE
from games.bots.reading import Reading
from games.bots.sight import Sight
from games.bots.weights import CALL_GRAINS
from games.engine.state import THROW_IN, Phase

# How far out, in grains, a first opinion is likely to be: of a card, a call, and anything else.
CARD_DOUBT, CALL_DOUBT, FULL_DOUBT = 2.0, 4.0, 50.0
# The networks are rough guides once a score is within this share of the target, or bags are near
# their limit, since they were fitted to points.
LATE, LATE_DOUBT = 0.7, 4.0


class Option(NamedTuple):
    """All the figures are in grains."""

    action: str
    hope: float  # what it is thought to gain, beside the other options
    doubt: float
    margin: float  # what it must gain to be preferred


def calls(bot: Bot, reading: Reading) -> list[Option]:
    rated, doubt = reading.rated_calls, CALL_DOUBT * _lateness(reading)
    # A call was fitted with its margin already taken off.
    hopes = {
        call: CALL_GRAINS * rating / SCALE + margin for call, (rating, margin) in rated.items()
    }
    return [
        Option(call, hopes[call], doubt, margin)
        if call in hopes
        else Option(call, max(hopes.values()), FULL_DOUBT, margin)
        for call, margin in bot.call_margins(reading).items()
    ]


def spares(bot: Bot, reading: Reading) -> list[Option]:
    """Each option is the next card to part with, after which Careful chooses the rest."""
    usual, names = reading.spares(), reading.layout.cards
    whole = sum(map(only, usual))
    options = {names[usual[0]]: Option(names[usual[0]], 0, FULL_DOUBT, 0)}
    for card in each(bot.other_spares(reading, whole)):
        chosen = sum(map(only, reading.spares(only(card)))) | only(card)
        margin = SLIGHT + bot.spare_margin(reading, chosen, whole)
        if margin < NEVER:
            options.setdefault(names[card], Option(names[card], 0, 2 * CALL_DOUBT, margin))
    return list(options.values())


def cards(bot: Bot, sight: Sight) -> list[Option]:
    """One card of each group of equals, and throwing the hand in where that is allowed."""
    reading, conventions, options = sight.reading, binding(sight, bot.conventions(sight)), []
    rated, doubt = reading.rated_cards(), CARD_DOUBT * _lateness(reading)
    for card, rating in rated.items():
        equals = sight.equals(card) & sight.legal
        if (margin := margin_of(equals, conventions)) < NEVER:
            action = reading.layout.cards[of_equals(sight, keeping_to(equals, conventions))]
            options.append(Option(action, rating / SCALE, doubt, margin))
    if THROW_IN in sight.view.legal:
        options.append(Option(THROW_IN, max(rated.values()) / SCALE, FULL_DOUBT, SLIGHT))
    return options


def _lateness(reading: Reading) -> float:
    view, rules = reading.view, reading.view.rules
    scores, bags, hands_left = view.standing
    late = max(map(abs, scores)) >= LATE * rules.target or hands_left == 0
    if view.phase is Phase.PLAY and view.contract:
        late |= max(map(abs, scores)) + view.contract.bid >= rules.target
    return LATE_DOUBT if late or 0 < LATE * rules.bag_limit <= max(bags) else 1.0

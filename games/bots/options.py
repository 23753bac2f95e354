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

# The networks were fitted to points, so they are trusted less once a score is within this share of
# the target, or bags are near their limit.
LATE, LATE_TRUST = 0.7, 0.4


class Option(NamedTuple):
    action: str
    hope: float  # how many grains it is thought to gain, beside the other options
    trust: float  # how far that opinion is relied on, from 0 to 1
    margin: float  # how many grains it must gain to be preferred


def calls(bot: Bot, reading: Reading) -> list[Option]:
    rated, trust = reading.rated_calls, _trust(reading)
    # A call was fitted with its margin already taken off.
    hopes = {
        call: CALL_GRAINS * rating / SCALE + margin for call, (rating, margin) in rated.items()
    }
    return [
        Option(call, hopes[call], trust, margin)
        if call in hopes
        else Option(call, max(hopes.values()), 0, margin)
        for call, margin in bot.call_margins(reading).items()
    ]


def spares(bot: Bot, reading: Reading) -> list[Option]:
    """Each option is the next card to part with, after which Careful chooses the rest."""
    usual, names = reading.spares(), reading.layout.cards
    whole = sum(map(only, usual))
    options = {names[usual[0]]: Option(names[usual[0]], 0, 0, 0)}
    for card in each(bot.other_spares(reading, whole)):
        chosen = sum(map(only, reading.spares(only(card)))) | only(card)
        margin = SLIGHT + bot.spare_margin(reading, chosen, whole)
        if margin < NEVER:
            options.setdefault(names[card], Option(names[card], 0, 0, margin))
    return list(options.values())


def cards(bot: Bot, sight: Sight) -> list[Option]:
    """One card of each group of equals, and throwing the hand in where that is allowed."""
    reading, conventions, options = sight.reading, binding(sight, bot.conventions(sight)), []
    rated, trust = reading.rated_cards(), _trust(reading)
    for card, rating in rated.items():
        equals = sight.equals(card) & sight.legal
        if (margin := margin_of(equals, conventions)) < NEVER:
            action = reading.layout.cards[of_equals(sight, keeping_to(equals, conventions))]
            options.append(Option(action, rating / SCALE, trust, margin))
    if THROW_IN in sight.view.legal:
        options.append(Option(THROW_IN, max(rated.values()) / SCALE, 0, SLIGHT))
    return options


def _trust(reading: Reading) -> float:
    view, rules = reading.view, reading.view.rules
    scores, bags, hands_left = view.standing
    late = max(map(abs, scores)) >= LATE * rules.target or hands_left == 0
    if view.phase is Phase.PLAY and view.contract:
        late |= max(map(abs, scores)) + view.contract.bid >= rules.target
    return LATE_TRUST if late or 0 < LATE * rules.bag_limit <= max(bags) else 1.0

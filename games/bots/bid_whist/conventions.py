"""What a Bid Whist partner expects of a card."""

from collections.abc import Iterator

from games.bots.conventions import FIRM, NEVER, STRICT, Convention
from games.bots.kernel.bits import NONE, SUITLESS, size, suit_cards
from games.bots.kernel.play import LED, first_suit
from games.bots.sight import Sight
from games.bots.whist.conventions import shared
from games.bots.whist.playing import plain_winners


def conventions(sight: Sight) -> Iterator[Convention]:
    yield from shared(sight)
    # In no trump a joker is never led, and is thrown at the first chance.
    yield Convention(~SUITLESS, NEVER) if sight.leading else Convention(SUITLESS, STRICT)
    suit = first_suit(sight.position, sight.mate, LED)
    if not sight.leading or suit in (NONE, sight.rules.trump) or sight.seat == sight.maker:
        return
    led_once = size(sight.position.gone & suit_cards(suit)) < 7
    if led_once and not sight.is_ruffed(suit) and sight.legal & suit_cards(suit):
        yield Convention(suit_cards(suit) | plain_winners(sight) * (sight.needs <= 2), FIRM)

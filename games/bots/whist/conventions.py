"""What a partner expects of a card where only tricks count, and one side has made trumps."""

from collections.abc import Iterator

from games.bots.conventions import FIRM, SLIGHT, USUAL, Convention, thrift
from games.bots.kernel.bits import NONE, holds, lowest
from games.bots.kernel.play import LED, THROWN, first_suit
from games.bots.sight import Sight, by_suit, suit_with
from games.bots.whist.playing import plain_winners


def shared(sight: Sight) -> Iterator[Convention]:
    yield from thrift(sight, USUAL)
    if sight.partner_is_sure:
        yield Convention(sight.losers, USUAL if sight.legal & suit_with(sight.best) else FIRM)
    if not sight.leading and not holds(sight.rules.sitting_out, sight.mate):
        yield from _discards(sight)
    if sight.leading and _partner_is_drawing(sight):
        yield Convention(sight.trumps | plain_winners(sight) * (sight.needs == 1), FIRM)


def _partner_is_drawing(sight: Sight) -> bool:
    led_trumps = first_suit(sight.position, sight.mate, LED) == sight.rules.trump
    return led_trumps and sight.mate == sight.maker and sight.against & sight.trumps != 0


def _discards(sight: Sight) -> Iterator[Convention]:
    """A first discard is from a suit that the seat does not guard, and partner keeps that one."""
    plain = by_suit(sight.legal & ~sight.trumps)
    if len(plain) < 2:
        return
    guarded = sum(held for held in plain if sight.is_guarded(held))
    first = first_suit(sight.position, sight.seat, THROWN) == NONE
    if first and sum(plain) != guarded:
        yield Convention(~guarded, USUAL)
    watched = guarded & sight.given_up_by(sight.mate)
    if watched and sight.defending and sight.under(lowest(watched)) + sight.over(lowest(watched)):
        yield Convention(~watched, SLIGHT)

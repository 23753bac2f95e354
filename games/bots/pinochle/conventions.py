"""What a Pinochle partner expects of a card."""

from collections.abc import Iterator

from games.bots.conventions import FIRM, SLIGHT, STRICT, USUAL, Convention
from games.bots.kernel.bits import Cards, each, highest, holds, only, size, suit_of
from games.bots.kernel.stage import gathered
from games.bots.reading import Reading
from games.bots.sight import Sight, by_suit


def aces_in(reading: Reading) -> Cards:
    return sum(bits for card, bits in reading.layout.bits.items() if card[0] == "A")


def conventions(sight: Sight) -> Iterator[Convention]:
    return (_leading if sight.leading else _following)(sight, aces_in(sight.reading))


def bare_aces(sight: Sight, aces: Cards) -> Cards:
    """The aces that would fall if an opponent led their twin."""
    return sum(only(card) for card in each(sight.legal & aces) if sight.is_bare(card))


def _leading(sight: Sight, aces: Cards) -> Iterator[Convention]:
    trumps, theirs = sight.hand & sight.trumps, sight.against & sight.trumps
    bare = bare_aces(sight, aces)
    bare = sum(
        held
        for held in by_suit(bare)
        if held & trumps or not sight.is_ruffed(suit_of(highest(held)))
    )
    if sight.seat != sight.maker:
        # A bare ace is cashed before the lead is given up.
        yield Convention(bare & trumps, USUAL)
        yield Convention(bare and sight.masters(sight.legal), USUAL)
        if sight.defending and trumps & ~aces:
            yield Convention(~(trumps & aces), FIRM)
    elif not theirs or size(trumps) == 1:
        yield Convention(~trumps, FIRM if size(trumps) == 1 else SLIGHT)
    elif top := sight.masters(trumps):
        yield Convention(top | bare * (sight.rules.copies > 2), USUAL)
    elif bare:
        yield Convention(sight.masters(sight.legal), USUAL)


def _following(sight: Sight, aces: Cards) -> Iterator[Convention]:
    counters, winners, losers = sight.rules.counters, sight.winners, sight.losers
    gifts, last = counters & ~aces, not sight.to_play
    yield Convention(winners | counters | sight.lowest_of_each_suit(losers), SLIGHT)
    if _meld_at_risk(sight, aces) and (last or sight.partner_is_sure):
        yield Convention(counters & (sight.legal if sight.partner_winning else winners), STRICT)
    elif _meld_at_risk(sight, aces):
        yield Convention(sum(only(c) for c in each(winners & counters) if sight.is_safe(c)), FIRM)
    if sight.partner_is_sure:
        following = not winners or not winners & sight.trumps
        yield Convention(gifts if following else 0, FIRM)
        yield Convention(~aces, USUAL)
    elif not winners and not sight.partner_winning:
        hopeless = sight.mate not in sight.to_play or holds(aces, sight.best)
        hopeless &= sight.mate not in sight.to_play or not sight.may_trump(sight.mate, sight.led)
        yield Convention(~counters if hopeless else 0, FIRM)
        yield Convention(~aces, USUAL)


def _meld_at_risk(sight: Sight, aces: Cards) -> bool:
    """Whether this trick would save the side's meld, and it may get few more chances."""
    if sight.position.trick & sight.rules.counters:
        return False
    short = sight.stage.saves[sight.seat & 1] - gathered(sight.stage, sight.position, sight.seat)
    return short == 1 and (size(sight.hand) <= 6 or size(sight.hand & aces) <= 1)

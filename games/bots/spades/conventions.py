"""What a Spades partner expects of a card."""

from collections.abc import Iterator

from games.bots.conventions import FIRM, NEVER, SLIGHT, STRICT, USUAL, Convention, thrift
from games.bots.kernel.bits import Cards, above, below, each, highest, holds, lowest, suit_of
from games.bots.sight import Sight, by_suit
from games.bots.spades.aims import LARGE_CONTRACT, Aim, aim_of, contract, contract_comes_first
from games.engine.spades import NIL


def conventions(sight: Sight) -> Iterator[Convention]:
    aim, winner = aim_of(sight), sight.position.winner
    if aim is Aim.NIL:
        if not sight.leading:
            yield Convention(sight.highest_of_each_suit(sight.losers), NEVER)
        return
    if sight.mate in sight.nils:
        yield from _leading_to_cover(sight) if sight.leading else _following_to_cover(sight)
    if sight.leading:
        return
    if sight.partner_is_sure and sight.stage.claims[sight.mate] != NIL:
        yield Convention(sight.losers, NEVER)
    elif winner in sight.nils and not sight.partner_winning:
        yield from _under_a_nil(sight)
    elif aim is Aim.CONTRACT and not sight.nils:
        yield from _for_the_contract(sight)
    elif aim is Aim.SETTLED and not sight.nils and not 0 < sight.they_need <= sight.to_win:
        yield Convention(sight.losers if sight.reading.auction.counts_bags else 0, FIRM)
    if aim is Aim.CONTRACT and sight.winners and not sight.to_play:
        yield Convention(sight.losers | sight.equals(lowest(sight.winners)), FIRM)


def _for_the_contract(sight: Sight) -> Iterator[Convention]:
    winners = sight.winners
    yield from thrift(sight, SLIGHT)
    if not winners or sight.partner_winning:
        return
    if not sight.to_play:
        yield Convention(winners, USUAL)
    elif len(sight.to_play) == 1 and suit_of(lowest(winners)) == sight.led:
        last_may_follow = not sight.is_void(sight.to_play[0], sight.led)
        yield Convention(sight.equals(highest(winners)) if last_may_follow else winners, SLIGHT)


def _under_a_nil(sight: Sight) -> Iterator[Convention]:
    """An opposing Nil that is winning is left to win, unless that would lose a large contract."""
    large = contract(sight, sight.seat) >= LARGE_CONTRACT
    if not (large and contract_comes_first(sight, 0)):
        yield Convention(sight.losers, STRICT if sight.needs > 0 else NEVER)


def _leading_to_cover(sight: Sight) -> Iterator[Convention]:
    """A top card or a suit that partner lacks, and a plain one while there is one."""
    safe = 0
    for held in by_suit(sight.legal):
        if sight.is_void(sight.mate, suit_of(lowest(held))):
            safe |= held
        elif not sight.out & above(highest(held)):
            safe |= sight.equals(highest(held))
    yield (
        Convention(safe, FIRM)
        if safe
        else Convention(sight.highest_of_each_suit(sight.legal), USUAL)
    )
    yield Convention(safe & ~sight.trumps, USUAL)


def _following_to_cover(sight: Sight) -> Iterator[Convention]:
    """A Nil is covered with the cheapest card that does it."""
    winners = sight.winners
    if winners and sight.partner_winning:
        yield Convention(winners, STRICT)
        yield Convention(sight.equals(lowest(winners)), STRICT)
    elif winners and sight.mate in sight.to_play:
        yield Convention(~_dearer_covers(sight), USUAL)
    elif winners and not sight.to_play and aim_of(sight) is Aim.CONTRACT:
        # The Nil is out of this trick, and the seat's own bid has still to be made.
        yield Convention(winners, USUAL)


def _dearer_covers(sight: Sight) -> Cards:
    """The winners that let partner duck nothing that a cheaper one would not."""
    risks, dearer, cheaper = (
        sight.nil_may_hold(sight.mate) & above(sight.best),
        0,
        lowest(sight.winners),
    )
    for card in each(sight.winners):
        if suit_of(card) == sight.led and risks & above(cheaper) & below(card):
            cheaper = card
        elif not holds(sight.equals(cheaper), card):
            dearer |= 1 << card
    return dearer

"""What a Euchre partner expects of a card."""

from collections.abc import Iterator

from games.bots.conventions import FIRM, STRICT, USUAL, Convention
from games.bots.kernel.bits import Cards, each, highest, holds, lowest, only, size, suit_of
from games.bots.kernel.play import beating
from games.bots.sight import Sight, by_suit
from games.bots.whist.conventions import shared
from games.engine.euchre import left_bower


def conventions(sight: Sight) -> Iterator[Convention]:
    yield from shared(sight)
    if sight.defending and sight.needs == 1 and not sight.partner_is_sure:
        yield Convention(_sure_winners(sight), STRICT)
    if sight.seat == sight.maker and is_alone(sight, sight.seat):
        yield from _leading_alone(sight) if sight.leading else _trumping_alone(sight)
    elif sight.leading:
        yield from _leading(sight)
    elif sight.defending:
        yield from _second_hand(sight)
    if sight.to_play and _guards_left_bower(sight):
        yield Convention(~sight.trumps, FIRM)


def is_alone(sight: Sight, seat: int) -> bool:
    return holds(sight.rules.sitting_out, seat ^ 2)


def _bower(sight: Sight) -> int:
    """The left bower, above which are the right and any joker."""
    assert sight.view.ranking.trump
    return lowest(sight.reading.layout.bits[left_bower(sight.view.ranking.trump)])


def _sure_winners(sight: Sight) -> Cards:
    """The cards that take this trick however the others lie."""
    rivals = 0
    for seat in set(sight.to_play) - {sight.mate}:
        rivals |= sight.may_hold[seat]
    cards = each(sight.legal if sight.leading else sight.winners)
    return sum(only(card) for card in cards if not rivals & beating(sight.rules, card))


def _leading_alone(sight: Sight) -> Iterator[Convention]:
    """Every winner comes before a loser, and the higher of two plain cards before the lower."""
    hand, theirs = sight.hand, sight.against & sight.trumps
    trumps, winners = hand & sight.trumps, sight.masters(hand)
    if size(winners & trumps) >= size(theirs):
        winners |= trumps
    if size(hand & ~winners & ~trumps) <= 1 and (winners & trumps or not theirs):
        yield Convention(winners, STRICT if size(hand & ~winners) <= 1 else USUAL)
    yield Convention(trumps | sight.highest_of_each_suit(hand & ~trumps), USUAL)
    if not trumps and size(hand) == 2:
        yield Convention(
            sight.equals(min(each(hand), key=lambda card: (sight.over(card), -card))), USUAL
        )


def _trumping_alone(sight: Sight) -> Iterator[Convention]:
    high = sight.masters(sight.winners & sight.trumps)
    if sight.to_play and sight.led != sight.rules.trump and size(high) >= 2:
        yield Convention(high, FIRM if size(high) > 2 else USUAL)


def _leading(sight: Sight) -> Iterator[Convention]:
    trumps, theirs = sight.legal & sight.trumps, sight.against & sight.trumps
    if not theirs and size(sight.hand) > 2:
        yield Convention(~trumps, STRICT)
    elif theirs and sight.mate == sight.maker:
        yield Convention(trumps & -only(_bower(sight)), STRICT)
    if sight.defending and is_alone(sight, sight.maker) and not sight.position.gone:
        # A single ace is kept to stop the last trick. Of two, one would have to be thrown.
        aces = sum(
            only(highest(held))
            for held in by_suit(sight.legal & ~trumps)
            if sight.reading.layout.cards[highest(held)][0] == "A"
        )
        if aces:
            yield Convention(aces if size(aces) > 1 else ~aces, STRICT)


def _second_hand(sight: Sight) -> Iterator[Convention]:
    """A low plain lead is left to partner, unless the trick would settle the hand."""
    if (
        sight.position.played != 1
        or sight.mate not in sight.to_play
        or is_alone(sight, sight.maker)
    ):
        return
    trumping = sight.winners and suit_of(lowest(sight.winners)) != sight.led
    beatable = size(sight.may_hold[sight.mate] & sight.beating & ~sight.trumps) >= 3
    if trumping and beatable and min(sight.needs, sight.they_need) > 1:
        yield Convention(sight.losers, USUAL)


def _guards_left_bower(sight: Sight) -> bool:
    """Whether a defender's one small trump keeps the left bower from falling to the right."""
    trumps, left = sight.hand & sight.trumps, _bower(sight)
    if not sight.defending or size(trumps) != 2 or highest(trumps) != left or not sight.over(left):
        return False
    deciding = sight.needs == 1 or (sight.needs < 3 and sight.they_need == 1)
    return sight.mate in sight.to_play and not deciding

"""Careful's card in either Pinochle."""

from games.bots.kernel.bits import (
    Cards,
    each,
    highest,
    lowest,
    only,
    size,
    suit_cards,
    suit_of,
    weakest,
)
from games.bots.kernel.play import beating, stronger
from games.bots.kernel.wide import load
from games.bots.pinochle.conventions import aces_in
from games.bots.sight import Sight, by_suit, suit_with


def rule_of_thumb(sight: Sight) -> int:
    return (_lead if sight.leading else _follow)(sight, aces_in(sight.reading))


def _shown_by_partner(sight: Sight) -> Cards:
    return load(sight.stage.shown, sight.mate) & sight.out


def _lead(sight: Sight, aces: Cards) -> int:
    trumps, theirs = sight.legal & sight.trumps, sight.against & sight.trumps
    top = trumps and theirs and not sight.over(highest(trumps))
    if trumps == sight.legal:
        return highest(trumps) if top and not sight.defending else lowest(trumps)
    plain = by_suit(sight.legal & ~trumps)
    safe = [held for held in plain if not sight.is_ruffed(suit_of(lowest(held)))]
    winners = [held for held in safe if not sight.out & stronger(sight.rules, highest(held))]
    drawing = sight.seat == sight.maker and theirs and size(trumps) > 1
    if drawing and top and not any(sight.is_bare(highest(held)) for held in winners):
        return highest(trumps)
    if winners:  # from the shortest suit first, since a short ace may fall to its twin
        return highest(min(winners, key=lambda held: size(sight.hand & suit_with(lowest(held)))))
    if drawing and trumps & ~sight.rules.counters:
        return lowest(trumps)
    return _giving_up_the_lead(sight, aces, plain, safe)


def _giving_up_the_lead(sight: Sight, aces: Cards, plain: list[Cards], safe: list[Cards]) -> int:
    """To partner's trump or shown winner, or to force a trump, or else low from a long suit."""
    counters, shown = sight.rules.counters, sight.masters(_shown_by_partner(sight))
    if ruffs := sum(held for held in safe if sight.may_trump(sight.mate, suit_of(lowest(held)))):
        return weakest(ruffs & counters or ruffs)
    if towards := sum(held for held in safe if shown & suit_with(lowest(held))):
        return weakest(towards)
    if forcing := (sum(plain) - sum(safe)) & ~counters:
        return weakest(forcing)

    def merit(held: Cards) -> int:
        return size(held) + (20 if held & ~counters else 0 if held & ~aces else -20)

    return lowest(max(plain, key=merit))


def _partner_will_win(sight: Sight) -> bool:
    """Whether partner, who plays last, has shown a winner or will have to trump."""
    if sight.mate not in sight.to_play:
        return False
    if theirs := _shown_by_partner(sight) & suit_cards(sight.led) & sight.beating:
        # The next seat plays first, so its copy of partner's card would win.
        copies = sight.reading.layout.bits[sight.reading.layout.cards[highest(theirs)]]
        return not sight.threats & (copies | beating(sight.rules, highest(theirs)))
    return sight.may_trump(sight.mate, sight.led) and not sight.threats & sight.trumps


def _follow(sight: Sight, aces: Cards) -> int:
    legal, winners, gifts = sight.legal, sight.winners, sight.legal & sight.rules.counters & ~aces
    # Where the rules leave a choice, partner's safe trick is overtaken only to save a counter.
    if (
        sight.partner_is_sure
        and sight.losers
        and not (winners & gifts and not sight.losers & gifts)
    ):
        return weakest(gifts & sight.losers or sight.losers)
    if winners:
        safe = sum(only(card) for card in each(winners) if sight.is_safe(card))
        if safe and (safe == winners or not _partner_will_win(sight)):
            return lowest(safe & gifts or safe)
        return lowest(winners if sight.partner_winning or safe or not sight.losers else legal)
    return weakest(gifts if gifts and _partner_will_win(sight) else legal)

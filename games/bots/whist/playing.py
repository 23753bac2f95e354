"""Careful's rules of thumb where only tricks count."""

from games.bots.kernel.bits import (
    SUITLESS,
    Cards,
    above,
    highest,
    lowest,
    size,
    suit_cards,
    suit_of,
    weakest,
)
from games.bots.kernel.play import beating
from games.bots.sight import Sight, by_suit, suit_with


def throw(sight: Sight, cards: Cards) -> int:
    """The card that is missed least: weak, from a short suit, and guarding nothing."""

    def cost(options: Cards) -> int:
        held = sight.hand & suit_with(lowest(options))
        over = sight.over(lowest(options))
        cost = (2 * size(held) if sight.hand & sight.trumps else 0) - over
        cost += 8 * sight.needs_every_card(held) + 20 * (over == 0)
        return cost + 3 * (held & sight.given_up_by(sight.mate) != 0)

    return lowest(cards & SUITLESS or min(by_suit(cards & ~sight.trumps), key=cost, default=cards))


def unruffed(sight: Sight, cards: Cards) -> Cards:
    """The plain cards among these that no opponent is known to be waiting to trump."""
    plain = by_suit(cards & ~sight.trumps)
    return sum(held for held in plain if not sight.is_ruffed(suit_of(lowest(held))))


def plain_winners(sight: Sight) -> Cards:
    return sight.masters(unruffed(sight, sight.legal))


def lead_plain(sight: Sight) -> int:
    """The lead from the plain suits, or failing those from the trumps."""
    safe, plain = unruffed(sight, sight.legal), sight.legal & ~sight.trumps & ~SUITLESS
    if not plain:
        top = highest(sight.legal)
        return lowest(sight.legal) if sight.against & above(top) else top
    if winners := by_suit(plain_winners(sight)):
        # The more of a suit the opponents may hold, the less likely it is to be trumped.
        return highest(max(winners, key=lambda held: size(sight.against & suit_with(lowest(held)))))
    ruffs = [held for held in by_suit(safe) if sight.may_trump(sight.mate, suit_of(lowest(held)))]
    if ruffs:
        return weakest(sum(ruffs))
    if safe and not (sight.hand & sight.trumps and sight.against & sight.trumps):
        return lowest(max(by_suit(safe), key=size))
    return throw(sight, safe or plain)


def follow(sight: Sight, second_hand_low: bool) -> int:
    winners, threats = sight.winners, sight.threats
    trumping = not winners & suit_cards(sight.led)
    if sight.partner_winning:
        danger = threats & sight.beating
        helps = winners and danger & ~beating(sight.rules, highest(winners))
        if not helps or (trumping and size(danger) <= 1 and not danger & ~suit_cards(sight.led)):
            return throw(sight, sight.legal)
    if not winners:
        return throw(sight, sight.legal)
    top = highest(winners)
    # The cheapest card that beats all the threats that the best one does.
    beaten = threats & suit_with(top) & ~above(top)
    enough = lowest(winners & above(highest(beaten)) if beaten else winners)
    if sight.is_safe(enough):
        return enough
    if trumping:
        return lowest(winners)
    return lowest(sight.legal) if second_hand_low and sight.mate in sight.to_play else enough

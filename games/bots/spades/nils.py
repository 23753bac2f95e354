"""Careful's card when another seat's Nil is alive: covering partner's, attacking an opponent's.

Each rule gives the cards that serve, or none where it has nothing to say.
"""

from games.bots.kernel.bits import (
    Cards,
    above,
    below,
    highest,
    lowest,
    only,
    size,
    suit_cards,
    suit_of,
)
from games.bots.sight import Sight, by_suit
from games.bots.spades.aims import LARGE_CONTRACT, contract, contract_comes_first
from games.bots.spades.winning import higher, lower

POOR_ATTACK = -34  # a lead of no more merit than this is not worth aiming at a Nil


def for_a_nil(sight: Sight) -> Cards:
    """Partner's Nil comes before an opponent's."""
    cover = _lead_to_cover if sight.leading else _follow_to_cover
    if sight.mate in sight.nils and (cards := cover(sight)):
        return cards
    targets = [seat for seat in sight.opponents if seat in sight.nils]
    if not targets:
        return 0
    if not sight.leading and sight.position.winner in targets:
        return _duck(sight)
    large = contract(sight, sight.seat) >= LARGE_CONTRACT
    if contract_comes_first(sight, max(sight.needs - 6, int(large))):
        return 0
    return (_lead_to_attack if sight.leading else _follow_to_attack)(sight, targets[0])


def _lead_to_cover(sight: Sight) -> Cards:
    partners = sight.nil_may_hold(sight.mate)

    def offer(held: Cards) -> tuple[int, int]:
        top, suit = highest(held), suit_of(lowest(held))
        left, right = (sight.may_trump(seat, suit) for seat in sight.opponents)
        merit = 7 * size(held) + 2 * lower(sight, top) - 12 * (left + right)
        if sight.is_void(sight.mate, suit):
            return merit + 15, lowest(held) if higher(sight, top) else top
        return merit + 6 * higher(sight, top) - 11 * size(partners & above(top)), top

    return only(max(map(offer, by_suit(sight.legal)))[1])


def _follow_to_cover(sight: Sight) -> Cards:
    winners, risks = sight.winners, sight.nil_may_hold(sight.mate) & above(sight.best)
    if winners and sight.partner_winning:
        return only(lowest(winners))
    if not winners or not risks or sight.mate not in sight.to_play:
        return 0
    top, rest = highest(winners), winners & ~sight.equals(highest(winners))
    if suit_of(top) != sight.led:
        return only(lowest(winners))
    # The best spade is kept for later while a good one will nearly do.
    if rest & sight.trumps and not higher(sight, top) and higher(sight, highest(rest)) <= 3:
        return only(highest(rest))
    return only(top) if risks & below(top) else 0


def _duck(sight: Sight) -> Cards:
    large = contract(sight, sight.seat) >= LARGE_CONTRACT
    if not sight.losers or (large and contract_comes_first(sight, 0)):
        return 0
    return sight.losers & ~sight.trumps & ~suit_cards(sight.led) or only(highest(sight.losers))


def _lead_to_attack(sight: Sight, nil: int) -> Cards:
    theirs, offers = sight.nil_may_hold(nil), [(POOR_ATTACK, 0)]
    for held in by_suit(sight.legal):
        if theirs & above(low := lowest(held)):
            merit = 3 * size(theirs & above(low)) - 3 * size(theirs & below(low))
            merit += 3 * size(held) - 3 * higher(sight, low)
            offers.append(
                (merit + 18 * (size(held) == 1) - 19 * (held & sight.trumps != 0), only(low))
            )
    return max(offers)[1]


def _follow_to_attack(sight: Sight, nil: int) -> Cards:
    following = sight.legal & suit_cards(sight.led)
    low_so_far = suit_of(sight.best) == sight.led and lower(sight, sight.best) <= 5
    if nil in sight.to_play and low_so_far and sight.nil_may_hold(nil) & above(sight.best):
        if following:
            return only(highest(sight.losers) if sight.losers else lowest(following))
        return sight.losers
    # A high card that cannot win goes now, which keeps the low ones for forcing the Nil.
    saving = following and not sight.winners and higher(sight, highest(following)) > 1
    return only(highest(following)) if saving else 0

"""Careful's choice of card: first what it is playing for, then the rule that serves that aim."""

from games.bots.kernel.bits import NONE, Cards, at, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table, partner
from games.bots.spades.ducking import follow_to_lose, lead_to_lose
from games.bots.spades.following import follow_to_win, least_missed
from games.bots.spades.leading import lead_to_win
from games.bots.spades.nils import NO_RULE, attack, follow_to_cover, lead_to_cover
from games.bots.spades.rules import Aim, Play
from games.bots.spades.sight import Sight, sight_of, sure_tricks
from games.bots.spades.terms import TRUMPS, Terms, contract, going_out, needs, nil_alive
from games.engine.spades import BAG_LIMIT, BAG_PENALTY, NIL


@compiled
def _worth_setting(terms: Terms, position: Position, sight: Sight) -> bool:
    """Weighs the opponents' contract, which is still open, against the bags that a set takes."""
    seat, left = position.seat, size(sight.hand)
    ours = needs(terms, position, seat)
    if going_out(terms, seat ^ 1) or ours > left:
        return True
    new_bags = left - needs(terms, position, seat ^ 1) - max(ours, 0) + 1
    bags = at(terms.bags, seat) + max(-ours, 0)
    if bags < BAG_LIMIT <= bags + new_bags and 20 * contract(terms, seat ^ 1) <= BAG_PENALTY:
        return False
    # The more tricks are left, the more chances there are to win the extra ones.
    return new_bags <= 1 or 20 * new_bags <= 45 + 3 * left + 7 * max(ours, 0)


@compiled
def aim_of(terms: Terms, position: Position, sight: Sight) -> int:
    seat, left = position.seat, size(sight.hand)
    ours, bid_nil = needs(terms, position, seat), at(terms.bids, seat) == NIL
    if nil_alive(terms, position, seat):
        return Aim.NIL.value
    short = 0 < ours <= left
    if short and bid_nil:
        return Aim.BROKEN_NIL.value
    if short and (
        ours > size(sight.hand & TRUMPS)
        or ours > sure_tricks(sight.hand, sight.out | position.trick)
    ):
        return Aim.CONTRACT.value
    contested = 0 < needs(terms, position, seat ^ 1) <= left
    if contested and _worth_setting(terms, position, sight):
        return Aim.SET.value
    if short:
        return Aim.COVERED.value
    return Aim.TOO_MANY_BAGS.value if contested else Aim.SETTLED.value


@compiled
def _for_a_nil(terms: Terms, position: Position, sight: Sight) -> tuple[int, int]:
    """Partner's Nil comes before an opponent's."""
    seat, choice = position.seat, NO_RULE
    if nil_alive(terms, position, partner(seat)):
        if not position.played:
            return lead_to_cover(position, sight)
        choice = follow_to_cover(position, sight)
    # Of two opposing Nils, the one that is winning the trick.
    nil = position.winner if position.played and (position.winner ^ seat) & 1 else seat ^ 1
    nil = nil if nil_alive(terms, position, nil) else partner(nil)
    if choice[1] == NONE and nil_alive(terms, position, nil):
        return attack(terms, position, sight, nil)
    return choice


@compiled
def _for_the_aim(terms: Terms, position: Position, sight: Sight) -> tuple[int, int]:
    wanted = aim_of(terms, position, sight) <= Aim.SET.value
    if not position.played:
        return lead_to_win(terms, position, sight) if wanted else lead_to_lose(position, sight)
    if wanted:
        return follow_to_win(terms, position, sight)
    seat = position.seat
    if nil_alive(terms, position, partner(seat)) and not nil_alive(terms, position, seat):
        return NONE, Play.COVER_SAVE.value
    return follow_to_lose(terms, position, sight)


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    sight, bids = sight_of(table, position, hand), terms.bids
    card, rule = NO_RULE
    any_nil = bids[0] * bids[1] * bids[2] * bids[3] == NIL
    if any_nil and not nil_alive(terms, position, position.seat):
        card, rule = _for_a_nil(terms, position, sight)
    if rule == NONE:
        card, rule = _for_the_aim(terms, position, sight)
    return least_missed(sight) if card == NONE else card, rule

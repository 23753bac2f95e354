"""Careful's choice of card: first what it is playing for, then the rule that serves that aim."""

from games.bots.kernel.bits import NONE, Cards, at, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, TrickRules, partner
from games.bots.spades.deductions import KnownCards, known_cards, sure_tricks
from games.bots.spades.ducking import follow_to_lose, lead_to_lose
from games.bots.spades.facts import TRUMPS, Facts, contract, going_out, needs, nil_alive
from games.bots.spades.following import follow_to_win, least_missed
from games.bots.spades.leading import lead_to_win
from games.bots.spades.nils import NO_CHOICE, attack, follow_to_cover, lead_to_cover
from games.bots.spades.reasons import Aim, Play
from games.engine.spades import BAG_LIMIT, BAG_PENALTY, NIL


@compiled
def _worth_setting(facts: Facts, position: Position, known: KnownCards) -> bool:
    """Weighs the opponents' contract, which is still open, against the bags that a set takes."""
    seat, left = position.seat, size(known.hand)
    ours = needs(facts, position, seat)
    if going_out(facts, seat ^ 1) or ours > left:
        return True
    new_bags = left - needs(facts, position, seat ^ 1) - max(ours, 0) + 1
    bags = at(facts.bags, seat) + max(-ours, 0)
    if bags < BAG_LIMIT <= bags + new_bags and 20 * contract(facts, seat ^ 1) <= BAG_PENALTY:
        return False
    # The more tricks are left, the more chances there are to win the extra ones.
    return new_bags <= 1 or 20 * new_bags <= 45 + 3 * left + 7 * max(ours, 0)


@compiled
def aim_of(facts: Facts, position: Position, known: KnownCards) -> int:
    seat, left = position.seat, size(known.hand)
    ours, bid_nil = needs(facts, position, seat), at(facts.bids, seat) == NIL
    if nil_alive(facts, position, seat):
        return Aim.NIL.value
    short = 0 < ours <= left
    if short and bid_nil:
        return Aim.BROKEN_NIL.value
    if short and (
        ours > size(known.hand & TRUMPS)
        or ours > sure_tricks(known.hand, known.out | position.trick)
    ):
        return Aim.CONTRACT.value
    contested = 0 < needs(facts, position, seat ^ 1) <= left
    if contested and _worth_setting(facts, position, known):
        return Aim.SET.value
    if short:
        return Aim.COVERED.value
    return Aim.TOO_MANY_BAGS.value if contested else Aim.SETTLED.value


@compiled
def _for_a_nil(facts: Facts, position: Position, known: KnownCards) -> tuple[int, int]:
    """Partner's Nil comes before an opponent's."""
    seat, choice = position.seat, NO_CHOICE
    if nil_alive(facts, position, partner(seat)):
        if not position.played:
            return lead_to_cover(position, known)
        choice = follow_to_cover(position, known)
    # Of two opposing Nils, the one to attack is the one that is winning the trick.
    nil = position.winner if position.played and (position.winner ^ seat) & 1 else seat ^ 1
    nil = nil if nil_alive(facts, position, nil) else partner(nil)
    if choice[1] == NONE and nil_alive(facts, position, nil):
        return attack(facts, position, known, nil)
    return choice


@compiled
def _for_the_aim(facts: Facts, position: Position, known: KnownCards) -> tuple[int, int]:
    aim = aim_of(facts, position, known)
    wanted = aim in (Aim.CONTRACT.value, Aim.SET.value)
    if not position.played:
        return lead_to_win(facts, position, known) if wanted else lead_to_lose(position, known)
    if wanted:
        return follow_to_win(facts, position, known)
    seat = position.seat
    if nil_alive(facts, position, partner(seat)) and not nil_alive(facts, position, seat):
        return NONE, Play.COVER_SAVE.value
    return follow_to_lose(facts, position, known)


@compiled
def choose_card(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards
) -> tuple[int, int]:
    known, bids = known_cards(rules, position, hand), facts.bids
    card, reason = NO_CHOICE
    any_nil = bids[0] * bids[1] * bids[2] * bids[3] == NIL
    if any_nil and not nil_alive(facts, position, position.seat):
        card, reason = _for_a_nil(facts, position, known)
    if reason == NONE:
        card, reason = _for_the_aim(facts, position, known)
    return least_missed(known) if card == NONE else card, reason

"""What Expert may try, and the gain in points that it must show before it surprises a partner."""

from games.bots.kernel.bits import Cards, highest, holds, lowest, only, size, suit_cards, suit_of
from games.bots.kernel.play import Position, partner
from games.bots.kernel.search import equal_cards
from games.bots.spades.bidding import choose_bid
from games.bots.spades.counting import nil_chance
from games.bots.spades.following import partner_is_sure
from games.bots.spades.nils import LARGE_CONTRACT
from games.bots.spades.playing import aim_of, choose_card
from games.bots.spades.rules import Aim, Bid, Play
from games.bots.spades.sight import Sight, is_void, over, sight_of, sure_tricks
from games.bots.spades.terms import DECK, NEVER, TABLE, Terms, contract, going_out, needs
from games.engine.spades import NIL, TRICKS

BARRED = 10_000.0  # more than any move can gain
STRICT = 15.0
FIRM = 6.0
USUAL = 3.0
NIL_MARGIN = 6.0
THIN_MARGIN = 1.0  # for each trick bid above Careful's count
FOR_BIDDING_LESS = {Bid.OPPOSITE_NIL: FIRM, Bid.OUTSCORE: STRICT, Bid.BID_TO_SET: STRICT}
LAST_LAP = 200  # a side this near the target may go out on this hand


def card_margins(terms: Terms, position: Position, hand: Cards, cards: list[int]) -> list[float]:
    sight = sight_of(TABLE, position, hand)
    aim = Aim(aim_of(terms, position, sight))
    usual, rule = choose_card(TABLE, terms, position, hand)
    margins = (
        _convention(terms, position, sight, usual, Play(rule), aim),
        (_thrifty(position, sight, aim) | equal_cards(TABLE, position, hand, usual), USUAL),
        (~_barred(terms, position, sight, aim), BARRED),
    )
    return [max(0.0 if holds(free, card) else margin for free, margin in margins) for card in cards]


def _barred(terms: Terms, position: Position, sight: Sight, aim: Aim) -> Cards:
    """Taking partner's sure trick, winning a needed trick dearly, or shedding low with a Nil."""
    seat, winners, barred = position.seat, sight.winners, 0
    if aim is Aim.NIL and position.played:
        for losers in _suits(sight.legal & ~winners):
            barred |= losers & ~equal_cards(TABLE, position, sight.hand, highest(losers))
    if position.winner == partner(seat) and terms.bids[position.winner] != NIL:
        barred |= winners if winners != sight.legal and partner_is_sure(position, sight) else 0
    elif position.played == 3 and winners and aim is Aim.CONTRACT:
        barred |= winners & ~only(lowest(winners))
    return barred


def _thrifty(position: Position, sight: Sight, aim: Aim) -> Cards:
    """While the contract is open, a card that loses should be the lowest of its suit."""
    if aim is not Aim.CONTRACT or not position.played:
        return sight.legal
    losers = _suits(sight.legal & ~sight.winners)
    return sight.winners | sum(
        equal_cards(TABLE, position, sight.hand, lowest(held)) for held in losers
    )


def _suits(cards: Cards) -> list[Cards]:
    return [held for suit in range(4) if (held := cards & suit_cards(suit))]


def _convention(
    terms: Terms, position: Position, sight: Sight, usual: int, rule: Play, aim: Aim
) -> tuple[Cards, float]:
    """The cards that keep to the convention behind Careful's rule, and the margin for any other."""
    losers = sight.legal & ~sight.winners
    match rule:
        case Play.WIN_CHEAPLY | Play.THIRD_HIGH:
            margin = FIRM if aim is Aim.CONTRACT else USUAL
            return equal_cards(TABLE, position, sight.hand, usual), margin
        case Play.COVER_LEAD_HIGH | Play.COVER_LEAD_VOID:
            return _covering_leads(position, sight)
        case Play.COVER_OVERTAKE:
            return sight.winners, STRICT
        case Play.ATTACK_DUCK:
            return losers, STRICT if _contract_at_stake(terms, position, sight) else BARRED
        case Play.DUCK if aim in (Aim.SETTLED, Aim.NIL):
            return losers, FIRM
    return sight.legal, 0.0


def _contract_at_stake(terms: Terms, position: Position, sight: Sight) -> bool:
    seat = position.seat
    short, precious = needs(terms, position, seat), contract(terms, seat) >= LARGE_CONTRACT
    return short > 0 and size(sight.hand) - short <= (
        3 if precious or going_out(terms, seat) else 1
    )


def _covering_leads(position: Position, sight: Sight) -> tuple[Cards, float]:
    """Top cards and suits that partner lacks; failing both, the highest card of any suit."""
    safe = tops = 0
    for held in _suits(sight.legal):
        top = equal_cards(TABLE, position, sight.hand, highest(held))
        tops |= top
        if is_void(position, sight, partner(position.seat), suit_of(lowest(held))):
            safe |= held
        elif not over(sight, highest(held)):
            safe |= top
    return (safe, STRICT) if safe else (tops, USUAL)


def bid_margins(terms: Terms, seat: int, hand: Cards) -> dict[int, float]:
    """The bids worth trying. None of them takes the side past thirteen unless Careful's does."""
    usual, rule = choose_bid(terms, seat, hand)
    partners = terms.bids[partner(seat)]
    room = TRICKS - max(partners, 0)
    if not room:
        return {usual: 0.0}
    closing = terms.target == -NEVER or max(terms.scores) >= terms.target - LAST_LAP
    least = max(sure_tricks(hand, DECK & ~hand), 1 if closing else usual - 2, 1)
    most = max(usual, 1) + (4 if closing else 2)
    for_less = FOR_BIDDING_LESS.get(Bid(rule), 0.0)
    margins = {
        bid: for_less if bid < usual else THIN_MARGIN * (bid - max(usual, 1))
        for bid in range(min(least, room), min(most, room) + 1)
    }
    if usual == NIL or (partners != NIL and nil_chance(hand) > (0.05 if closing else 0.3)):
        margins[NIL] = NIL_MARGIN
    return margins

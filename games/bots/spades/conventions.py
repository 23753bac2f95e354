"""What Expert may try, and the gain in points that it must show before it surprises a partner."""

from games.bots.conventions import Fault, by_suit, gravest_only
from games.bots.kernel.bits import Cards, highest, lowest, only, size, suit_of
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.play import Position, equal_cards, partner
from games.bots.spades.bidding import choose_bid
from games.bots.spades.counting import nil_chance
from games.bots.spades.deductions import KnownCards, is_void, known_cards, over, sure_tricks
from games.bots.spades.facts import NEVER, Facts, contract, going_out, needs
from games.bots.spades.following import partner_is_sure
from games.bots.spades.nils import LARGE_CONTRACT
from games.bots.spades.playing import aim_of
from games.bots.spades.reasons import Aim, Call, Play
from games.engine.spades import NIL, TRICKS

# The margins, in points.
BARRED = 10_000.0  # more than any move can gain
STRICT = 15.0
FIRM = 6.0
USUAL = 3.0
NIL_MARGIN = 6.0
THIN_MARGIN = 1.0  # for each trick bid above Careful's count
# The margin for bidding less than Careful does, by Careful's reason.
FOR_BIDDING_LESS: dict[int, float] = {
    Call.OPPOSITE_NIL: FIRM,
    Call.OUTSCORE: STRICT,
    Call.BID_TO_SET: STRICT,
}
LAST_LAP = 200  # a side this near the target may go out on this hand


def card_faults(encoded: EncodedView, facts: Facts, usual: int, reason: int) -> list[Fault]:
    known = known_cards(encoded.rules, encoded.position, encoded.hand)
    aim = aim_of(facts, encoded.position, known)
    conventional, margin = _convention(encoded, facts, known, usual, reason, aim)
    return gravest_only(
        Fault(~conventional, margin),
        Fault(~(_thrifty(encoded, known, aim) | _equals(encoded, usual)), USUAL),
        Fault(_barred(encoded, facts, known, aim), BARRED),
    )


def _equals(encoded: EncodedView, card: int) -> Cards:
    return equal_cards(encoded.rules, encoded.position, encoded.hand, card)


def _barred(encoded: EncodedView, facts: Facts, known: KnownCards, aim: int) -> Cards:
    """Cards that take partner's sure trick, win a needed one dearly, or waste a Nil's chance."""
    position = encoded.position
    seat, winners, barred = position.seat, known.winners, 0
    if aim == Aim.NIL and position.played:
        for losers in by_suit(known.legal & ~winners):
            barred |= losers & ~_equals(encoded, highest(losers))
    if position.winner == partner(seat) and facts.bids[position.winner] != NIL:
        barred |= winners if winners != known.legal and partner_is_sure(position, known) else 0
    elif position.played == 3 and winners and aim == Aim.CONTRACT:
        barred |= winners & ~only(lowest(winners))
    return barred


def _thrifty(encoded: EncodedView, known: KnownCards, aim: int) -> Cards:
    """While the contract is open, a card that loses should be the lowest of its suit."""
    if aim != Aim.CONTRACT or not encoded.position.played:
        return known.legal
    losers = by_suit(known.legal & ~known.winners)
    return known.winners | sum(_equals(encoded, lowest(held)) for held in losers)


def _convention(
    encoded: EncodedView, facts: Facts, known: KnownCards, usual: int, reason: int, aim: int
) -> tuple[Cards, float]:
    """The cards that keep to the convention behind Careful's card, and the margin for others."""
    position, losers = encoded.position, known.legal & ~known.winners
    match reason:
        case Play.WIN_CHEAPLY | Play.THIRD_HIGH:
            margin = FIRM if aim == Aim.CONTRACT else USUAL
            return _equals(encoded, usual), margin
        case Play.COVER_LEAD_HIGH | Play.COVER_LEAD_VOID:
            return _covering_leads(encoded, known)
        case Play.COVER_OVERTAKE:
            return known.winners, STRICT
        case Play.ATTACK_DUCK:
            return losers, STRICT if _contract_at_stake(facts, position, known) else BARRED
        case Play.DUCK if aim in (Aim.SETTLED, Aim.NIL):
            return losers, FIRM
    return known.legal, 0.0


def _contract_at_stake(facts: Facts, position: Position, known: KnownCards) -> bool:
    seat = position.seat
    short, precious = needs(facts, position, seat), contract(facts, seat) >= LARGE_CONTRACT
    return short > 0 and size(known.hand) - short <= (
        3 if precious or going_out(facts, seat) else 1
    )


def _covering_leads(encoded: EncodedView, known: KnownCards) -> tuple[Cards, float]:
    """Top cards and suits that partner lacks, or else the highest card of any suit."""
    position, safe, tops = encoded.position, 0, 0
    for held in by_suit(known.legal):
        top = _equals(encoded, highest(held))
        tops |= top
        if is_void(position, known, partner(position.seat), suit_of(lowest(held))):
            safe |= held
        elif not over(known, highest(held)):
            safe |= top
    return (safe, STRICT) if safe else (tops, USUAL)


def bid_margins(facts: Facts, seat: int, hand: Cards) -> dict[int, float]:
    """The bids worth trying, with their margins. Only Careful's may take the side past 13."""
    usual, reason = choose_bid(facts, seat, hand)
    partners = facts.bids[partner(seat)]
    room = TRICKS - max(partners, 0)
    if not room:
        return {usual: 0.0}
    closing = facts.target == -NEVER or max(facts.scores) >= facts.target - LAST_LAP
    least = max(sure_tricks(hand, facts.deck & ~hand), 1 if closing else usual - 2, 1)
    most = max(usual, 1) + (4 if closing else 2)
    for_less = FOR_BIDDING_LESS.get(reason, 0.0)
    margins = {
        bid: for_less if bid < usual else THIN_MARGIN * (bid - max(usual, 1))
        for bid in range(min(least, room), min(most, room) + 1)
    }
    if usual == NIL or (
        partners != NIL and nil_chance(facts.deck, hand) > (0.05 if closing else 0.3)
    ):
        margins[NIL] = NIL_MARGIN
    return margins

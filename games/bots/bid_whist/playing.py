"""Careful's choice of card: Bid Whist's own rules, ahead of those that it shares."""

from games.bots.bid_whist.facts import Facts
from games.bots.bid_whist.reasons import BidWhistPlay
from games.bots.kernel.bits import (
    NO_CARDS,
    NONE,
    SUITLESS,
    Cards,
    above,
    at,
    highest,
    holds,
    lowest,
    size,
    suit_cards,
    suit_of,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, TrickRules, legal_cards, partner, unseen
from games.bots.whist.playing import (
    follow,
    lead_only_trumps,
    lead_side_suit,
    lowest_equal,
    opposing,
    ruffed_suits,
)
from games.bots.whist.reasons import Play


@compiled
def _still_out(rules: TrickRules, facts: Facts, position: Position, hand: Cards) -> Cards:
    out = unseen(rules, position, hand)
    if position.seat == facts.maker:
        return out & ~facts.discards
    return out & ~facts.kitty if position.seat == partner(facts.maker) else out


@compiled
def _partners_suit(rules: TrickRules, facts: Facts, position: Position, out: Cards) -> Cards:
    """The suit that partner led first, unless an opponent may trump it now."""
    lead = at(facts.first_leads, partner(position.seat))
    if lead == NONE or not holds(position.gone, lead):
        return NO_CARDS
    return suit_cards(suit_of(lead)) & ~ruffed_suits(rules, position, out)


@compiled
def _lead(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, trumps = position.seat, hand & suit_cards(rules.trump)
    against = opposing(rules, position, out)
    their_trumps = against & suit_cards(rules.trump)
    if trumps == hand:
        return lead_only_trumps(hand, against)
    if trumps and their_trumps and seat == facts.maker:
        top = highest(trumps)
        if not against & above(top):
            return top, Play.DRAW_TRUMPS.value
        if 2 * size(trumps) > size(their_trumps) + 1:
            equal = lowest_equal(top, trumps, against)
            return equal if equal != top else lowest(trumps), Play.FORCE_TRUMPS.value
    card, reason = lead_side_suit(rules, position, hand, out)
    returns = hand & _partners_suit(rules, facts, position, out)
    if returns and not (seat == facts.maker and reason == Play.CASH.value):
        top = highest(returns)
        return lowest(returns) if against & above(top) else top, BidWhistPlay.RETURN_SUIT.value
    if trumps and their_trumps and seat == partner(facts.maker):
        return highest(trumps), BidWhistPlay.TRUMP_TO_PARTNER.value
    return card, reason


@compiled
def choose_card(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards
) -> tuple[int, int]:
    if not hand & ~SUITLESS:
        return lowest(hand), BidWhistPlay.ONLY_JOKERS.value
    out = _still_out(rules, facts, position, hand)
    if position.led != NONE:
        return follow(rules, position, hand, legal_cards(rules, position, hand), out)
    card, reason = _lead(rules, facts, position, hand, out)
    return card, BidWhistPlay.SET_SUIT.value if position.played else reason

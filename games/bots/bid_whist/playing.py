"""Careful's choice of card: Bid Whist's own rules, ahead of those that it shares."""

from enum import IntEnum
from typing import NamedTuple

from games.bots.kernel.bits import (
    NONE,
    Cards,
    Four,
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
from games.bots.kernel.play import Position, Table, legal_cards, partner, unseen
from games.bots.whist.playing import (
    SUITLESS,
    Play,
    follow,
    lead_only_trumps,
    lead_side_suit,
    lowest_equal,
    opposing,
    ruffed_suits,
)


class BidWhistPlay(IntEnum):
    RETURN_SUIT = 20
    TRUMP_TO_PARTNER = 21
    ONLY_JOKERS = 22
    SET_SUIT = 23


class Terms(NamedTuple):
    maker: int
    discards: Cards  # known to the maker alone
    kitty: Cards  # if it was shown
    first_leads: Four  # by seat, the first card of a plain suit that it led, or NONE


@compiled
def _still_out(table: Table, terms: Terms, position: Position, hand: Cards) -> Cards:
    out = unseen(table, position, hand)
    if position.seat == terms.maker:
        return out & ~terms.discards
    return out & ~terms.kitty if position.seat == partner(terms.maker) else out


@compiled
def _partners_suit(table: Table, terms: Terms, position: Position, out: Cards) -> Cards:
    """The suit that partner led first, unless an opponent may trump it now."""
    lead = at(terms.first_leads, partner(position.seat))
    if lead == NONE or not holds(position.gone, lead):
        return 0
    return suit_cards(suit_of(lead)) & ~ruffed_suits(table, position, out)


@compiled
def _lead(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, trumps = position.seat, hand & suit_cards(table.trump)
    against = opposing(table, position, out)
    their_trumps = against & suit_cards(table.trump)
    if trumps == hand:
        return lead_only_trumps(hand, against)
    if trumps and their_trumps and seat == terms.maker:
        top = highest(trumps)
        if not against & above(top):
            return top, Play.DRAW_TRUMPS.value
        if 2 * size(trumps) > size(their_trumps) + 1:
            equal = lowest_equal(top, trumps, against)
            return equal if equal != top else lowest(trumps), Play.FORCE_TRUMPS.value
    card, rule = lead_side_suit(table, position, hand, out)
    returns = hand & _partners_suit(table, terms, position, out)
    if returns and not (seat == terms.maker and rule == Play.CASH.value):
        top = highest(returns)
        return lowest(returns) if against & above(top) else top, BidWhistPlay.RETURN_SUIT.value
    if trumps and their_trumps and seat == partner(terms.maker):
        return highest(trumps), BidWhistPlay.TRUMP_TO_PARTNER.value
    return card, rule


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    if not hand & ~SUITLESS:
        return lowest(hand), BidWhistPlay.ONLY_JOKERS.value
    out = _still_out(table, terms, position, hand)
    if position.led != NONE:
        return follow(table, position, hand, legal_cards(table, position, hand), out)
    card, rule = _lead(table, terms, position, hand, out)
    return card, BidWhistPlay.SET_SUIT.value if position.played else rule

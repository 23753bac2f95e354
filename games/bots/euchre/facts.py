"""Reads what Careful needs to know of a Euchre hand, beyond its cards, from a seat's view."""

from games.bots.euchre.bidding import FIRST_ROUND, Auction
from games.bots.euchre.bowers import with_trumps
from games.bots.euchre.playing import Facts
from games.bots.kernel.bits import NO_HANDS, NONE, BySeat, Cards, lowest, only, replaced
from games.bots.kernel.compiler import compiled
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.layout import bidding_layout
from games.bots.kernel.play import TrickRules, partner
from games.engine.euchre import TRICKS, makers_points, turned_up
from games.engine.state import PASS
from games.engine.view import SeatView


@compiled
def picks_up(rules: TrickRules, auction: Auction) -> bool:
    made = rules.trump != NONE
    return made and auction.passes < FIRST_ROUND and rules.sitting_out != auction.dealer


@compiled
def harmless_cards(rules: TrickRules, auction: Auction, discard: Cards) -> BySeat[Cards]:
    """What each seat has seen go where no opponent can play it.

    That is the turned-up card, unless an opponent picked it up, and for the dealer the discard.
    """
    card, dealer = with_trumps(only(auction.turned_up), rules.trump), auction.dealer
    if not picks_up(rules, auction):
        return card, card, card, card
    return replaced(replaced(NO_HANDS, partner(dealer), card), dealer, discard)


def auction_of(view: SeatView) -> Auction:
    passes = sum(call.action == PASS for call in view.calls)
    enough = view.rules.target - makers_points(TRICKS, alone=False)
    nearly_out = sum(
        1 << side for side, score in enumerate(view.standing.scores) if score >= enough
    )
    card = lowest(bidding_layout(view).bits[turned_up(view)])
    return Auction(int(view.dealer), card, passes, nearly_out)


def facts_of(view: SeatView, encoded: EncodedView) -> Facts:
    if not view.contract:
        return Facts(NONE, NO_HANDS)
    harmless = harmless_cards(encoded.rules, auction_of(view), encoded.layout.pick(view.discards))
    return Facts(int(view.contract.maker), harmless)

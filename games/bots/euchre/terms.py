"""Carries a seat's view of a Euchre hand into the kernel's terms."""

from games.bots.euchre.bowers import with_trumps
from games.bots.euchre.calling import FIRST_ROUND, Auction
from games.bots.euchre.playing import Terms
from games.bots.kernel.bits import NONE, Cards, Four, lowest, only, replaced
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Table, partner
from games.bots.layout import Scene, layout_of
from games.engine.euchre import EUCHRE, RANKS, TRICKS, makers_points, turned_up
from games.engine.state import PASS
from games.engine.tricks import Ranking
from games.engine.view import SeatView

PLAIN = layout_of(EUCHRE.deck, Ranking.of(EUCHRE.deck, RANKS, None))


@compiled
def picks_up(table: Table, auction: Auction) -> bool:
    made = table.trump != NONE
    return made and auction.passes < FIRST_ROUND and table.sitting_out != auction.dealer


@compiled
def harmless_cards(table: Table, auction: Auction, discard: Cards) -> Four:
    """The turned-up card, unless an opponent has it; and to the dealer, the discard."""
    card, dealer = with_trumps(only(auction.turned_up), table.trump), auction.dealer
    if not picks_up(table, auction):
        return card, card, card, card
    return replaced(replaced((0, 0, 0, 0), partner(dealer), card), dealer, discard)


def auction_of(view: SeatView) -> Auction:
    passes = sum(call.action == PASS for call in view.calls)
    enough = EUCHRE.target - makers_points(TRICKS, alone=False)
    nearly_out = sum(
        1 << side for side, score in enumerate(view.standing.scores) if score >= enough
    )
    return Auction(int(view.dealer), lowest(PLAIN.bits[turned_up(view)]), passes, nearly_out)


def terms_of(view: SeatView, scene: Scene) -> Terms:
    if not view.contract:
        return Terms(NONE, (0, 0, 0, 0))
    harmless = harmless_cards(scene.table, auction_of(view), scene.layout.pick(view.discards))
    return Terms(int(view.contract.maker), harmless)

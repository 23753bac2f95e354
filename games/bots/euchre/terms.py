"""Carries a seat's view of a Euchre hand into the kernel's terms."""

from games.bots.euchre.calling import Auction
from games.bots.euchre.playing import Terms
from games.bots.euchre.search import harmless_cards
from games.bots.kernel.bits import NONE, lowest
from games.bots.layout import Scene, layout_of
from games.engine.euchre import EUCHRE, RANKS, TRICKS, makers_points, turned_up
from games.engine.state import PASS, SeatView
from games.engine.tricks import Ranking

PLAIN = layout_of(EUCHRE.deck, Ranking.of(EUCHRE.deck, RANKS, None))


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

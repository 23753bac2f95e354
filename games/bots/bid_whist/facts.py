"""What Careful needs to know of a Bid Whist hand beyond its cards."""

from typing import NamedTuple

from games.bots.kernel.bits import NONE, BySeat, Cards, by_seat, lowest
from games.bots.kernel.encoding import EncodedView
from games.engine.view import SeatView


class Facts(NamedTuple):
    maker: int  # NONE until there is a contract
    discards: Cards  # known to the maker alone
    kitty: Cards  # empty unless it was seen
    first_leads: BySeat[int]  # the first card of a plain suit that each seat led, or NONE


def facts_of(view: SeatView, encoded: EncodedView) -> Facts:
    layout, ranking, leads = encoded.layout, view.ranking, [NONE] * 4
    for trick in reversed(view.tricks):
        seat, card = trick.plays[0]
        if ranking.suit[card] not in (None, ranking.trump):
            leads[seat] = lowest(layout.bits[card])
    maker = int(view.contract.maker) if view.contract else NONE
    discards, kitty = layout.pick(view.discards), layout.pick(view.kitty)
    return Facts(maker, discards, kitty, by_seat(leads))

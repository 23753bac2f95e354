"""Turns a seat's view into what the kernel takes. Nothing else ever reaches a computer player."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from games.bots.kernel.bits import (
    NO_CARDS,
    NO_HANDS,
    NONE,
    PILES,
    REST,
    Cards,
    lowest,
    only,
    size,
    suit_cards,
)
from games.bots.kernel.counting import PLAIN_WAY
from games.bots.kernel.layout import Layout
from games.bots.kernel.net import MARGIN, MOVE, RATING, blank_sheets
from games.bots.kernel.play import opening
from games.bots.kernel.playouts import first_opinion
from games.bots.kernel.records import packed
from games.bots.kernel.sampling import Knowledge
from games.bots.kernel.stage import DECK, outlook, rules_of
from games.bots.kernel.wide import store, wide_array
from games.bots.model import Model
from games.engine.cards import Card
from games.engine.seats import SEATS
from games.engine.state import CALLING, Phase
from games.engine.view import SeatView

_BEFORE_PLAY = opening(NONE), NO_CARDS, NO_HANDS


class Reading:
    """One seat's view. Its sets of cards are laid out for the contract, once there is one."""

    def __init__(self, model: Model[Any], view: SeatView) -> None:
        self.model, self.view, self.kit = model, view, model.kit(view.rules)
        self.seat, self.grain = int(view.seat), model.grain(view.rules)
        self.auction: Any = model.replayed(view)
        self.layout: Layout = self.kit.layouts[self.auction.way]
        self.stage = model.stage(self.kit)
        self.stage.trump, self.stage.sitting_out = self.layout.trump, self.auction.sitting_out
        store(self.stage.sets, DECK, self.layout.deck)
        if view.phase is Phase.PLAY:
            model.set_goals(self.auction, self.stage)
        self.rules, self.trumps = rules_of(self.stage), suit_cards(self.layout.trump)
        self._place_cards()
        self.auctions, self.stages = packed(self.auction), packed(self.stage)
        self.position, self.out, self.may_hold = (
            outlook(self.stages, self.plays) if view.phase is Phase.PLAY else _BEFORE_PLAY
        )
        calling = view.phase in CALLING
        # The seat's cards as they rank while the hand is bid.
        self.plain_hand = self.kit.layouts[PLAIN_WAY].pick(view.cards) if calling else 0
        self.rated_calls = self._rate_calls() if calling and len(view.legal) > 1 else {}

    def bit(self, card: Card) -> int:
        """The bit of a card that the seat holds."""
        return lowest(self.layout.bits[card] & self.hand)

    def knowledge(self) -> Knowledge:
        view, known, hidden = self.view, self._known, self._hidden
        missing = [view.counts[seat] - size(known[seat] & ~self.position.gone) for seat in SEATS]
        missing.append(size(hidden) - sum(missing))
        possible = [
            hidden & ~self.position.lacks[seat] & ~(self._kitty * (seat != view.picked_up_by))
            for seat in SEATS
        ]
        possible = [cards * (n > 0) for cards, n in zip((*possible, hidden), missing, strict=True)]
        return Knowledge(wide_array(known), wide_array(possible), np.array(missing))

    def _rate_calls(self) -> dict[str, tuple[int, int]]:
        """The rating and the margin of each call that the conventions allow, the best first."""
        sheets, lines, kit = blank_sheets(1), np.empty(1, np.int64), self.kit
        hands = wide_array([self.plain_hand])
        self.model.auctioneer.rate(
            kit.tables, kit.weights.calls, self.auctions, hands, sheets, lines
        )
        actions = {self.model.call_of(self.auction, action): action for action in self.view.legal}
        rows = sorted(sheets[0, : lines[0]].tolist(), key=lambda row: -row[RATING])
        return {actions[row[MOVE]]: (row[RATING], row[MARGIN]) for row in rows}

    def rated_cards(self) -> dict[int, int]:
        """The rating of the lowest of each group of equal legal cards."""
        sheet = blank_sheets()
        lines = first_opinion(self.kit.weights.cards, self.stages, self.plays, sheet)
        return dict(sheet[:lines, [MOVE, RATING]].tolist())

    def spares(self, chosen: Cards = 0, more: int = 0) -> list[int]:
        """Careful's discards or passes, in order, beyond any that are already chosen.

        With `more`, it goes on to the cards that it would part with next.
        """
        view, auctions, found = self.view, self.auctions.copy(), []
        dues, sent = auctions["dues"][0], self._given
        giving = int(np.flatnonzero(dues)[0])
        for _ in range(view.due + more - size(chosen)):
            dues[giving] = max(view.due - size(chosen), 1)
            asked = auctions, self.seat, self.hand & ~chosen, sent | chosen
            found.append(self.model.auctioneer.next_spare(self.kit.tables, *asked))
            chosen |= only(found[-1])
        return found

    def _with_partner(self) -> Iterable[Card]:
        """The cards that this seat passed, less any that may have come back."""
        view = self.view
        if not view.passed:
            return ()
        passed_first = self.auction.givers.index(self.seat) % 2 == 0
        return (Counter(view.passed) - Counter(view.received if passed_first else ())).elements()

    def _place_cards(self) -> None:
        """Gives a bit to every card that the seat has seen, in its hand or in the tricks."""
        view, layout, stage, mate = self.view, self.layout, self.stage, self.view.seat.partner
        known, hidden = [0] * PILES, layout.deck
        for seat in SEATS:
            if view.shown[seat]:
                known[seat] = layout.pick(view.shown[seat], hidden)
                hidden &= ~known[seat]
                store(stage.shown, seat, known[seat])
        self._given = layout.pick(self._with_partner(), known[mate], hidden)
        known[mate] |= self._given
        hidden &= ~self._given
        gone, plays = 0, []
        for seat, card in view.plays:
            # A card that a seat is known to hold is taken to be the copy that it plays.
            plays.append(
                lowest(layout.bits[card] & known[seat] & ~gone or layout.bits[card] & hidden)
            )
            gone |= (played := 1 << plays[-1])
            known[seat] |= played
            hidden &= ~played
        self.plays = np.array(plays, np.int64)
        self.hand = layout.pick(view.cards, known[view.seat] & ~gone, hidden)
        self._kitty, known[REST] = layout.pick(view.kitty), layout.pick(view.discards, hidden)
        known[view.seat] |= self.hand
        store(stage.dead, self.seat, known[REST])
        if view.picked_up_by is None:
            known[REST] |= self._kitty
            for seat in SEATS if self._kitty else ():
                store(stage.dead, seat, self._kitty)
        elif self.auction.kitty_shown:
            store(stage.shown, view.picked_up_by, self._kitty)
        store(stage.given, self.seat, self._given)
        store(stage.hands, self.seat, known[view.seat])
        store(stage.hands, REST, known[REST])
        self._known, self._hidden = known, hidden & ~self.hand & ~known[REST]

"""A game as the kernel sees it. Playing and training both go through this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple

from games.bots.kernel.auction import Auctioneer, Game
from games.bots.kernel.bits import NONE, Cards, Ints, lowest
from games.bots.kernel.counting import PLAIN_WAY, Tables, tables_of
from games.bots.kernel.layout import Layout, layout_of
from games.bots.kernel.play import MUST_BEAT
from games.bots.kernel.records import Records
from games.bots.kernel.sampling import Sampler
from games.bots.kernel.stage import COUNTING, Stage
from games.bots.kernel.wide import store
from games.bots.value.worth import Scored, Tempo, Worth
from games.bots.weights import Weights, weights_for
from games.engine.rules import Rules
from games.engine.scores import Standing
from games.engine.seats import Seat
from games.engine.state import Contract, Phase, Public
from games.engine.view import SpectatorView


class Kit(NamedTuple):
    """All that is worked out once for a set of rules."""

    rules: Rules
    layouts: tuple[Layout, ...]  # by way
    weights: Weights
    tables: Tables
    tempo: Tempo
    counting: Cards  # the cards that are worth a point each


class Model(ABC, Generic[Game]):
    auctioneer: Auctioneer[Game]
    sampler: Sampler[Game]
    counters = ""  # the ranks that are worth a point each in a trick
    signals = False  # whether a first discard tells partner of a suit that is not guarded
    effort = 1.0  # scales the work of Expert's search
    decisive: tuple[str, ...] = ()  # the options that change what a hand is worth
    # A contract for each way of ranking the cards. None stands for the plain way.
    ways: tuple[Contract | None, ...] = (None,)

    @abstractmethod
    def grain(self, rules: Rules) -> float:
        """The least difference in points that is worth a thought, about 1% of a hand's swing."""

    @abstractmethod
    def opening(self, rules: Rules, common: dict[str, Any]) -> Game:
        """The auction before the first call, given the fields that every game has."""

    @abstractmethod
    def call_of(self, auction: Game, action: str) -> int:
        """The number that compiled code has for a legal call."""

    @abstractmethod
    def set_goals(self, auction: Game, stage: Stage) -> None:
        """Sets the leader, the stances and the goals, as `begin_play` does."""

    @abstractmethod
    def score(self, rules: Rules, auctions: Records, endings: Ints) -> Scored:
        """The engine's scoring, for many hands at once."""

    @abstractmethod
    def worth(self, kit: Kit, auctions: Records, scored: Scored) -> Worth: ...

    def own_table(self, rules: Rules, weights: Weights) -> Ints:
        return weights.risks

    def read_shown(self, auction: Game, hand: Public, rules: Rules) -> None:
        """Notes whatever the seats have laid down."""
        return

    # What training needs.

    def calls_for(self, auctions: Records, ways: Ints) -> Sequence[Ints]:
        """Calls that give the first seat a modest contract in these ways, or none in Spades."""
        return ()

    @abstractmethod
    def counted(
        self, kit: Kit, auctions: Records, endings: Ints, dealt: Ints
    ) -> tuple[Ints, Ints, Ints]:
        """What the first seat's two counts should have been, and whether each hand tells."""

    # What is the same in every game.

    def kit(self, rules: Rules) -> Kit:
        return _usual_kit(self, rules)

    def kit_with(self, rules: Rules, weights: Weights) -> Kit:
        layouts = tuple(layout_of(rules.deck, rules.ranking(_under(way))) for way in self.ways)
        tables = tables_of(layouts, weights.counts, self.own_table(rules, weights))
        plain = layouts[PLAIN_WAY].bits
        counting = sum(bits for card, bits in plain.items() if card[0] in self.counters)
        return Kit(rules, layouts, weights, tables, Tempo(weights.outcomes), counting)

    def auction(self, rules: Rules, dealer: Seat, standing: Standing, turned_up: int) -> Game:
        scores, bags, hands_left = standing
        common = {"dealer": int(dealer), "seat": int(dealer.left), "turned_up": turned_up}
        # A Challenge has no target, and is bid as if the match had a long way to go.
        target = rules.target if hands_left is None else rules.target + max(map(abs, scores))
        common |= {
            "target": min(target, 10**9),
            "hands_left": NONE if hands_left is None else hands_left,
        }
        # A record may give any score, and one this far out decides a match as surely.
        limited = [min(max(score, -(10**9)), 10**9) for score in scores]
        return self.opening(rules, {**common, "scores": limited, "bags": list(bags)})

    def replayed(self, view: SpectatorView) -> Game:
        """The auction as it stands, with any cards that are still to be discarded or passed."""
        plain = self.kit(view.rules).layouts[PLAIN_WAY]
        turned_up = lowest(plain.bits[view.turned_up]) if view.turned_up else NONE
        auction = self.auction(view.rules, view.dealer, view.standing, turned_up)
        for call in view.calls:
            self.auctioneer.make_call(auction, self.call_of(auction, call.action))
        self.read_shown(auction, view, view.rules)
        done = len(auction.dues) if view.phase is Phase.PLAY else len(view.passes)
        auction.dues[:done] = [0] * done
        if view.due:
            auction.dues[done] = view.due
        return auction

    def stage(self, kit: Kit) -> Stage:
        """A stage with nothing on it but the rules."""
        rules, layout = kit.rules, kit.layouts[PLAIN_WAY]
        stage = Stage(layout.copies, MUST_BEAT.index(rules.must_beat), int(rules.break_spades))
        store(stage.sets, COUNTING, kit.counting)
        return stage


@lru_cache(maxsize=256)
def _usual_kit(model: Model[Any], rules: Rules) -> Kit:
    return model.kit_with(rules, weights_for(rules, model.decisive))


def _under(contract: Contract | None) -> Public:
    return Public(
        dealer=Seat.S, standing=Standing(), phase=Phase.BID, to_act=None, contract=contract
    )

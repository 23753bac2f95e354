"""The viewer's hand, in rows. Each card keeps the place that it had when play began."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from games.display.order import by_suit
from games.display.pieces import HeldCard, Use
from games.engine.cards import Card
from games.engine.state import Phase
from games.engine.tricks import Ranking
from games.engine.view import SeatView

LONGEST_ROW = 8  # which leaves each card a strip of 40 px on a phone of 360


def rows_of(
    view: SeatView,
    *,
    high_first: bool,
    prefix: str,
    use: Use,
    marked: Sequence[str],
    ticks_marked: bool,
    focus: str,
) -> list[tuple[HeldCard | None, ...]]:
    """None stands where a card has been played. A wide screen joins the rows into one."""
    played = [card for seat, card in view.plays if seat == view.seat]
    ranking, legal, held = view.ranking, view.legal, list(view.cards)
    places = _places(tuple(sorted(held + played)), ranking, high_first)
    in_order = [card for row in places for card in row if card in held]
    choices = (*marked, *(card for card in in_order if card in legal), *in_order)
    focused = next(filter(held.count, choices), None)
    received = view.kitty or (view.turned_up,) if view.phase is Phase.DISCARD else ()
    drawn: set[Card] = set()

    def at(card: Card) -> HeldCard | None:
        if card not in held:
            return None
        held.remove(card)
        first, suit = card not in drawn, ranking.suit[card]
        drawn.add(card)
        chosen = first and card in marked
        ticked = chosen and use == "tick" and ticks_marked
        return HeldCard(
            card,
            f"{prefix}-{card}" if first else f"{prefix}-{card}-twin",
            "barred" if use == "play" and card not in legal else use,
            None if suit == card[1] else suit,
            card in received,
            chosen and not ticked,
            ticked,
            focus if first and card == focused else "",
        )

    return [tuple(map(at, row)) for row in places]


@lru_cache(maxsize=1024)
def _places(cards: tuple[Card, ...], ranking: Ranking, high_first: bool) -> list[list[Card]]:
    suits = by_suit(cards, ranking, high_first).values()
    ordered = [card for suit in suits for card in suit]
    return [ordered[start:end] for start, end in row_spans(tuple(map(len, suits)))]


@lru_cache(maxsize=1024)
def row_spans(suit_lengths: tuple[int, ...]) -> list[tuple[int, int]]:
    """Where each row starts and ends: as few rows as fit, between suits, and then even."""
    total, suit_ends = sum(suit_lengths), set(accumulate(suit_lengths))

    def faults(spans: list[tuple[int, int]]) -> tuple[bool, int, list[int]]:
        lengths = sorted((end - start for start, end in spans), reverse=True)
        return lengths[0] > LONGEST_ROW, sum(end not in suit_ends for _, end in spans), lengths

    cuts = combinations(range(1, total), max(total - 1, 0) // LONGEST_ROW)
    return min((list(pairwise((0, *cut, total))) for cut in cuts), key=faults)

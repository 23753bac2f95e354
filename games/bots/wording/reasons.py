"""A reason is declared once, as an id that compiled code can return and a sentence to say."""

import zlib
from enum import IntEnum
from typing import Self

from games.engine.cards import SUIT_NAMES, Card, card_name
from games.engine.view import SeatView

ONLY_CARD = "Played the only card that I could."

_REASONS: dict[int, "Reason"] = {}


class Reason(IntEnum):
    """Each member is written as its sentence, in the first person and the past tense.

    Downtown the low cards win, so a sentence that says "low" or "high" of a card needs a second
    one for downtown, which says "weakest" or "best".
    """

    sentence: str
    downtown_sentence: str

    def __new__(cls, sentence: str, downtown_sentence: str = "") -> Self:
        # Cached machine code holds the ids, so they must not depend on the order of imports.
        number = zlib.crc32(f"{cls.__name__} {sentence}".encode()) >> 1
        reason = int.__new__(cls, number)
        reason._value_, reason.sentence = number, sentence
        reason.downtown_sentence = downtown_sentence or sentence
        known = _REASONS.setdefault(number, reason)
        assert (known.sentence, known.downtown_sentence) == (sentence, reason.downtown_sentence)
        return reason


def sentence_of(reason: int, **blanks: object) -> str:
    """The sentence for a reason's id, with its blanks filled in."""
    return _REASONS[reason].sentence.format(**blanks)


def card_sentence(view: SeatView, card: Card, reason: int, **blanks: object) -> str:
    """The same for a card, which fills {card} and {suit}, and in a trick {best} and {winner}."""
    ranking, known = view.ranking, _REASONS[reason]
    filled = {"card": card_name(card), "suit": SUIT_NAMES.get(ranking.suit[card] or "")}
    if view.trick:
        best = ranking.winning(view.trick)
        filled |= {"best": card_name(best.action), "winner": best.seat.title}
    downtown = view.contract is not None and view.contract.downtown
    return (known.downtown_sentence if downtown else known.sentence).format_map(filled | blanks)

"""Template tags for cards, icons and figures. They are built in to every template."""

from collections.abc import Sequence
from functools import cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.display import narration
from games.engine.cards import JOKERS, SUIT_NAMES, SUITS_BY_NAME, Card, card_name, rank_name
from games.engine.seats import Seat

register = template.Library()


def _tint(card: Card) -> str:
    return f"joker-{card[0]}" if card in JOKERS else f"suit-{card[1]}"


@register.filter
@cache
def face(card: Card) -> SafeString:
    """A card's picture, for use inside something that names it."""
    return format_html(
        '<svg class="face {}" viewBox="0 0 100 140" aria-hidden="true"><use href="{}#{}"/></svg>',
        _tint(card),
        static("img/deck.svg"),
        card,
    )


@register.filter
@cache
def card(card: Card) -> SafeString:
    label = card_name(card).capitalize()
    return format_html(
        '<span class="card" data-card="{}" role="img" aria-label="{}">{}</span>',
        card,
        label,
        face(card),
    )


@register.filter
@cache
def chip(card: Card) -> SafeString:
    """A card cut down to its index, for lists."""
    return format_html(
        '<span class="chip {}" data-card="{}" role="img" aria-label="{}">'
        '<svg viewBox="0 2 30 56" aria-hidden="true"><use href="{}#index-{}"/></svg></span>',
        _tint(card),
        card,
        card_name(card).capitalize(),
        static("img/deck.svg"),
        card,
    )


@register.filter
def chips(cards: Sequence[Card]) -> SafeString:
    return format_html('<span class="chips">{}</span>', SafeString("".join(map(chip, cards))))


@register.filter
@cache
def pip(suit: str) -> SafeString:
    """A suit's symbol, from its letter or its name."""
    suit = SUITS_BY_NAME.get(suit, suit)
    return format_html(
        '<svg class="pip suit-{}" viewBox="-50 -50 100 100" aria-hidden="true">'
        '<use href="{}#{}"/></svg>',
        suit,
        static("img/deck.svg"),
        suit,
    )


@register.filter
@cache
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )


@register.filter
@cache
def backs(count: int) -> SafeString:
    return SafeString("<i></i>" * count)


@register.filter
def suit_name(suit: str) -> str:
    return SUIT_NAMES[suit]


@register.filter
def rank(card: Card) -> str:
    return rank_name(card)


@register.filter
def who(seat: int) -> str:
    return narration.who(Seat(seat))


@register.filter
def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


@register.filter
def clock(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"

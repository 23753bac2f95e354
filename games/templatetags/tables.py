"""Draws the table. It is drawn at every move, so its templates are Jinja, which compiles them."""

from functools import cache
from typing import Any

import jinja2
from django import template
from django.conf import settings
from django.template.defaultfilters import pluralize, yesno
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from games.display.pieces import HeldCard
from games.display.table import Table
from games.models import Match
from games.templatetags import cards, controls

register = template.Library()


@register.simple_tag(takes_context=True)
def table(context: template.Context, t: Table, live: Match | None = None) -> SafeString:
    return jinja(context, t.template, t=t, live=live, places=context.get("places"))


@register.simple_tag(takes_context=True)
def jinja(context: template.Context, name: str, **values: Any) -> SafeString:
    """Includes one of the table's templates in a page. It gets these values, and the request."""
    return _rendered(name, request=context["request"], **values)


def _rendered(name: str, **values: Any) -> SafeString:
    return SafeString(_environment().get_template(name).render(values))


@cache
def _slot(held: HeldCard) -> SafeString:
    """A card in the hand. There are only so many, and they are most of a table's markup."""
    return _rendered("table/slot.jinja", held=held)


def _url(name: str, *args: object) -> str:
    return reverse(name, args=args)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(settings.ASSETS / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=settings.DEBUG,
    )
    environment.filters.update(
        cards.register.filters, slot=_slot, capfirst=capfirst, pluralize=pluralize, yesno=yesno
    )
    # Jinja's own are left out, since it copies them all for every block in a loop.
    environment.globals = {
        "url": _url,
        "opens": controls.opens,
        "SWAPS_TABLE": controls.SWAPS_TABLE,
        "TURNS_PAGE": controls.TURNS_PAGE,
    }
    return environment

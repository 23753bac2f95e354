"""Template tags for the controls that htmx enhances. Each works as plain HTML too."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.templatetags.cards import icon

register = template.Library()

# The lock sits outside the table, so a second click is dropped even across a swap.
SWAPS_TABLE = SafeString('hx-target="#table" hx-swap="outerHTML" hx-sync="#room:drop"')
_OPENS_PANEL = SafeString('hx-target="#panel-body" hx-sync="#panel-body:replace"')
TURNS_PAGE = SafeString('hx-target="closest .panel-body" hx-sync="closest .panel-body:replace"')


@register.simple_tag
def opens(url: str) -> SafeString:
    """The attributes of a link that opens a panel."""
    return format_html('href="{0}" hx-get="{0}" {1}', url, _OPENS_PANEL)


@register.simple_tag
def turns(*parts: object) -> SafeString:
    """The attributes of a link from one page of a panel to another. Its address comes in parts."""
    return format_html('href="{0}" hx-get="{0}" {1}', "".join(map(str, parts)), TURNS_PAGE)


@register.simple_block_tag
def tool(content: SafeString, url: str, name: str) -> SafeString:
    """A toolbar button that opens a panel."""
    return format_html(
        '<form action="{0}" hx-get="{0}" {1}><button class="tool" id="open-{2}">'
        "{3}<span>{4}</span></button></form>",
        url,
        _OPENS_PANEL,
        name,
        icon(name),
        content,
    )

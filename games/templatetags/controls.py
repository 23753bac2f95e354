"""Template tags for the controls that htmx enhances. Each works as plain HTML too."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.display.table import Form
from games.templatetags.cards import icon

register = template.Library()

# The lock sits outside the table, so a second click is dropped even across a swap.
_SWAPS_TABLE = SafeString('hx-target="#table" hx-swap="outerHTML" hx-sync="#room:drop"')
_OPENS_PANEL = SafeString('hx-target="#panel-body" hx-sync="#panel-body:replace"')
_TURNS_PAGE = SafeString('hx-target="closest .panel-body" hx-sync="closest .panel-body:replace"')


@register.simple_block_tag
def moveform(content: SafeString, form: Form | None, css: str) -> SafeString:
    """Wraps controls that make a move. On a table that is only watched, they do nothing."""
    if form is None:
        return format_html('<div class="{}" inert>{}</div>', css, content)
    return format_html(
        '<form class="{0}" method="{1}" action="{2}" hx-{1}="{2}" {3} '
        'autocomplete="off">{4}{5}</form>',
        css,
        form.method,
        form.url,
        _SWAPS_TABLE if form.method == "post" else _TURNS_PAGE,
        format_html_join("", '<input type="hidden" name="{}" value="{}">', form.fields.items()),
        content,
    )


@register.simple_tag
def opens(url: str) -> SafeString:
    """The attributes of a link that opens a panel."""
    return format_html('href="{0}" hx-get="{0}" {1}', url, _OPENS_PANEL)


@register.simple_tag
def turns(*parts: object) -> SafeString:
    """The attributes of a link from one page of a panel to another. Its address comes in parts."""
    return format_html('href="{0}" hx-get="{0}" {1}', "".join(map(str, parts)), _TURNS_PAGE)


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

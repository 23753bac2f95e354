from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from games.players import devices
from games.views.browser import Request
from games.views.shared import BadChoice, back_of, page

_SWITCHES = ("music", "effects", "reduced_motion", "auto_play", "four_colours")
_CHOICES = ("pace", "tricks", "order")


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: Request) -> HttpResponse:
    current = request.browser.preferences
    if request.method != "POST":
        # Without JavaScript, a refused move leaves the table at the address that was posted to.
        back = back_of(request, request.headers.get("Referer")).removesuffix("move/")
        return page(request, "panels/settings.html", settings=current, back=back)
    chosen: dict[str, object] = {name: name in request.POST for name in _SWITCHES}
    chosen |= {name: request.POST[name] for name in _CHOICES if name in request.POST}
    # Reduced motion goes on following the system until it is switched against it.
    follows = chosen["reduced_motion"] == bool(request.POST.get("system_reduces_motion"))
    if current.reduced_motion is None and follows:
        del chosen["reduced_motion"]
    changes = {name: value for name, value in chosen.items() if value != getattr(current, name)}
    try:
        devices.change_settings(request.browser, changes)
    except ValueError:
        raise BadChoice("One of those settings is not on offer.") from None
    if request.htmx:
        saved = HttpResponse(status=204)
        redraw = changes.keys() & {*_CHOICES, "auto_play"}
        return trigger_client_event(saved, "table-settings") if redraw else saved
    return redirect(back_of(request, request.POST.get("back")))

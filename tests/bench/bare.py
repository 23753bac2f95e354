"""The site's settings, plus the bare view that a move is measured against."""

from django.http import HttpResponse
from django.template import engines
from django.urls import include, path
from django.utils.functional import SimpleLazyObject

from cardsite.settings import *  # noqa: F403

ROOT_URLCONF = __name__
PAGE = "".join(f"<p>Line {n} of a page that has little to work out.</p>" for n in range(120))
TEMPLATE = SimpleLazyObject(lambda: engines["django"].from_string("<h1>{{ row }}</h1>" + PAGE))


def bare(request):
    """Reads a row, writes a row, and renders 6 KB."""
    from games.models import Player

    row = Player.objects.get(pk=1)
    row.name = request.POST["name"]
    row.save(update_fields=["name"])
    return HttpResponse(TEMPLATE.render({"row": row}, request))


urlpatterns = SimpleLazyObject(lambda: [path("bare/", bare), path("", include("cardsite.urls"))])

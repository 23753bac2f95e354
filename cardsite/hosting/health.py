from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.models import Player


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Reads a real table. If that fails, the guard answers 503."""
    Player.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")

"""A player's game, measured without luck."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from games.coaching import latest
from games.coaching.progress import ENOUGH, WINDOW, Progress, yardsticks
from games.display.progress_chart import progress_chart
from games.players import queues
from games.registry import GAMES
from games.views.browser import Request
from games.views.pages import page

REDRAWN_EVERY = 10  # hands; figures that changed at every hand could not be read


@require_safe
def show(request: Request, slug: str) -> HttpResponse:
    """It grades nothing itself."""
    progress = Progress.of(request.browser.player, slug)
    return _draw(request, "coaching/progress.jinja", slug, progress)


@require_safe
def grade(request: Request, slug: str) -> HttpResponse:
    """Grades one more hand. It is asked again until none is left."""
    progress = Progress.of(request.browser.player, slug)
    with queues.coachs_turn() as free:
        if free and progress.ungraded:
            latest.grade(progress.ungraded[0])
            progress = Progress.of(request.browser.player, slug)
    left = len(progress.ungraded)
    if not (left or request.htmx):
        return redirect("progress", slug)
    redraws = not left or (free and left % REDRAWN_EVERY == 0)
    template = "coaching/graded.jinja" if request.htmx else "coaching/grading.jinja"
    return _draw(request, template, slug, progress, free=free, redraws=redraws)


def _draw(
    request: Request,
    template: str,
    slug: str,
    progress: Progress,
    free: bool = True,
    redraws: bool = False,
) -> HttpResponse:
    levels = yardsticks(slug)
    return page(
        request,
        template,
        game=GAMES[slug],
        progress=progress,
        yardsticks=levels,
        chart=None if progress.wanted else progress_chart(progress.losses, levels),
        window=WINDOW,
        enough=ENOUGH,
        free=free,
        redraws=redraws,
    )

"""Reads what a player chose from a form or an address."""

from games.bots.bot import Level
from games.engine.options import OptionError
from games.engine.seats import Seat
from games.models import Kind
from games.play.matches import Setup
from games.registry import Game
from games.views.browser import Request
from games.views.problems import BadChoice


def chosen_level(request: Request) -> Level:
    try:
        return Level(request.POST.get("opponents", Level.CAREFUL).lower())
    except ValueError:
        raise BadChoice(f"Choose the opponents from {', '.join(Level)}.") from None


def is_ticked(request: Request, name: str) -> bool:
    value = request.POST.get(name, "false")
    if value not in ("true", "false"):
        raise BadChoice(f'The choice "{name}" must be true or false.')
    return value == "true"


def seat_named(name: str) -> Seat:
    if name not in Seat.__members__:
        raise BadChoice("Choose a seat from S, W, N and E.")
    return Seat[name]


def chosen_setup(request: Request, game: Game) -> Setup:
    """An option that the form leaves out has its default."""
    given = {name: str(request.POST[name]) for name in game.rules.options() if name in request.POST}
    kind = Kind.PRACTICE if is_ticked(request, "practice") else Kind.ORDINARY
    try:
        return Setup(game.rules.with_spelled_options(given), chosen_level(request), kind=kind)
    except OptionError as error:
        raise BadChoice(str(error)) from None


def number_in(request: Request, name: str, low: int, high: int) -> int:
    """A number from the query, brought within bounds."""
    text = request.GET.get(name, "")
    return min(max(int(text), low), high) if text.isdecimal() and len(text) < 10 else low

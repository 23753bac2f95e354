"""An operator, and results for them to look after."""

from django.contrib.auth.models import Permission, User

from games.bots.bot import Level
from games.challenge import leaderboard, sittings
from games.models import Result, Status
from games.players import names
from games.players.devices import Browser
from games.players.tokens import new_token
from tests.matches import viewer_at
from tests.visitor import Visitor

PASSWORD = "a long and unusual phrase"


def make_operator():
    return User.objects.create_superuser("operator", password=PASSWORD)


class Operator(Visitor):
    def __init__(self, *permissions):
        """With no permissions named, a superuser."""
        super().__init__(HTTP_USER_AGENT="A test")
        if permissions:
            user = User.objects.create_user("assistant", is_staff=True)
            user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        else:
            user = make_operator()
        self.client.force_login(user, "django.contrib.auth.backends.ModelBackend")

    def act(self, model, action, *rows):
        chosen = [row.pk for row in rows]
        return self.post(f"/admin/games/{model}/", action=action, _selected_action=chosen)

    def rows(self, path):
        rows = self.get(path).select("#result_list tbody tr")
        return [" ".join(row.get_text(" ").split()) for row in rows]


def ranked_result(deal, name, score):
    """A new player's result, entered without playing its four hands."""
    browser = Browser(new_token())
    names.rename(browser, name)
    match = sittings.start(browser, deal, Level.CAREFUL, new_token()).match
    match.status, match.ns_score, match.ew_score = Status.FINISHED, score, 100
    match.save()
    leaderboard.enter(viewer_at(match).own)
    return Result.objects.get(sitting=match.pk)

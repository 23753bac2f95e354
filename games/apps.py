from django.apps import AppConfig
from django.db.models.signals import post_delete


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.challenge import leaderboard

        post_delete.connect(leaderboard.uncount_deleted, sender="games.Result")

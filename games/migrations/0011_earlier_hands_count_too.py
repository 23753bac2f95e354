"""Lets the hands that were played before there was a progress page count on it.

It is a migration of its own because PostgreSQL cannot change rows and columns in one transaction.
"""

from django.db import migrations

NAME_THE_GAMES = """
    UPDATE games_participant SET (game, last_hand_at) =
        (SELECT m.game, m.updated FROM games_match m WHERE m.id = games_participant.match_id)
    WHERE match_id IN (SELECT id FROM games_match WHERE finished_hands > 0)
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0010_progress_and_puzzles")]

    operations = [migrations.RunSQL(NAME_THE_GAMES, migrations.RunSQL.noop)]

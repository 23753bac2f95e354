"""Every match stored so far has one person, who sits South.

It is a migration of its own because PostgreSQL cannot change rows and columns in one transaction,
and it is SQL so that a site with a million hands does not load them.
"""

from django.db import migrations

SEAT_THE_PLAYERS = """
    INSERT INTO games_participant
        (match_id, seat_name, player_id, moved, contracts, contracts_made, nils, nils_made, bags)
    SELECT m.id, 'S', m.player_id, m.moved,
        COUNT(h.made), COUNT(CASE WHEN h.made THEN 1 END),
        COALESCE(SUM(h.nils), 0), COALESCE(SUM(h.nils_made), 0), COALESCE(SUM(h.bags), 0)
    FROM games_match m LEFT JOIN games_playedhand h ON h.match_id = m.id
    GROUP BY m.id, m.player_id, m.moved
"""
NAME_THE_KINDS_AND_WINNERS = """
    UPDATE games_match SET
        kind = CASE WHEN is_challenge THEN 'challenge' ELSE 'ordinary' END,
        winner = CASE outcome WHEN 'won' THEN 'NS' WHEN 'lost' THEN 'EW' ELSE '' END
"""


class Migration(migrations.Migration):
    dependencies = [("games", "0003_seats_and_options")]

    operations = [migrations.RunSQL([SEAT_THE_PLAYERS, NAME_THE_KINDS_AND_WINNERS])]

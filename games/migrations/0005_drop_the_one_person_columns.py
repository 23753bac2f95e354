"""Drops what the seats now hold, and the coach's grades, which are made again when asked for."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_seat_each_player_south")]

    operations = [
        migrations.RemoveIndex("match", "last_played"),
        *(
            migrations.RemoveField("match", name)
            for name in ("player", "is_challenge", "outcome", "moved")
        ),
        *(
            migrations.RemoveField("playedhand", name)
            for name in ("grades", "made", "nils", "nils_made", "bags")
        ),
        migrations.AddField(
            "match",
            "players",
            models.ManyToManyField(
                related_name="matches", through="games.Participant", to="games.player"
            ),
        ),
        migrations.AddIndex(
            "match",
            models.Index(
                fields=["updated", "game", "kind", "status", "opponents"], name="last_played"
            ),
        ),
    ]

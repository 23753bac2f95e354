"""Adds what lets a person sit anywhere, under any rules. The next migration fills it in."""

import django.db.models.deletion
from django.db import migrations, models


def _id() -> tuple[str, "models.Field[int, int]"]:
    return "id", models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0002_filters_in_the_index")]

    operations = [
        migrations.RenameModel("Tally", "ResultCount"),
        migrations.RenameField("match", "our_score", "ns_score"),
        migrations.RenameField("match", "their_score", "ew_score"),
        migrations.RenameField("playedhand", "our_score", "ns_score"),
        migrations.RenameField("playedhand", "their_score", "ew_score"),
        migrations.AddField("match", "options", models.JSONField(blank=True, default=dict)),
        migrations.AddField("match", "winner", models.CharField(blank=True, max_length=2)),
        migrations.AddField(
            "match",
            "kind",
            models.CharField(
                choices=[
                    ("ordinary", "Ordinary"),
                    ("practice", "Practice"),
                    ("challenge", "Challenge"),
                ],
                default="ordinary",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                _id(),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="games.match",
                    ),
                ),
                ("seat_name", models.CharField(max_length=1)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="participations",
                        to="games.player",
                    ),
                ),
                ("moved", models.BooleanField(default=False)),
                ("contracts", models.PositiveIntegerField(default=0)),
                ("contracts_made", models.PositiveIntegerField(default=0)),
                ("nils", models.PositiveIntegerField(default=0)),
                ("nils_made", models.PositiveIntegerField(default=0)),
                ("bags", models.PositiveIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "seat_name"), name="one_person_a_seat")
                ]
            },
        ),
        migrations.CreateModel(
            name="Grading",
            fields=[
                _id(),
                (
                    "hand",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gradings",
                        to="games.playedhand",
                    ),
                ),
                ("seat_name", models.CharField(max_length=1)),
                ("version", models.PositiveIntegerField()),
                ("grades", models.JSONField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("hand", "seat_name"), name="one_grading_a_seat")
                ]
            },
        ),
    ]

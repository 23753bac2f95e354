import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0005_drop_the_one_person_columns")]

    operations = [
        migrations.AddField(
            "player",
            "barred_names",
            models.JSONField(blank=True, default=list, verbose_name="names reset earlier"),
        ),
        migrations.CreateModel(
            name="Ownerless",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("lot", models.UUIDField()),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={"default_permissions": ()},
        ),
    ]

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="updated",
            field=models.DateTimeField(
                default=django.utils.timezone.now, verbose_name="last played"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                fields=["updated", "game", "is_challenge", "status", "opponents"],
                name="last_played",
            ),
        ),
    ]

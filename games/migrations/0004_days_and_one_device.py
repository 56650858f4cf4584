import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def _mark_matches_with_the_ai(apps: StateApps, editor: BaseDatabaseSchemaEditor) -> None:
    matches = apps.get_model("games", "Match").objects.using(editor.connection.alias)
    matches.filter(seats__level__isnull=False).update(purpose="study")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_seat_outages"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("casual", "Between two people"),
                    ("study", "With the AI"),
                    ("one_device", "Two at one device"),
                ],
                db_default="casual",
                default="casual",
                max_length=12,
                verbose_name="kind",
            ),
        ),
        migrations.AlterField(
            model_name="challenge",
            name="time_control",
            field=models.CharField(
                blank=True,
                choices=[
                    ("fast", "Fast"),
                    ("normal", "Normal"),
                    ("tournament", "Tournament"),
                    ("relaxed", "Relaxed"),
                    ("daily", "Daily"),
                    ("three_days", "Three days"),
                    ("weekly", "Weekly"),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="match",
            name="time_control",
            field=models.CharField(
                blank=True,
                choices=[
                    ("fast", "Fast"),
                    ("normal", "Normal"),
                    ("tournament", "Tournament"),
                    ("relaxed", "Relaxed"),
                    ("daily", "Daily"),
                    ("three_days", "Three days"),
                    ("weekly", "Weekly"),
                ],
                max_length=12,
                verbose_name="clock",
            ),
        ),
        migrations.CreateModel(
            name="Holiday",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ends_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="holidays",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RunPython(_mark_matches_with_the_ai, migrations.RunPython.noop),
    ]

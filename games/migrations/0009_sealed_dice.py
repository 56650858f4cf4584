from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_tournament_purpose"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="sealed",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="sealed",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="sealed dice asked for"
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="stored_seal",
            field=models.JSONField(editable=False, null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="offers_shares",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
    ]

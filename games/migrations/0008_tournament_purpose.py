from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_seat_sums"),
    ]

    operations = [
        migrations.AlterField(
            model_name="match",
            name="purpose",
            field=models.CharField(
                choices=[
                    ("casual", "Between two people"),
                    ("study", "With the AI"),
                    ("one_device", "Two at one device"),
                    ("tournament", "In a tournament"),
                ],
                db_default="casual",
                default="casual",
                max_length=12,
                verbose_name="kind",
            ),
        ),
    ]

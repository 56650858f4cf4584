import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.lobby
import games.models.match


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="game")),
                ("first_seq", models.PositiveIntegerField(editable=False)),
                ("last_seq", models.PositiveIntegerField(editable=False, null=True)),
                (
                    "winner",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="winning seat"
                    ),
                ),
                ("points", models.PositiveIntegerField(default=0, verbose_name="points")),
                ("review_due_at", models.DateTimeField(editable=False, null=True)),
            ],
            options={
                "verbose_name": "game",
                "verbose_name_plural": "games",
                "ordering": ["first_seq"],
            },
        ),
        migrations.CreateModel(
            name="GradingUse",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="grading_use",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("day", models.DateField()),
                ("plays", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Outage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="SecretSeed",
            fields=[
                ("match_id", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("seed", models.CharField(max_length=64)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="GameReview",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("format", models.PositiveSmallIntegerField(default=1)),
                ("grades", models.JSONField(default=list)),
                ("graded", models.PositiveIntegerField(default=0)),
                ("totals", models.JSONField(default=list)),
                ("failures", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.match.new_match_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "source",
                    models.CharField(
                        choices=[("live", "Played here"), ("imported", "Imported")],
                        default="live",
                        max_length=12,
                        verbose_name="source",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting for the players"),
                            ("seeding", "Preparing the dice"),
                            ("playing", "In play"),
                            ("finished", "Finished"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=12,
                        verbose_name="status",
                    ),
                ),
                ("length", models.PositiveSmallIntegerField(verbose_name="length")),
                (
                    "time_control",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("fast", "Fast"),
                            ("normal", "Normal"),
                            ("tournament", "Tournament"),
                            ("relaxed", "Relaxed"),
                        ],
                        max_length=12,
                        verbose_name="clock",
                    ),
                ),
                ("rated", models.BooleanField(default=False, verbose_name="rated")),
                ("coached", models.BooleanField(default=False, verbose_name="coached")),
                ("listed", models.BooleanField(default=False, verbose_name="listed")),
                ("snapshot", models.JSONField(editable=False)),
                ("clock_reading", models.JSONField(editable=False, null=True)),
                ("seq", models.PositiveIntegerField(default=0, editable=False)),
                ("revision", models.PositiveIntegerField(default=0, editable=False)),
                (
                    "winner",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="winning seat"
                    ),
                ),
                (
                    "server_commitment",
                    models.CharField(blank=True, max_length=64, verbose_name="fingerprint"),
                ),
                (
                    "revealed_seed",
                    models.CharField(blank=True, max_length=64, verbose_name="revealed seed"),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="created"),
                ),
                (
                    "acted_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="last action"
                    ),
                ),
                ("finished_at", models.DateTimeField(blank=True, null=True, verbose_name="ended")),
                ("due_at", models.DateTimeField(blank=True, null=True, verbose_name="next due")),
                (
                    "successor",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="predecessor",
                        to="games.match",
                        verbose_name="next match",
                    ),
                ),
                (
                    "uploader",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="uploaded by",
                    ),
                ),
            ],
            options={
                "verbose_name": "match",
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="ImportNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("problem", models.CharField(max_length=32)),
                ("line", models.PositiveIntegerField(null=True)),
                ("details", models.JSONField(default=dict)),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="import_notes",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="match",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="games",
                to="games.match",
            ),
        ),
        migrations.CreateModel(
            name="ChatMessage",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(verbose_name="seat")),
                ("text", models.CharField(max_length=300, verbose_name="text")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chat",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name": "chat message",
                "verbose_name_plural": "chat messages",
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=games.models.lobby.new_code,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "audience",
                    models.CharField(
                        choices=[("link", "Link"), ("named", "Named"), ("open", "Open")],
                        max_length=8,
                    ),
                ),
                (
                    "answer",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                        ],
                        default="pending",
                        max_length=12,
                    ),
                ),
                ("length", models.PositiveSmallIntegerField()),
                (
                    "time_control",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("fast", "Fast"),
                            ("normal", "Normal"),
                            ("tournament", "Tournament"),
                            ("relaxed", "Relaxed"),
                        ],
                        max_length=12,
                    ),
                ),
                ("rated", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("expires_at", models.DateTimeField()),
                ("present_until", models.DateTimeField(null=True)),
                (
                    "challenger",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges_sent",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "opponent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="challenges_received",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="MoveRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField(verbose_name="number")),
                ("format", models.PositiveSmallIntegerField(default=1, editable=False)),
                ("kind", models.CharField(max_length=12, verbose_name="kind")),
                (
                    "seat",
                    models.PositiveSmallIntegerField(blank=True, null=True, verbose_name="seat"),
                ),
                ("data", models.JSONField(editable=False)),
                ("action_id", models.CharField(blank=True, editable=False, max_length=48)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="records",
                        to="games.match",
                        verbose_name="match",
                    ),
                ),
            ],
            options={
                "verbose_name": "move record",
                "verbose_name_plural": "move records",
                "ordering": ["seq"],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "complaint",
                    models.CharField(
                        choices=[
                            ("abuse", "Insults or spam"),
                            ("cheating", "Cheating"),
                            ("stalling", "Wasting time"),
                            ("name", "An offensive name"),
                            ("other", "Something else"),
                        ],
                        max_length=12,
                        verbose_name="reason",
                    ),
                ),
                ("details", models.TextField(blank=True, max_length=1000, verbose_name="details")),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="time"),
                ),
                ("closed_at", models.DateTimeField(blank=True, null=True, verbose_name="closed")),
                (
                    "accused",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports_received",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="reported player",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.match",
                        verbose_name="match",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="reports_made",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="reported by",
                    ),
                ),
            ],
            options={
                "verbose_name": "report",
                "verbose_name_plural": "reports",
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="seat")),
                ("name", models.CharField(blank=True, max_length=150, verbose_name="name")),
                (
                    "level",
                    models.PositiveSmallIntegerField(
                        blank=True, null=True, verbose_name="AI level"
                    ),
                ),
                (
                    "commitment",
                    models.CharField(blank=True, max_length=64, verbose_name="commitment"),
                ),
                ("seed", models.CharField(blank=True, editable=False, max_length=64)),
                ("ready_at", models.DateTimeField(editable=False, null=True)),
                ("present_until", models.DateTimeField(editable=False, null=True)),
                ("wants_rematch", models.BooleanField(default=False, editable=False)),
                ("rating", models.FloatField(blank=True, null=True, verbose_name="rating before")),
                (
                    "rating_change",
                    models.FloatField(blank=True, null=True, verbose_name="rating change"),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="player",
                    ),
                ),
            ],
            options={
                "verbose_name": "seat",
                "verbose_name_plural": "seats",
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Blunder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seq", models.PositiveIntegerField()),
                ("loss", models.FloatField()),
                (
                    "seat",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blunders",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks_received",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("blocker", "blocked"), name="one_block_a_pair"),
                    models.CheckConstraint(
                        condition=models.Q(("blocker", models.F("blocked")), _negated=True),
                        name="no_block_of_oneself",
                    ),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="match_due"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["status", "-created_at"], name="match_by_status"),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(fields=["-created_at"], name="match_by_date"),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rated", False), models.Q(("time_control", ""), _negated=True), _connector="OR"
                ),
                name="rated_match_has_a_clock",
            ),
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("revealed_seed", ""),
                    models.Q(("status__in", ("waiting", "seeding", "playing")), _negated=True),
                    _connector="OR",
                ),
                name="seed_is_secret_until_the_end",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("review_due_at__isnull", False)),
                fields=["review_due_at"],
                name="game_review_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.UniqueConstraint(
                fields=("match", "first_seq"), name="one_game_a_start"
            ),
        ),
        migrations.AddIndex(
            model_name="challenge",
            index=models.Index(fields=["answer", "expires_at"], name="challenge_by_answer"),
        ),
        migrations.AddConstraint(
            model_name="challenge",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("rated", False), models.Q(("time_control", ""), _negated=True), _connector="OR"
                ),
                name="rated_challenge_has_a_clock",
            ),
        ),
        migrations.AddConstraint(
            model_name="moverecord",
            constraint=models.UniqueConstraint(fields=("match", "seq"), name="one_record_a_seq"),
        ),
        migrations.AddConstraint(
            model_name="moverecord",
            constraint=models.UniqueConstraint(
                condition=models.Q(("action_id", ""), _negated=True),
                fields=("match", "action_id"),
                name="action_applied_once",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "-id"], name="seat_by_player"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["present_until"], name="seat_by_presence"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_seat_a_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "player"), name="one_seat_a_player"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("number__lte", 1)), name="two_seats"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.CheckConstraint(
                condition=models.Q(("level", None), ("player", None), _connector="OR"),
                name="an_ai_is_no_player",
            ),
        ),
        migrations.AddConstraint(
            model_name="blunder",
            constraint=models.UniqueConstraint(fields=("seat", "seq"), name="one_blunder_a_seq"),
        ),
    ]

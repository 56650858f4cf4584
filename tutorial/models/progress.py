from django.conf import settings
from django.db import models


class SolvedExercise(models.Model):
    """A player's progress. Lessons are not in the database, so their slugs name them."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="solved_exercises", db_index=False
    )
    lesson = models.SlugField(db_index=False)
    exercise = models.SlugField(db_index=False)
    solved_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "lesson", "exercise"], name="exercise_solved_once"
            )
        ]

    def __str__(self) -> str:
        return f"{self.lesson}/{self.exercise}"

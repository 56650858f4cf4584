"""How far a player has come in the course."""

from collections.abc import Mapping
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser

from accounts.models import Player

from .course.exercises import Exercise
from .course.lesson import Lesson, all_lessons
from .models import SolvedExercise


class Standing(NamedTuple):
    lesson: Lesson
    number: int
    solved: set[str]

    @property
    def is_complete(self) -> bool:
        return len(self.solved) == len(self.lesson.exercises)


def standings(
    visitor: Player | AnonymousUser, lessons: Mapping[str, Lesson] | None = None
) -> list[Standing]:
    """One for each lesson, in order: by default, those of the first course."""
    solved = set()
    if isinstance(visitor, Player):
        solved = set(visitor.solved_exercises.values_list("lesson", "exercise"))
    return [
        Standing(
            lesson, number, {slug for slug in lesson.exercises if (lesson.slug, slug) in solved}
        )
        for number, lesson in enumerate((lessons or all_lessons()).values(), 1)
    ]


def record_solved(player: Player, lesson: Lesson, exercise: Exercise) -> None:
    SolvedExercise.objects.bulk_create(
        [SolvedExercise(player=player, lesson=lesson.slug, exercise=exercise.slug)],
        ignore_conflicts=True,
    )

"""A lesson, and finding those of each course."""

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType

from django.urls import reverse

from tutorial import lessons, strategy

from .exercises import Exercise
from .parts import Part
from .words import Words


@dataclass(frozen=True)
class Lesson:
    slug: str
    """Its address, and its name in players' progress: it never changes."""
    title: Words
    summary: Words
    parts: tuple[Part, ...]

    @property
    def exercises(self) -> dict[str, Exercise]:
        return {part.slug: part for part in self.parts if isinstance(part, Exercise)}

    def get_absolute_url(self) -> str:
        return reverse("lesson", args=[self.slug])


class StrategyLesson(Lesson):
    def get_absolute_url(self) -> str:
        return reverse("strategy-lesson", args=[self.slug])


def all_lessons() -> dict[str, Lesson]:
    """Those of the first course."""
    return _lessons_in(lessons)


def strategy_lessons() -> dict[str, Lesson]:
    return _lessons_in(strategy)


def lessons_of_both_courses() -> dict[str, Lesson]:
    return all_lessons() | strategy_lessons()


@cache
def _lessons_in(package: ModuleType) -> dict[str, Lesson]:
    """By slug, in the order of their files' names."""
    names = sorted(module.name for module in pkgutil.iter_modules(package.__path__))
    found = (import_module(f"{package.__name__}.{name}").LESSON for name in names)
    return {lesson.slug: lesson for lesson in found}

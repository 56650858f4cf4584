"""A lesson, and finding them all."""

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from django.urls import reverse

from tutorial import lessons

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


@cache
def all_lessons() -> dict[str, Lesson]:
    """By slug, in the order of their files' names."""
    names = sorted(module.name for module in pkgutil.iter_modules(lessons.__path__))
    found = (import_module(f"{lessons.__name__}.{name}").LESSON for name in names)
    return {lesson.slug: lesson for lesson in found}

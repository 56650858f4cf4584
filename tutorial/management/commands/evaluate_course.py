import json
from typing import Any

from django.core.management.base import BaseCommand

from tutorial.course import figures
from tutorial.course.lesson import strategy_lessons
from tutorial.course.problems import BestPlay, CubeDecision, Figures


class Command(BaseCommand):
    help = "Store the engine's figures for the strategy course, after its positions have changed."

    def handle(self, *args: Any, **options: Any) -> None:
        states = {
            figures.key(part.state): part.state
            for lesson in strategy_lessons().values()
            for part in lesson.parts
            if isinstance(part, BestPlay | CubeDecision | Figures)
        }
        # A line for each position keeps changes readable.
        lines = (
            f"{json.dumps(key)}:{json.dumps(figures.evaluate(state), separators=(',', ':'))}"
            for key, state in states.items()
        )
        figures.STORE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        self.stdout.write(f"Stored {len(states)} positions.")

import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.grading import grade_events
from games.engine.pool import EngineError, EnginePool, engine_available
from games.engine.results import EventGrade
from games.engine.summary import summarise
from games.management.files import read_match_file
from games.rules.events import Event

EVENTS_PER_CALL = 50
SECONDS_PER_CALL = 300


class Command(BaseCommand):
    help = "Grade a match file and print each player's PR, equity lost and luck."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the .mat, .xg or .sgf file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        match = read_match_file(file)
        if not engine_available():
            raise CommandError("the engine does not run on this machine (x86 needs AVX2)")
        try:
            grades = list(self._grade(match.events))
        except EngineError as error:
            raise CommandError(f"grading failed: {str(error).splitlines()[-1]}") from error
        players = [
            {"name": name, **summarise(grades, seat)} for seat, name in enumerate(match.names)
        ]
        self.stdout.write(json.dumps({"players": players}))

    def _grade(self, events: Sequence[Event]) -> Iterator[EventGrade]:
        with closing(EnginePool(size=1, nice=0)) as pool:
            # The first event only sets the board up.
            for start in range(1, len(events), EVENTS_PER_CALL):
                self._show_progress(f"Grading: {start / len(events):.0%}")
                before, piece = events[start - 1].state, events[start : start + EVENTS_PER_CALL]
                yield from pool.call(grade_events, before, piece, timeout=SECONDS_PER_CALL)
        self._show_progress("")

    def _show_progress(self, text: str) -> None:
        if self.stderr.isatty():
            self.stderr.write(f"{text:14}\r", style_func=str, ending="")

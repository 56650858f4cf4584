from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine.pool import EngineError
from games.services.exhibition import play_exhibition
from tavlino.embedded.database import migrate_if_embedded


class Command(BaseCommand):
    help = "Have two AI levels play each other, and print one match ID a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=1, metavar="N")
        parser.add_argument("--length", type=int, default=5, metavar="L")
        parser.add_argument("--levels", default="3,4", metavar="A,B", help="each from 1 to 5")

    def handle(self, *args: Any, matches: int, length: int, levels: str, **options: Any) -> None:
        parts = [part.strip() for part in levels.split(",")]
        if len(parts) != 2 or not all(part.isdecimal() for part in parts):
            raise CommandError("--levels takes two numbers from 1 to 5, such as 3,4")
        if matches < 1:
            raise CommandError("--matches takes a number from 1 up")
        migrate_if_embedded()
        for _ in range(matches):
            try:
                self.stdout.write(play_exhibition(length, [int(part) for part in parts]))
            except (ValueError, EngineError) as error:
                raise CommandError(error) from error
            self.stdout.flush()

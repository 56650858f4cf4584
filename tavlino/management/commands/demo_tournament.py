from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from accounts.limits import RateLimitedError
from accounts.refusals import RefusalError
from clubs.draws.event import MOST_LIVES, MOST_ROUNDS, Format, Plan
from clubs.services import sample
from tavlino.embedded.database import migrate_if_embedded


class Command(BaseCommand):
    help = "Run a sample tournament with random results on real boards, and print its ID."

    def add_arguments(self, parser: ArgumentParser) -> None:
        # They are checked below, where a mistake gets one line and not the whole usage.
        parser.add_argument("--format", default="swiss", metavar="|".join(Format))
        parser.add_argument("--players", default="12", metavar="N")
        parser.add_argument("--lives", metavar="L", help="for a Swiss")
        parser.add_argument("--rounds", metavar="R", help="for a Swiss")
        parser.add_argument("--consolation", action="store_true", help="for a knockout")

    def handle(self, *args: Any, **options: Any) -> None:
        if (kind := options["format"]) not in list(Format):
            raise CommandError(f"--format takes one of {', '.join(Format)}")
        players = _number(options, "players", 2, Plan(Format(kind)).capacity)
        lives = _number(options, "lives", 1, MOST_LIVES)
        rounds = _number(options, "rounds", 1, MOST_ROUNDS)
        if (lives or rounds) and kind != Format.SWISS:
            raise CommandError("--lives and --rounds are only for --format swiss")
        if (consolation := options["consolation"]) and kind != Format.KNOCKOUT:
            raise CommandError("--consolation is only for --format knockout")
        migrate_if_embedded()
        try:
            settings = {
                "format": kind,
                "lives": lives,
                "rounds": rounds,
                "consolation": consolation,
            }
            self.stdout.write(sample.run(players or 0, **settings).pk)
        except (RefusalError, RateLimitedError) as error:
            raise CommandError(f"The site refused the sample tournament: {error}") from error


def _number(options: dict[str, Any], name: str, least: int, most: int) -> int | None:
    if options[name] is None:
        return None
    text = str(options[name])
    if not (text.isdecimal() and len(text) < 9 and least <= int(text) <= most):
        raise CommandError(f"--{name} takes a number from {least} to {most}")
    return int(text)

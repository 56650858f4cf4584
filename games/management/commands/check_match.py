import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.formats.files import ReadPosition
from games.formats.ids import write_xgid
from games.formats.mat import ReadMatch
from games.management.files import in_english, read_match_or_position


class Command(BaseCommand):
    help = "Read a match file as the import page does, and print its length, players and score."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", help="the .mat, .xg, .xgp or .sgf file, or - for standard input"
        )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        read = read_match_or_position(file)
        summary = _of_position(read) if isinstance(read, ReadPosition) else _of_match(read)
        self.stdout.write(json.dumps(summary))


def _of_match(match: ReadMatch) -> dict[str, Any]:
    return {
        "length": match.length,
        "players": match.names,
        "score": match.score,
        "games": match.state.game,
        "warnings": [in_english(warning) for warning in match.warnings],
    }


def _of_position(position: ReadPosition) -> dict[str, Any]:
    return {
        "length": position.setup.state.length,
        "players": position.names,
        "score": position.score,
        "games": 0,
        "warnings": [],
        "xgid": write_xgid(position.setup),
    }

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.management.files import in_english, read_match_file


class Command(BaseCommand):
    help = "Read a .mat file as the import page does, and print its length, players and score."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the match file, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        match = read_match_file(file)
        summary = {
            "length": match.length,
            "players": match.names,
            "score": match.score,
            "games": match.state.game,
            "warnings": [in_english(warning) for warning in match.warnings],
        }
        self.stdout.write(json.dumps(summary))

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.fairness.verify import UnverifiedError, verify_record
from games.management.files import read_file

MAX_BYTES = 2 * 1024 * 1024


class Command(BaseCommand):
    help = "Check a match's dice.json. It passes only if it is revealed, has rolls and holds."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the dice record, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            record = json.loads(read_file(file, MAX_BYTES))
        except (ValueError, RecursionError) as error:
            raise CommandError("this is not a dice record: expected JSON of up to 2 MB") from error
        try:
            rolls = verify_record(record)
        except UnverifiedError as error:
            raise CommandError(error) from error
        self.stdout.write(json.dumps({"verified": True, "match": record["match"], "rolls": rolls}))

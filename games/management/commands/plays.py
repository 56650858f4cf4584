import re
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.formats.gnubg_id import read_position_id, write_position_id
from games.formats.problems import FormatError
from games.management.files import in_english
from games.rules.plays import legal_plays

_QUESTION = re.compile(r"(\S+)\s+([1-6])[- ,]?([1-6])(?:\s.*)?")


class Command(BaseCommand):
    help = (
        "Read lines of POSITION_ID DICE from standard input, and repeat each with "
        "the position IDs after its legal plays."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for number, raw in enumerate(sys.stdin.buffer, 1):
            if line := raw.decode("utf-8-sig", errors="replace").strip():
                self.stdout.write(_answer(number, line))


def _answer(number: int, line: str) -> str:
    question = _QUESTION.fullmatch(line)
    if question is None:
        raise CommandError(f"line {number}: expected an ID and two dice, as in 4HPwATDgc/ABMA 31")
    position_id, first, second = question.groups()
    try:
        position = read_position_id(position_id)
    except FormatError as error:
        raise CommandError(f"line {number}: {in_english(error.finding)}") from error
    plays = legal_plays(position, (int(first), int(second)))
    return f"{position_id}\t{first}{second}\t{' '.join(sorted(map(write_position_id, plays)))}"

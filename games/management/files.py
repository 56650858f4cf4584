"""The file that a command is given, and what is wrong with it."""

import sys
from pathlib import Path

from django.core.management.base import CommandError
from django.utils import translation

from games.file_wording import describe
from games.formats.files import MAX_FILE_BYTES, ReadPosition, read_any
from games.formats.mat import ReadMatch
from games.formats.problems import Finding, FormatError


def read_file(name: str, limit: int) -> bytes:
    """Read a file, or standard input for `-`, up to one byte past the limit."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1)
        with Path(name).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from error


def read_match_file(name: str) -> ReadMatch:
    read = read_match_or_position(name)
    if isinstance(read, ReadPosition):
        raise CommandError("the file holds one position, and no match")
    return read


def read_match_or_position(name: str) -> ReadMatch | ReadPosition:
    try:
        return read_any(read_file(name, MAX_FILE_BYTES))
    except FormatError as error:
        raise CommandError(in_english(error.finding)) from error


def in_english(finding: Finding) -> str:
    """Commands speak English, whatever language the site opens in."""
    with translation.override("en"):
        return describe(finding)

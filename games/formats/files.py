"""Reading any file, by what it holds and never by its name."""

import re
from itertools import islice, pairwise
from typing import NamedTuple

from . import sgf
from .mat import MAX_BYTES, ReadMatch, decode
from .mat.reader import MAX_GAMES
from .mat.sheet import match_starts
from .mat.text import plain_lines
from .pasted import read_match_or_id
from .problems import Finding, FormatError, Problem
from .setup import Setup
from .transcript import ReadPosition
from .xg import is_xg, read_xg

__all__ = ["MAX_FILE_BYTES", "Part", "ReadPosition", "examine", "is_zip", "read_any"]

MAX_FILE_BYTES = 15 * 1024 * 1024
"""A match to 25 points with all of GNU Backgammon's analysis has about a fifth of this."""

_MOST_LINE_ENDS = 800_000
_GAME_LINE = re.compile(r"game\s+\d", re.IGNORECASE)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_OTHER_FORMATS = re.compile(rb'OGXM|\{[^\n]{0,200}"BGF"')
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")


class Part(NamedTuple):
    """One match of a text that holds several."""

    text: str
    lines_before: int


def is_zip(data: bytes) -> bool:
    return data.startswith(_ZIP)


def read_any(
    data: bytes | str, max_games: int = MAX_GAMES, max_events: int | None = None
) -> ReadMatch | ReadPosition:
    """One match or one position. Raises FormatError for anything else, also for several matches."""
    if len(data) > MAX_FILE_BYTES:
        raise FormatError(Problem.FILE_TOO_LARGE, megabytes=MAX_FILE_BYTES >> 20)
    if isinstance(data, bytes):
        if is_xg(data):
            return read_xg(data, max_games, max_events)
        if is_zip(data):
            raise FormatError(Problem.ZIP_WITHIN)
        if data.startswith(_OTHER_ARCHIVES):
            raise FormatError(Problem.OTHER_ARCHIVE)
        if _OTHER_FORMATS.match(data):
            raise FormatError(Problem.OTHER_FORMAT)
    text = decode(data, MAX_FILE_BYTES)
    if sgf.is_sgf(text):
        return sgf.read_sgf(text, max_games, max_events)
    if len(data) > MAX_BYTES:
        raise FormatError(Problem.TOO_LARGE)
    read = read_match_or_id(text, max_games, max_events)
    return ReadPosition(("", ""), read.state.score, read) if isinstance(read, Setup) else read


def examine(
    data: bytes | str, max_games: int, max_events: int, most_parts: int
) -> ReadMatch | ReadPosition | list[Part] | Finding:
    """What a file holds, or why it is refused. Several matches come back as texts, unread."""
    try:
        return read_any(data, max_games, max_events)
    except FormatError as error:
        return (most_parts and _split(data)[:most_parts]) or error.finding


def _split(data: bytes | str) -> list[Part]:
    """The matches of a text that holds more than one; otherwise nothing."""
    if isinstance(data, bytes) and (is_xg(data) or is_zip(data)):
        return []
    try:
        text = decode(data, MAX_FILE_BYTES)
    except FormatError:
        return []
    if sgf.is_sgf(text):
        bounds = [*sgf.match_starts(text), len(text)]
        parts = [Part(text[start:end], 0) for start, end in pairwise(bounds)]
    elif _may_hold_several(text):
        lines = plain_lines(text)
        bounds = [*match_starts(lines), len(lines)]
        parts = [Part("\n".join(lines[start:end]), start) for start, end in pairwise(bounds)]
    else:
        parts = []
    return parts if len(parts) > 1 else []


def _may_hold_several(text: str) -> bool:
    if text.count("\n") + text.count("\r") > _MOST_LINE_ENDS:
        return False
    return len(list(islice(_GAME_LINE.finditer(text), 2))) == 2

"""From a file's bytes to plain lines, however it was saved."""

import math
import re
import unicodedata
from datetime import date

import charset_normalizer

from ..problems import FormatError, Problem

MAX_BYTES = 2 * 1024 * 1024

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
"""Left to guess among all that it knows, the library garbles Iñaki and Muñoz. Latin-1 takes any
bytes, so a name in another old encoding spoils only itself."""
_LONGEST_NORMALISED = 300
"""A line that is a huge run of accents would take minutes to normalise."""
_DATE = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)", re.ASCII)
_LINE_END = re.compile("\r\r?\n|[\n\r\x85\u2028\u2029]")
_OTHER_SPACE = re.compile(r"[^\S\t ]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)


def decode(data: bytes | str, limit: int = MAX_BYTES) -> str:
    if len(data) > limit:
        raise FormatError(Problem.TOO_LARGE)
    if isinstance(data, str):
        return data
    # With no threshold, since by default one name full of accents rules out the right encoding.
    best = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if best is None:
        raise FormatError(Problem.NOT_A_MATCH)
    return str(best)


def plain_lines(text: str) -> list[str]:
    lines = (
        unicodedata.normalize("NFC", line) if len(line) <= _LONGEST_NORMALISED else line
        for line in _LINE_END.split(_TERMINAL_COLOUR.sub("", text))
    )
    return [_OTHER_SPACE.sub(" ", _INVISIBLE.sub("", line)).rstrip() for line in lines]


def plain_name(text: str) -> str:
    """On one line, with nothing invisible."""
    return " ".join(" ".join(plain_lines(text)).split())


def read_date(text: str) -> date | None:
    """The date that a text starts with, if the year comes first."""
    found = _DATE.match(text)
    try:
        return date(*map(int, found.groups())) if found else None
    except ValueError:
        return None

"""Telling a match from a position ID."""

import re

from .ids import Setup, read_id
from .mat import ReadMatch, decode, read_match
from .problems import FormatError, Problem

_MEANT_AS_AN_ID = re.compile(
    r"[xo]gid|gnubg ?id|position[- ]id|\A\s*+[^\s:]++:\S++\s*+\Z", re.IGNORECASE
)
_ROW_OF_A_MATCH = re.compile(r"\d\)\s{1,60}[1-6]-?[1-6]\s?:")


def read_match_or_id(
    data: bytes | str, max_games: int, max_events: int | None = None
) -> ReadMatch | Setup:
    """A match may quote IDs in its comments, so it is tried first."""
    text = decode(data)
    try:
        return read_match(text, max_games, max_events)
    except FormatError as error:
        if error.finding.problem is not Problem.NOT_A_MATCH and _ROW_OF_A_MATCH.search(text):
            raise
        no_match = error
    try:
        return read_id(text)
    except FormatError as refusal:
        if refusal.finding.problem is not Problem.NOT_AN_ID or _MEANT_AS_AN_ID.search(text):
            raise
    raise no_match

"""Telling a match from a position ID."""

import re

from .ids import Setup, read_id
from .mat import ReadMatch, decode, read_match
from .problems import FormatError, Problem

# An ID comes first in whatever a program copies.
_ID_WITHIN = 4000
_MEANT_AS_AN_ID = re.compile(r"xgid|gnubg ?id|position id|\A\s*\S+:\S+\s*\Z", re.IGNORECASE)


def read_match_or_id(
    data: bytes | str, max_games: int, max_events: int | None = None
) -> ReadMatch | Setup:
    """A match may quote IDs in its comments, so it is tried first."""
    text = decode(data)
    try:
        return read_match(text, max_games, max_events)
    except FormatError as error:
        if error.finding.problem is not Problem.NOT_A_MATCH:
            raise
    start = text[:_ID_WITHIN].lstrip("\ufeff")
    try:
        return read_id(start)
    except FormatError as refusal:
        if refusal.finding.problem is not Problem.NOT_AN_ID or _MEANT_AS_AN_ID.search(start):
            raise
    raise FormatError(Problem.NOT_A_MATCH)

"""OpenGammon's position ID. Its Black sits at the bottom, as our seat 0."""

import re
from collections import Counter

from games.rules.position import BAR, CHECKERS, OFF, Position, side
from games.rules.state import Cube

from .problems import FormatError, Problem
from .setup import Setup, checked_state

PATTERN = re.compile(
    r"(?<![0-9a-p])(?P<white>[0-9a-p]{1,30}):(?P<black>[0-9a-p]{1,30})"
    r":(?P<owner>[WBND?])(?P<cube>\d\d?)(?P<action>[NOTP]):(?P<dice>\d\d)?:(?P<acted>[WB])"
    r"(?::(?P<stage>[A-Z]{0,2})"
    r"(?::(?P<white_score>\d{1,5}):(?P<black_score>\d{1,5}):(?P<length>\d{1,5})(?P<mark>[CLG]?)\d*"
    r"(?::\d+(?::(?P<checkers>\d\d?))?)?)?)?(?![A-Z\d]|:[A-Z\d])",
    re.ASCII,
)

_SEATS = {"B": 0, "W": 1}
_WHITE_OPENS = "IW"


def read_ogid(text: str) -> Setup:
    """Read the first OGID in a text. One without a score is a money game."""
    found = PATTERN.search(text)
    if found is None:
        raise FormatError(Problem.NOT_AN_ID)
    if found["action"] == "P":
        raise FormatError(Problem.NOTHING_TO_PLAY)
    if int(found["checkers"] or CHECKERS) != CHECKERS:
        raise FormatError(Problem.NOT_STANDARD)
    black = Counter(int(mark, BAR + 1) for mark in found["black"])
    white = Counter(BAR - int(mark, BAR + 1) for mark in found["white"])
    if OFF in black or OFF in white:
        raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
    doubled, acted = found["action"] == "O", _SEATS[found["acted"]]
    # The ID names who acted last. A double on offer is still that player's turn.
    turn = acted if doubled else 1 - acted
    if found["stage"] == _WHITE_OPENS and not found["dice"]:
        turn = _SEATS["W"]
    state = checked_state(
        Position(side(black), side(white)),
        turn=turn,
        dice=divmod(int(found["dice"] or 0), 10),
        doubled=doubled,
        cube=Cube(2 ** int(found["cube"]), _SEATS.get(found["owner"])),
        length=int(found["length"] or 0),
        score=(int(found["black_score"] or 0), int(found["white_score"] or 0)),
        crawford=found["mark"] == "C",
    )
    return Setup(state)

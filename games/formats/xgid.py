"""eXtreme Gammon's position ID."""

import re

from games.rules.position import BAR, Position, side
from games.rules.state import Cube, Phase

from .problems import FormatError, Problem
from .setup import MAX_POINTS, Setup, checked_state

PATTERN = re.compile(
    r"(?<![-a-zA-Z\d])(?P<board>[-a-pA-P]{26}):(?P<cube>\d\d?):(?P<owner>-1|0|1):(?P<turn>-1|0|1)"
    r":(?P<dice>\d\d|D):(?P<bottom>\d{1,5}):(?P<top>\d{1,5}):(?P<flag>[0-3]):(?P<length>\d{1,5})"
    r"(?::(?P<max_cube>\d\d?))?(?!:?\d)",
    re.ASCII,
)

_SIGNS = {0: 1, 1: -1, None: 0}
_SEATS = {str(sign): seat for seat, sign in _SIGNS.items()}
_BOTTOM = "-ABCDEFGHIJKLMNOP"
_TOP = _BOTTOM.lower()


def read_xgid(text: str) -> Setup:
    """Read the first XGID in a text, with or without its prefix."""
    found = PATTERN.search(text)
    if found is None:
        raise FormatError(Problem.NOT_AN_ID)
    board, length, flag = found["board"], int(found["length"]), int(found["flag"])
    if board[0].isupper() or board[BAR].islower():
        raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
    bottom = {point: max(_BOTTOM.find(mark), 0) for point, mark in enumerate(board)}
    top = {BAR - point: max(_TOP.find(mark), 0) for point, mark in enumerate(board)}
    doubled = found["dice"] == "D"
    state = checked_state(
        Position(side(bottom), side(top)),
        turn=_SEATS[found["turn"]] or 0,
        dice=(0, 0) if doubled else divmod(int(found["dice"]), 10),
        doubled=doubled,
        cube=Cube(2 ** int(found["cube"]), _SEATS[found["owner"]]),
        length=length,
        score=(int(found["bottom"]), int(found["top"])),
        crawford=bool(flag & 1),
    )
    options = 0 if length else flag
    return Setup(state, bool(options & 1), bool(options & 2), int(found["max_cube"] or 10))


def write_xgid(setup: Setup) -> str:
    state = setup.state
    bottom, top = state.position
    points = (
        _BOTTOM[bottom[point]] if bottom[point] else _TOP[top[BAR - point]]
        for point in range(1, BAR)
    )
    high, low = sorted(state.dice or (0, 0), reverse=True)
    fields = (
        _TOP[top[BAR]] + "".join(points) + _BOTTOM[bottom[BAR]],
        setup.cube_exponent,
        _SIGNS[state.cube.owner],
        _SIGNS[setup.on_roll],
        "D" if state.phase is Phase.DOUBLED else f"{high}{low}",
        *(min(points, MAX_POINTS) for points in state.score),
        int(state.crawford) if state.length else setup.jacoby + 2 * setup.beavers,
        state.length,
        setup.max_cube_exponent,
    )
    return "XGID=" + ":".join(map(str, fields))

"""GNU Backgammon's position and match IDs. Its player 1 sits at the bottom, as our seat 0."""

import base64
import re

from games.rules.position import Position, Side, side
from games.rules.state import Cube, Phase

from .problems import FormatError, Problem
from .setup import MAX_POINTS, Setup, checked_position, checked_state

_DIGIT = "[A-Za-z0-9+/]"
_POSITION_ID = re.compile(f"{_DIGIT}{{13}}[AQgw]")
_BETWEEN = r"(?::| {1,3}|.{0,200}?(?i:Match ID) {0,9}: ?)"
PATTERN = re.compile(
    rf"(?<!{_DIGIT})(?P<position>{_POSITION_ID.pattern})(?!{_DIGIT})"
    rf"{_BETWEEN}(?P<match>{_DIGIT}{{12}})(?!{_DIGIT})",
    re.DOTALL,
)

_MONEY_GAME = "cAkAAAAAAAAE"
_CENTRED = 3
_PLAYING, _OVER = 1, 2
_FIELD_BITS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "game_state": 3,
    "to_decide": 1,
    "doubled": 1,
    "resignation": 2,
    "first_die": 3,
    "second_die": 3,
    "length": 15,
    "top_score": 15,
    "bottom_score": 15,
    "no_jacoby": 1,
}


def read_position_id(text: str) -> Position:
    """The position as the player on roll sees it."""
    if not _POSITION_ID.fullmatch(text):
        raise FormatError(Problem.NOT_AN_ID)
    counts = [len(run) for run in f"{_decode(text):080b}"[::-1].split("0")]
    if len(counts) <= 50 or any(counts[50:]):
        raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
    return checked_position(Position(_side(counts[25:50]), _side(counts[:25])))


def write_position_id(position: Position) -> str:
    """The ID of a position as the player on roll sees it."""
    bits = "0".join(["1" * count for count in position.theirs[1:] + position.mine[1:]])
    return _encode(int("0" + bits[::-1], 2), 10)


def read_gnubg_id(text: str) -> Setup:
    """Read the first ID in a text. A position ID by itself is a money game, before the roll."""
    found = PATTERN.search(text)
    position_id, match_id = found.groups() if found else (text.strip(), _MONEY_GAME)
    position = read_position_id(position_id)
    bits, field = _decode(match_id), {}
    for name, width in _FIELD_BITS.items():
        bits, field[name] = divmod(bits, 1 << width)
    if field["owner"] not in (0, 1, _CENTRED):
        raise FormatError(Problem.IMPOSSIBLE_SITUATION)
    turn = 1 - field["on_roll"]
    state = checked_state(
        position.seen_by(turn),
        turn=turn,
        dice=(field["first_die"], field["second_die"]),
        doubled=bool(field["doubled"]),
        cube=Cube(2 ** field["cube"], None if field["owner"] == _CENTRED else 1 - field["owner"]),
        length=field["length"],
        score=(field["bottom_score"], field["top_score"]),
        crawford=bool(field["crawford"]),
    )
    return Setup(state, jacoby=not (state.length or field["no_jacoby"]))


def write_gnubg_id(setup: Setup) -> str:
    state = setup.state
    high, low = sorted(state.dice or (0, 0), reverse=True)
    field = {
        "cube": setup.cube_exponent,
        "owner": _CENTRED if state.cube.owner is None else 1 - state.cube.owner,
        "on_roll": 1 - setup.on_roll,
        "crawford": state.crawford,
        "game_state": _OVER if state.game_result else _PLAYING,
        "to_decide": 1 - (state.awaited or 0),
        "doubled": state.phase is Phase.DOUBLED,
        "resignation": state.resignation or 0 if state.phase is Phase.RESIGNING else 0,
        "first_die": high,
        "second_die": low,
        "length": state.length,
        "top_score": min(state.score[1], MAX_POINTS),
        "bottom_score": min(state.score[0], MAX_POINTS),
        "no_jacoby": not setup.jacoby,
    }
    bits = 0
    for name, width in reversed(_FIELD_BITS.items()):
        bits = bits << width | field[name]
    return f"{write_position_id(state.position.seen_by(setup.on_roll))}:{_encode(bits, 9)}"


def _side(counts: list[int]) -> Side:
    return side(dict(enumerate(counts, 1)))


def _decode(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=="), "little")


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")

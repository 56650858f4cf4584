"""GNU Backgammon's position and match IDs. Its player 1 sits at the bottom, as our seat 0."""

import base64
import re
from itertools import islice

from games.rules.position import Position, Side, side
from games.rules.state import Cube, Phase

from .problems import FormatError, Problem
from .setup import MAX_POINTS, Setup, checked_position, checked_state

_DIGIT = "[A-Za-z0-9+/]"
_POSITION_ID = re.compile(f"{_DIGIT}{{13}}[AQgw]")
PATTERN = re.compile(
    rf"(?<![A-Za-z0-9+])(?P<position>{_POSITION_ID.pattern}):(?P<match>{_DIGIT}{{12}})(?!{_DIGIT})"
)
_LONE_POSITION = re.compile(rf"(?<!{_DIGIT}){_POSITION_ID.pattern}(?!{_DIGIT})")
_POSITION_LABEL = re.compile(r"(?:\A|\bid|gnubgid)[\s:=]*\Z", re.IGNORECASE)
_MATCH_LABEL = r"(?i:match[-_ ]?id)"
_LABELLED_MATCH = re.compile(rf"{_MATCH_LABEL}[\s:=]{{1,20}}({_DIGIT}{{12}})(?!{_DIGIT})")
# Its last bits are zeros at any score under 128, which tells it from a word of twelve letters.
_LONE_MATCH = re.compile(rf"(?<!{_DIGIT})({_DIGIT}{{9}}[AQgw]A[AE])(?!{_DIGIT})")
_MOST_TRIES = 200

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
    position_id, match_id = found.groups() if found else _find_apart(text)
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


def _find_apart(text: str) -> tuple[str, str]:
    """The two halves in either order, with labels in any language or none."""
    position_id = _find_position(text)
    if found := _LABELLED_MATCH.search(text) or _LONE_MATCH.search(text):
        return position_id, found[1]
    # A match ID that was cut short must not turn the position into a money game.
    if re.search(rf"{_MATCH_LABEL}|{re.escape(position_id)}:{_DIGIT}", text):
        raise FormatError(Problem.NOT_AN_ID)
    return position_id, _MONEY_GAME


def _find_position(text: str) -> str:
    """A long word can have the shape of a position ID, but hardly ever holds a position."""
    refusal = FormatError(Problem.NOT_AN_ID)
    for found in islice(_LONE_POSITION.finditer(text), _MOST_TRIES):
        try:
            read_position_id(found[0])
        except FormatError as error:
            before = text[max(found.start() - 20, 0) : found.start()]
            if not found[0].isalpha() and _POSITION_LABEL.search(before):
                refusal = error
        else:
            return found[0]
    raise refusal


def _side(counts: list[int]) -> Side:
    return side(dict(enumerate(counts, 1)))


def _decode(text: str) -> int:
    return int.from_bytes(base64.b64decode(text + "=="), "little")


def _encode(bits: int, size: int) -> str:
    return base64.b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")

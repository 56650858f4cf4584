"""What one cell of a game's two columns can say."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from games.rules.position import BAR, OFF, Dice, Position, Step, Steps, side
from games.rules.state import Cube

from ..problems import FormatError, Problem
from ..setup import checked_position


class Says(Enum):
    ROLL = auto()
    DOUBLE = auto()
    BEAVER = auto()
    TAKE = auto()
    DROP = auto()
    RESIGN = auto()
    WIN = auto()


@dataclass(slots=True)
class Cell:
    says: Says
    line: int
    offset: int
    text: str
    seat: int | None = None
    """The column, where the layout shows it."""
    dice: Dice = (0, 0)
    steps: Steps = ()
    passes: bool = False
    """It says in words that nothing moved."""
    outcome: Position | None = None
    """The position given in place of an illegal play, as the mover sees it."""
    number: int | None = None
    """The cube offered, or the points won."""
    ends_match: bool = False
    board: Position | None = None
    """The position before this action, as seat 0 sees it, where the file gives it."""
    cube: Cube | None = None
    """Likewise."""


_POINT = r"(?:bar|off|\d\d?)"
_HOPS = re.compile(rf"({_POINT}(?:\s?/\s?{_POINT}\*?)+)(?:\s?\(([1-4])\))?", re.I | re.A)
_POINTS = r"(?:\s+(?P<{}>\d{{1,6}})(?:\s*(?:points?|pts?)\b)?)?"
_CUBE = r"(?:\s*(?:=\s?>|->|[⇒→]|to)?\s*(?P<{}>\d{{1,6}})(?![\d:)]))?"
_CELL = re.compile(
    rf"""
    (?P<ROLL>(?P<first>[1-6])-?(?P<second>[1-6])\s?:
      (?: \s*illegal\s+play\s*\((?P<position>.*?;\d;\d;?)\)
        | \s*(?P<passes>(?:cannot|can\s?not|can['’]?t|no)\s+(?:move|play))
        | (?P<hops>(?:\s*{_HOPS.pattern}\*?[!?]{{0,2}}(?![\d:]),?)+)
        | \s*\?+
      )?)
    | (?P<DOUBLE>(?:re)?doubles?{_CUBE.format("offered")})
    | (?P<BEAVER>(?:beavers?|raccoons?){_CUBE.format("raised")})
    | (?P<TAKE>takes?|accepts?)
    | (?P<DROP>drops?|pass(?:es)?|rejects?|refuses?)
    | (?P<RESIGN>(?:(?:wants|offers)\s+to\s+resign|resign(?:s|ed)?|concedes?|loss?es)
        {_POINTS.format("lost")}
        | (?:00:\s*)?\?{{3,}} | 00:)
    | (?P<WIN>wins?{_POINTS.format("won")}(?P<match>\s+(?:and\s+)?(?:the\s+)?match)?\.?)
    | \d{{1,4}}\)
    """,
    re.I | re.A | re.X,
)
_NAMED_POINTS = {"bar": BAR, "off": OFF}


def read_rows(text: str, start: int, line: int) -> list[list[Cell]]:
    """The cells of a line, from an offset on. A second row number in it begins another row."""
    rows: list[list[Cell]] = [[]]
    while (start := _skip_space(text, start)) < len(text) and text[start] not in ";#":
        found = _CELL.match(text, start)
        if found is None:
            if rows[-1] and rows[-1][-1].says is Says.WIN and not text[start].isdigit():
                break  # A remark after the result.
            raise FormatError(Problem.UNREADABLE, line, text=text[start : start + 30])
        if found.lastgroup:
            rows[-1].append(_cell(found, Says[found.lastgroup], line))
        else:
            rows.append([])
        start = found.end()
    return rows


def _skip_space(text: str, start: int) -> int:
    return len(text) - len(text[start:].lstrip())


def _cell(found: re.Match[str], says: Says, line: int) -> Cell:
    cell = Cell(says, line, found.start(), " ".join(found[0].split())[:60])
    if says is Says.ROLL:
        cell.dice = int(found["first"]), int(found["second"])
        cell.steps = _steps(found["hops"] or "", line)
        cell.passes = bool(found["passes"])
        if found["position"]:
            cell.outcome = _position(found["position"], line)
    elif number := found["offered"] or found["raised"] or found["won"] or found["lost"]:
        cell.number = int(number)
    cell.ends_match = bool(found["match"])
    return cell


def _steps(text: str, line: int) -> Steps:
    steps: list[Step] = []
    for hops in _HOPS.finditer(text):
        names = [name.strip("* \t") for name in hops[1].lower().split("/")]
        points = [int(_NAMED_POINTS.get(name, name)) for name in names]
        if max(points) > BAR or OFF in points[:-1]:
            raise FormatError(Problem.UNREADABLE, line, text=hops[0])
        steps += list(map(Step, points, points[1:])) * int(hops[2] or 1)
    return tuple(steps)


def _position(text: str, line: int) -> Position:
    """The last fields are a bar, 24 points, a bar and two dice, as the next player sees them."""
    try:
        bar, *points, other_bar = map(int, text.rstrip(";").split(";")[-28:-2])
        if len(points) != BAR - 1:
            raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
        mover = {BAR - point: max(-count, 0) for point, count in enumerate(points, 1)}
        other = {point: max(count, 0) for point, count in enumerate(points, 1)}
        sides = side(mover | {BAR: abs(bar)}), side(other | {BAR: abs(other_bar)})
        return checked_position(Position(*sides))
    except (ValueError, FormatError) as error:
        raise FormatError(Problem.UNREADABLE, line, text=text[:30]) from error

"""One game's nodes as the actions that they record."""

import re
from collections import Counter
from collections.abc import Sequence

from games.rules.position import OFF, Dice, Position, Step, side
from games.rules.state import CENTRED, SEATS, Cube

from ..mat.cells import Cell, Says
from ..mat.text import plain_name
from ..problems import FormatError, Problem
from ..setup import MAX_CUBE_EXPONENT, checked_position
from ..transcript import cube_cell, roll_cell
from .places import COLOURS, point_of
from .trees import Node

PROPERTIES = ("W", "B", "PL", "DI", "AE", "AW", "AB", "CV", "CP")

_CUBE_ACTIONS = {"double": Says.DOUBLE, "take": Says.TAKE, "drop": Says.DROP}
_ROLL = re.compile(r"([1-6])([1-6])((?:[a-y][a-z]){0,4})")
_CUBE_VALUES = {str(2**exponent): 2**exponent for exponent in range(MAX_CUBE_EXPONENT + 1)}
_OWNERS = {"w": 0, "b": 1, "c": None}
_SEATS = {"w": 0, "b": 1, "1": 1, "2": 0}


class Actions:
    def __init__(self, number: int, nodes: Sequence[Node]) -> None:
        self.cells: list[Cell] = []
        self.turn: int | None = None
        self.dice: Dice | None = None
        self.board: Position | None = None
        self.cube: Cube | None = None
        """These four hold what was set by hand since the last action."""
        self._number, self._played_for = number, CENTRED
        for node in nodes:
            self._set_up(node)
            for seat in SEATS:
                for value in node.get(COLOURS[seat], ()):
                    self._add(self._action(seat, value))

    def add_unplayed_roll(self) -> None:
        if self.dice and self.turn is not None:
            self._add(roll_cell(self._number, self.turn, self.dice, None))

    def _add(self, cell: Cell) -> None:
        cell.board, cell.cube = self.board, self.cube
        self._played_for = self.cube or self._played_for
        if cell.says is Says.DOUBLE:
            value, owner = self._played_for
            is_answer = bool(self.cells) and self.cells[-1].says is Says.DOUBLE
            self._played_for = Cube(2 * value, owner if is_answer else 1 - (cell.seat or 0))
        self.cells.append(cell)
        self.turn, self.dice, self.board, self.cube = 1 - (cell.seat or 0), None, None, None

    def _action(self, seat: int, value: str) -> Cell:
        text = "".join(value.split()).lower()
        if says := _CUBE_ACTIONS.get(text):
            return cube_cell(self._number, seat, says)
        if (roll := _ROLL.fullmatch(text)) is None:
            raise self._unreadable(COLOURS[seat], value)
        points = [point_of(letter, seat) for letter in roll[3]]
        steps = tuple(map(Step, points[::2], points[1::2]))
        return roll_cell(self._number, seat, (int(roll[1]), int(roll[2])), steps)

    def _set_up(self, node: Node) -> None:
        if "AE" in node or "AW" in node or "AB" in node:
            self.board = self._position(node)
        cube = self.cube or self._played_for
        try:
            for name in ("PL", "DI", "CV", "CP"):
                for value in node.get(name, ()):
                    text = value.strip().lower()
                    if name == "PL":
                        self.turn = _SEATS[text]
                    elif name == "DI":
                        self.dice = _dice(text)
                    elif name == "CV":
                        self.cube = cube = cube._replace(value=_CUBE_VALUES[text])
                    else:
                        self.cube = cube = cube._replace(owner=_OWNERS[text])
        except KeyError as error:
            raise self._unreadable(name, value) from error

    def _position(self, node: Node) -> Position:
        """Only a whole board can be set: checkers that are not named are borne off."""
        sides = []
        for seat in SEATS:
            name = f"A{COLOURS[seat]}"
            letters = [value.strip() for value in node.get(name, ())]
            if wrong := [each for each in letters if not re.fullmatch("[a-z]", each)]:
                raise self._unreadable(name, wrong[0])
            counts = Counter(point_of(letter, seat) for letter in letters)
            counts.pop(OFF, None)
            sides.append(side(counts))
        return checked_position(Position(*sides))

    def _unreadable(self, name: str, value: str) -> FormatError:
        text = f"{name}[{plain_name(value)[:30]}]"
        return FormatError(Problem.UNREADABLE, text=text, game=self._number)


def _dice(text: str) -> Dice:
    if (roll := _ROLL.fullmatch(text)) is None:
        raise KeyError(text)
    return int(roll[1]), int(roll[2])

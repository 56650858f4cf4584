"""The records of an eXtreme Gammon file, each of which is a run of bytes with fields at offsets.

Player 1 is seat 0. Fields are read when asked for, since most of a record is analysis.
"""

import struct
from collections.abc import Iterator
from datetime import date, timedelta

from games.rules.position import BAR, OFF, Dice, Position, Step, Steps, side
from games.rules.state import Cube

from ..mat.text import plain_name
from ..problems import FormatError, Problem
from ..setup import MAX_CUBE_EXPONENT, MAX_POINTS, checked_position

RECORD_BYTES = 2560

_KIND = 8
_MONEY = 99999
_DAY_ZERO = date(1899, 12, 30)
_LAST_DAY = 100_000
_FIRST_WITH_WIDE_NAMES = 24
_WIDE_NAME_BYTES = 258


class Record:
    def __init__(self, data: memoryview) -> None:
        self._data = data

    def _number(self, offset: int) -> int:
        return int(struct.unpack_from("<i", self._data, offset)[0])

    def _within(self, offset: int, low: int, high: int) -> int:
        if not low <= (number := self._number(offset)) <= high:
            raise FormatError(Problem.DAMAGED)
        return number

    def _seat(self, offset: int) -> int:
        return int(self._within(offset, -1, 1) < 0)

    def _cube(self, offset: int) -> Cube:
        signed = self._within(offset, -MAX_CUBE_EXPONENT, MAX_CUBE_EXPONENT)
        return Cube(2 ** abs(signed), int(signed < 0) if signed else None)

    def _board(self, offset: int) -> Position | None:
        """As the player whose checkers count positive sees it; None where it was left empty."""
        counts = struct.unpack_from("<26b", self._data, offset)
        if not any(counts):
            return None
        mine = {point: count for point, count in enumerate(counts) if count > 0}
        theirs = {BAR - point: -count for point, count in enumerate(counts) if count < 0}
        if OFF in mine or OFF in theirs:
            raise FormatError(Problem.IMPOSSIBLE_CHECKERS)
        return checked_position(Position(side(mine), side(theirs)))


class MatchStart(Record):
    @property
    def names(self) -> tuple[str, str]:
        return self._name(short=9, wide=880), self._name(short=50, wide=1138)

    @property
    def length(self) -> int:
        return 0 if self._number(92) == _MONEY else self._within(92, 0, MAX_POINTS)

    @property
    def is_backgammon(self) -> bool:
        return not self._number(96)

    @property
    def has_crawford(self) -> bool:
        return bool(self._data[100])

    @property
    def jacoby(self) -> bool:
        return bool(self._data[101]) and not self.length

    @property
    def beavers(self) -> bool:
        return bool(self._data[102]) and not self.length

    @property
    def played_on(self) -> date | None:
        [days] = struct.unpack_from("<d", self._data, 128)
        return _DAY_ZERO + timedelta(days) if 1 <= days < _LAST_DAY else None

    def _name(self, *, short: int, wide: int) -> str:
        name = ""
        if self._number(552) >= _FIRST_WITH_WIDE_NAMES:
            name = str(self._data[wide : wide + _WIDE_NAME_BYTES], "utf-16-le", "replace")
        [narrow] = struct.unpack_from("41p", self._data, short)
        return plain_name(name.partition("\0")[0] or narrow.decode("cp1252", "replace"))


class GameStart(Record):
    @property
    def score(self) -> tuple[int, int]:
        return self._within(12, 0, MAX_POINTS), self._within(16, 0, MAX_POINTS)

    @property
    def crawford(self) -> bool:
        return bool(self._data[20])

    @property
    def cube(self) -> Cube:
        """After any automatic doubles."""
        return Cube(2 ** self._within(64, 0, MAX_CUBE_EXPONENT))


class CubeTurn(Record):
    """The start of every turn, whether or not the player doubles."""

    @property
    def seat(self) -> int:
        return self._seat(12)

    @property
    def is_double(self) -> bool:
        return self._number(16) == 1

    @property
    def answers(self) -> tuple[int, int, int]:
        """To the double, a beaver and a raccoon: -1 is none, 0 a drop, 1 a take and 2 a raise."""
        return self._number(20), self._number(24), self._number(28)

    @property
    def cube(self) -> Cube:
        return self._cube(32)

    @property
    def board(self) -> Position | None:
        return self._board(36)


class Move(Record):
    @property
    def seat(self) -> int:
        return self._seat(64)

    @property
    def board(self) -> Position | None:
        """Before the play, as seat 0 sees it."""
        return self._board(9)

    @property
    def ending(self) -> Position | None:
        """After the play, as the mover sees it. None for a roll that was never played."""
        return self._board(35) if self._data[2308] else None

    @property
    def steps(self) -> Steps:
        hops = []
        for offset in range(68, 100, 8):
            if not 0 <= (origin := self._number(offset)) < BAR:
                break
            hops.append(Step(origin + 1, min(max(self._number(offset + 4) + 1, OFF), BAR)))
        return tuple(hops)

    @property
    def dice(self) -> Dice:
        return self._within(100, 0, 6), self._within(104, 0, 6)

    @property
    def cube(self) -> Cube:
        return self._cube(108)


class GameEnd(Record):
    @property
    def score(self) -> tuple[int, int]:
        return self._number(12), self._number(16)

    @property
    def winner(self) -> int | None:
        return self._seat(24) if self._number(24) else None

    @property
    def points(self) -> int:
        return self._number(28)


_KINDS: dict[int, type[Record]] = dict(enumerate((MatchStart, GameStart, CubeTurn, Move, GameEnd)))


def each_record(data: bytes) -> Iterator[Record]:
    """The match's end adds nothing to its games, so it is left out with the unknown kinds."""
    if len(data) % RECORD_BYTES:
        raise FormatError(Problem.DAMAGED)
    view = memoryview(data)
    for start in range(0, len(data), RECORD_BYTES):
        if kind := _KINDS.get(data[start + _KIND]):
            yield kind(view[start : start + RECORD_BYTES])

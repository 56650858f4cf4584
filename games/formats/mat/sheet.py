"""A match file as it is written: its header, its games and who each cell belongs to."""

import re
from dataclasses import dataclass, field

from games.rules.state import MatchState

from ..problems import Finding, FormatError, Problem
from ..setup import MAX_POINTS
from ..xgid import read_xgid
from .cells import Cell, Says, read_rows

_LONGEST_LINE = 500
# Both columns, and then a result.
_MOST_CELLS = 3
_MOST_LINES = 150_000
# The right column starts at 32 or later, and the left one by 12.
_RIGHT_COLUMN = 20
_LEFT_COLUMN = 3

_FLAGS = re.IGNORECASE | re.ASCII
_QUOTING = re.compile(r"(?:> ?)*")
_TAG = re.compile(r"""[;#]?\s*\[(\w+(?: \w+)*?)\s+["“”]?([^\s"“”]*)["“”]?\]""", _FLAGS)
_LENGTH = re.compile(
    r"(\d{1,9})[-\s]*(?:points?|pts?)\s+match|(?:money|unlimited)\s+(?:session|game|match)", _FLAGS
)
_GAME = re.compile(r"game\s+(\d{1,6})", _FLAGS)
_SCORE = re.compile(r"(.*):\s*(\d{1,6})\s(.*):\s*(\d{1,6})", _FLAGS)
_RATING = re.compile(r",\s?\d{3,4}(?:[.,]\d+)?$")
_ROW = re.compile(r"\s*(\d{1,4})\)(?:\s*[^:]+\s:\s\d+(?=\s|$)(?!\s?/))?", _FLAGS)
_PART_OF_A_GAME = re.compile(
    r"[1-6]{2}:\s+\w+/\w|^wins\s+\d|^(?:bar|\d\d?)(?:/(?:off|\d\d?)\*?)+(?![^\s(])", _FLAGS
)


@dataclass(slots=True)
class WrittenGame:
    number: int
    line: int
    score: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    swapped: bool = False
    """The players have changed columns since the first game."""
    last_row: int = 0
    crawford: bool | None = None
    """Whether it is the Crawford game, where the file says."""
    setup: MatchState | None = None
    """The position that it starts from, if that is not the usual one."""


class Sheet:
    def __init__(self, lines: list[str], max_games: int, max_events: int | None = None) -> None:
        if len(lines) > _MOST_LINES:
            raise FormatError(Problem.TOO_LONG, games=max_games)
        self.length: int | None = None
        self.names: tuple[str, str] | None = None
        self.tags: dict[str, str] = {}
        self.games: list[WrittenGame] = []
        self.warnings: list[Finding] = []

        lines = _unquoted(lines)
        # Web pages and mail can squeeze white space, and then an indent tells nothing.
        self._spaces_align = any(" " * 8 in line for line in lines)
        self._tabs_align = any("\t" * 3 in line for line in lines)
        self._margin = 0
        self._events = 0
        """How many the cells so far will make, near enough to stop early at a limit."""
        for number, line in enumerate(lines, 1):
            self._read(number, line)
            if len(self.games) > max_games or (max_events and self._events > max_events):
                raise FormatError(Problem.TOO_LONG, games=max_games)
        if not self.games:
            raise FormatError(Problem.NOT_A_MATCH if any(lines) else Problem.EMPTY)
        if self.names is None:
            raise FormatError(Problem.NO_PLAYERS, self.games[0].line)

    def _read(self, number: int, line: str) -> None:
        text = line.strip()
        if len(line) > _LONGEST_LINE:
            if self.games and text[0] not in ";#":
                raise FormatError(Problem.UNREADABLE, number, text=text[:30])
        elif tag := _TAG.fullmatch(text):
            self._read_tag(number, tag[1].lower(), tag[2])
        elif not text or (text[0] in ";#" and not self._is_score_line(text)):
            return
        elif length := _LENGTH.fullmatch(text):
            self._read_length(number, int(length[1] or 0))
        elif game := _GAME.fullmatch(text):
            self._margin = max(len(line[: line.index(text)].expandtabs()) - 1, 0)
            self._begin_game(number, int(game[1]))
        elif self._is_score_line(text):
            self._read_score(number, text)
        elif self.games:
            self._read_row(number, line)
        elif _ROW.match(text) and _PART_OF_A_GAME.search(text):
            raise FormatError(Problem.NO_GAME_LINE, number)

    def _read_tag(self, number: int, name: str, value: str) -> None:
        if name == "variation" and value.lower() not in ("", "backgammon", "standard"):
            raise FormatError(Problem.OTHER_VARIATION, number, text=value)
        if name == "position" and self.games and not self.games[-1].cells:
            try:
                self.games[-1].setup = read_xgid(value).state
            except FormatError as error:
                raise FormatError(Problem.UNREADABLE, number, text=value[:30]) from error
        self.tags.setdefault(name, value.lower())

    def _read_length(self, number: int, length: int) -> None:
        if length > MAX_POINTS:
            raise FormatError(Problem.UNREADABLE, number, text=length)
        # Some programs repeat this line above each game.
        if self.games and length != self.length:
            raise FormatError(Problem.SEVERAL_MATCHES, number)
        self.length = length

    def _begin_game(self, number: int, game: int) -> None:
        if self.length is None:
            raise FormatError(Problem.NO_LENGTH, number)
        if self.games and game <= self.games[0].number:
            raise FormatError(Problem.SEVERAL_MATCHES, number)
        self.games.append(WrittenGame(game, number))

    def _is_score_line(self, text: str) -> bool:
        game = self.games[-1] if self.games else None
        if game is None or game.score or game.cells or not text[-1].isdigit():
            return False
        return bool(_SCORE.fullmatch(text)) and not _PART_OF_A_GAME.search(text)

    def _read_score(self, number: int, text: str) -> None:
        found = _SCORE.fullmatch(text)
        assert found is not None
        game = self.games[-1]
        names = _name(found[1]), _name(found[3])
        self.names = self.names or names
        game.swapped = names != self.names and (
            names[0] == self.names[1] or names[1] == self.names[0]
        )
        left, right = int(found[2]), int(found[4])
        game.score = (right, left) if game.swapped else (left, right)
        game.line = number

    def _read_row(self, number: int, line: str) -> None:
        game = self.games[-1]
        row = _ROW.match(line)
        try:
            rows = read_rows(line, row.end() if row else 0, number)
        except FormatError:
            if row or _PART_OF_A_GAME.search(line.strip()):
                raise
            return  # A free comment.
        if row:
            self._count_row(game, number, int(row[1]))
        for cells in rows:
            if len(cells) > _MOST_CELLS:
                raise FormatError(Problem.UNREADABLE, number, text=cells[2].text)
            if len(cells) > 1:
                cells[0].seat, cells[1].seat = int(game.swapped), int(not game.swapped)
            elif cells and cells is rows[0]:
                column = self._column(line[: cells[0].offset])
                cells[0].seat = None if column is None else column ^ game.swapped
            if cells and game.setup and not game.cells:
                cells[0].board, cells[0].cube = game.setup.position, game.setup.cube
            game.cells += cells
            self._events += sum(1 + (cell.says is Says.ROLL) for cell in cells)

    def _count_row(self, game: WrittenGame, number: int, row: int) -> None:
        if row == 1 and game.last_row > 1:
            raise FormatError(Problem.NO_GAME_LINE, number)
        if row != game.last_row + 1:
            self.warnings.append(Finding(Problem.ROW_NUMBER, number, {"row": row}))
        game.last_row = row

    def _column(self, before: str) -> int | None:
        """The column of a cell that is alone on its line, unless the indent cannot be trusted."""
        offset = len(before.expandtabs()) - self._margin
        if offset >= _RIGHT_COLUMN:
            return 1
        aligned = self._tabs_align or (
            "\t" not in before and ("  " in before or self._spaces_align)
        )
        return 0 if aligned and offset >= _LEFT_COLUMN else None


def match_starts(lines: list[str]) -> list[int]:
    """The index of each match's first line: its header follows the last row of the one before."""
    starts, first_game, body_end = [0], None, 0
    for index, line in enumerate(_unquoted(lines)):
        text = line.strip()[:_LONGEST_LINE]
        if game := _GAME.fullmatch(text):
            if first_game is None or int(game[1]) <= first_game:
                starts += [] if first_game is None else [body_end]
                first_game = int(game[1])
            body_end = index + 1
        elif text[:1] not in ";#" and (_ROW.match(text) or _PART_OF_A_GAME.search(text)):
            body_end = index + 1
    return starts


def _unquoted(lines: list[str]) -> list[str]:
    """Take off the marks that a mail program puts before a quoted file."""
    if any(line[:1] == ">" and _GAME.fullmatch(line.lstrip("> \t")) for line in lines):
        return [_QUOTING.sub("", line, count=1) for line in lines]
    return lines


def _name(text: str) -> str:
    return _RATING.sub("", " ".join(text.split()))

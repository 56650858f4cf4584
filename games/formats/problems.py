"""Why a text cannot be read, and what is odd in one that can. `games.file_wording` words them.

Warnings are stored with imported matches, so their names and details must not change.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto


class Problem(StrEnum):
    NOT_AN_ID = auto()
    IMPOSSIBLE_CHECKERS = auto()
    IMPOSSIBLE_SITUATION = auto()
    NOTHING_TO_PLAY = auto()

    TOO_LARGE = auto()
    TOO_LONG = auto()
    FILE_TOO_LARGE = auto()
    DAMAGED = auto()
    OTHER_FORMAT = auto()
    OTHER_ARCHIVE = auto()
    ZIP_WITHIN = auto()
    EMPTY = auto()
    NOT_A_MATCH = auto()
    OTHER_VARIATION = auto()
    NOT_STANDARD = auto()
    NO_LENGTH = auto()
    NO_GAME_LINE = auto()
    NO_PLAYERS = auto()
    NO_MOVES = auto()
    SEVERAL_MATCHES = auto()
    STARTS_WON = auto()
    UNREADABLE = auto()
    UNKNOWN_COLUMN = auto()
    AMBIGUOUS_PLAY = auto()
    NO_ANSWER = auto()
    NO_DOUBLE = auto()
    LOST_THE_BOARD = auto()
    TOO_MANY_FAULTS = auto()

    # Of a batch, or of storing a match.
    TOO_MANY_FILES = auto()
    BATCH_TOO_LARGE = auto()
    UNPACKS_TOO_LARGE = auto()
    ZIP_TOO_FULL = auto()
    ZIP_LOCKED = auto()
    NO_ROOM = auto()
    DAY_FULL = auto()
    FAILED = auto()

    # Warnings: the match is still read.
    ILLEGAL_PLAY = auto()
    NO_CHECKER = auto()
    BOARD_CHANGED = auto()
    NO_PLAY = auto()
    ILLEGAL_DOUBLE = auto()
    OPENING_DOUBLETS = auto()
    OUT_OF_TURN = auto()
    ROW_NUMBER = auto()
    AFTER_THE_GAME = auto()
    AFTER_THE_MATCH = auto()
    ODD_RESULT = auto()
    NO_RESULT = auto()
    SCORE_DIFFERS = auto()
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    problem: Problem
    line: int | None = None
    details: dict[str, str | int] = field(default_factory=dict)
    """The values that the message names. A file without lines gives the `game` here."""


class FormatError(Exception):
    """A text that is ambiguous, or is not what it should be."""

    def __init__(self, problem: Problem, line: int | None = None, **details: str | int) -> None:
        super().__init__(problem, line, details)
        self.finding = Finding(problem, line, details)

    @classmethod
    def of(cls, finding: Finding) -> "FormatError":
        return cls(finding.problem, finding.line, **finding.details)

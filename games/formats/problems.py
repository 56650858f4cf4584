"""Why a text cannot be read, and what is odd in one that can. `games.file_wording` words them."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Problem(Enum):
    NOT_AN_ID = auto()
    IMPOSSIBLE_CHECKERS = auto()
    IMPOSSIBLE_SITUATION = auto()
    NOTHING_TO_PLAY = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    problem: Problem
    line: int | None = None
    details: dict[str, str | int] = field(default_factory=dict)
    """The values that the message names."""


class FormatError(Exception):
    """A text that is ambiguous, or is not what it should be."""

    def __init__(self, problem: Problem, line: int | None = None, **details: str | int) -> None:
        super().__init__(problem, line, details)
        self.finding = Finding(problem, line, details)

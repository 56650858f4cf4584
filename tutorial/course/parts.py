"""The parts of a lesson that are only read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from games.rules.position import BAR, HOME
from games.rules.state import Cube, MatchState, Phase

from .scenes import YOU
from .words import Words


class Part:
    kind: ClassVar[str]
    """Names its template in `templates/tutorial/parts/`."""

    @property
    def template(self) -> str:
        return f"tutorial/parts/{self.kind}.html"


@dataclass(frozen=True)
class Text(Part):
    """A paragraph. A term between asterisks is being defined, and links to the glossary."""

    kind = "text"
    words: Words


@dataclass(frozen=True)
class Table(Part):
    """The first cell of a row is its heading."""

    kind = "table"
    caption: Words
    columns: Sequence[Words]
    rows: Sequence[Sequence[Words | int]]


@dataclass(frozen=True)
class Summary(Part):
    """What to remember of a lesson."""

    kind = "summary"
    points: tuple[Words, ...]


@dataclass(frozen=True)
class Diagram(Part):
    kind = "diagram"
    caption: Words
    state: MatchState
    marks: tuple[int, ...] = ()
    arrows: tuple[tuple[int, int], ...] = ()
    quadrants: Mapping[int, Words] = field(default_factory=dict)
    """Names to write on them, from the learner's home (1) to the opponent's (4)."""
    homes: bool = False
    path: bool = False
    their_numbers: bool = False
    cube: bool = False

    @property
    def drawing(self) -> dict[str, Any]:
        """The arguments of the board's diagram."""
        tints: dict[str, Any] = {"focus": self.marks}
        if self.homes:
            tints |= {"mine": range(1, HOME + 1), "theirs": range(BAR - HOME, BAR)}
        offered = self.state.phase is Phase.DOUBLED
        cube = Cube(self.state.cube.value * 2) if offered else self.state.cube
        return {
            "position": self.state.position,
            "dice": self.state.dice,
            "cube": cube if self.cube else None,
            "offered": offered,
            "arrows": self.arrows,
            "tints": tints,
            "captions": self.quadrants,
            "path": YOU if self.path else None,
            "numbering": "top" if self.their_numbers else "bottom",
        }

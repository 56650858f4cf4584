"""The parts of a lesson that are only read."""

from dataclasses import dataclass
from typing import Any, ClassVar

from games.rules.position import BAR, HOME
from games.rules.state import MatchState, Phase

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
    """A paragraph. A term between asterisks is being defined."""

    kind = "text"
    words: Words


@dataclass(frozen=True)
class Diagram(Part):
    kind = "diagram"
    caption: Words
    state: MatchState
    marks: tuple[int, ...] = ()
    arrows: tuple[tuple[int, int], ...] = ()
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
        return {
            "position": self.state.position,
            "dice": self.state.dice,
            "cube": self.state.cube if self.cube else None,
            "offered": self.state.phase is Phase.DOUBLED,
            "arrows": self.arrows,
            "tints": tints,
            "path": YOU if self.path else None,
            "numbering": "top" if self.their_numbers else "bottom",
        }

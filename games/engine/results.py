"""What grading and analysis return: plain JSON values, fit to be stored.

Equities are cubeful and normalised, so that a single game at the cube's value is worth 1.
"""

from typing import Literal, NotRequired

# Before Python 3.12, the API's schemas can include only this kind.
from typing_extensions import TypedDict

VERSION = 1
"""Of these shapes and their meaning. Store it beside them."""

ERROR = 0.02
BLUNDER = 0.08

Mark = Literal["error", "blunder"]
CubeAction = Literal["roll", "double", "take", "drop"]


class Chances(TypedDict):
    """Cubeless probabilities. Wins include gammons, and gammons include backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float


class Play(TypedDict):
    """One way to play a roll, as the mover sees it."""

    steps: list[list[int]]
    equity: float
    loss: float
    """Against the best play."""
    chances: Chances
    plies: int


class CubeAnalysis(TypedDict):
    """A cube decision. Its equities and chances are the doubler's, whoever is deciding."""

    no_double: float
    double_take: float
    double_drop: float
    chances: Chances
    take_point: float
    """Roughly the winning chance that a take needs, at this score and with these gammons."""
    should_double: bool
    should_take: bool
    plies: int


class Verdict(TypedDict):
    seat: int
    loss: float
    counted: bool
    """False for what is forced or obvious, which PR leaves out."""
    mark: Mark | None


class PlayGrade(Verdict):
    plays: list[Play]
    """Best first."""
    played: int
    """The index in `plays` of the play that was made. It is as deep as the best."""


class CubeGrade(Verdict):
    action: CubeAction
    best: CubeAction
    analysis: CubeAnalysis


class EventGrade(TypedDict):
    seat: int | None
    match_chance: float | None
    """Seat 0's chance to win the match after the event; None in a money session."""
    luck: NotRequired[float]
    """Of a roll, for the seat that rolled it."""
    cube: NotRequired[CubeGrade]
    """Of a double, a take, a drop, or a roll by a seat that could have doubled."""
    play: NotRequired[PlayGrade]
    rough: NotRequired[bool]
    """Present where the verdict needs full depth, and has not had it yet."""


class Analysis(TypedDict):
    plays: list[Play]
    """Best first; empty before the roll."""
    cube: CubeAnalysis | None
    """None once the dice are rolled, and where the seat on roll may not double."""
    equity: float
    chances: Chances
    """With `equity`, for the seat whose turn it is, if both sides now do the right thing."""


def mark_for(loss: float) -> Mark | None:
    return "blunder" if loss >= BLUNDER else "error" if loss >= ERROR else None

"""Everything public about a match at one moment."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import NamedTuple

from .position import START, Dice, Position

SEATS = (0, 1)
MAX_LENGTH = 25


class Phase(StrEnum):
    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    DOUBLED = "doubled"
    RESIGNING = "resigning"
    GAME_OVER = "game_over"
    MATCH_OVER = "match_over"


class Win(IntEnum):
    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


class GameEnding(StrEnum):
    BORNE_OFF = "borne_off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    FORFEIT = "forfeit"


class MatchEnding(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    TIMEOUT = "timeout"
    CLAIMED = "claimed"
    ABANDONED = "abandoned"
    STOPPED = "stopped"


class Cube(NamedTuple):
    value: int = 1
    owner: int | None = None


CENTRED = Cube()


class GameResult(NamedTuple):
    winner: int
    points: int
    win: Win
    ending: GameEnding


class MatchResult(NamedTuple):
    winner: int | None
    ending: MatchEnding


@dataclass(frozen=True, slots=True)
class MatchState:
    length: int
    """Points to win; 0 is money play: an import, or a game played on from a position."""
    cube_in_play: bool = True
    score: tuple[int, int] = (0, 0)
    game: int = 0
    """Counts from 1; 0 before the first game."""
    crawford: bool = False
    phase: Phase = Phase.GAME_OVER
    position: Position = START
    cube: Cube = CENTRED
    turn: int | None = None
    """Whose turn it is. It stays with the seat that offers a double or a resignation."""
    dice: Dice | None = None
    rolls: int = 0
    """Rolls made in this game, opening ties included."""
    resignation: Win | None = None
    """What was offered this turn, pending or rejected."""
    game_result: GameResult | None = None
    result: MatchResult | None = None
    jacoby: bool = False
    """In a money session, gammons count only once the cube has been turned."""
    roll_due: bool = False
    """Every decision before the next roll is made, and the match waits for the dice."""

    @property
    def awaited(self) -> int | None:
        """The seat that must act next."""
        if self.turn is None or self.roll_due:
            return None
        return 1 - self.turn if self.phase in (Phase.DOUBLED, Phase.RESIGNING) else self.turn

    @property
    def capped_score(self) -> tuple[int, int]:
        """The score as it is shown: points beyond the match's length count for nothing."""
        first, second = (min(points, self.length or points) for points in self.score)
        return first, second

    def away(self, seat: int) -> int:
        return self.length - self.score[seat]

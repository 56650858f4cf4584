"""What happens in a match. A match is the list of its events, and each holds its own outcome."""

from dataclasses import dataclass
from enum import StrEnum

from .position import Dice, Steps
from .state import MatchState


class Kind(StrEnum):
    GAME_START = "game_start"
    ROLL_DUE = "roll_due"
    OPENING = "opening"
    ROLL = "roll"
    PLAY = "play"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    RESIGN = "resign"
    ACCEPT = "accept"
    REJECT = "reject"
    GAME_END = "game_end"
    MATCH_END = "match_end"


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    seat: int | None
    """Who acted; the starter for an opening roll (nobody on a tie), the winner for an ending."""
    state: MatchState
    """The match after this event."""
    dice: Dice | None = None
    """Of a roll or a play. An opening roll has seat 0's die first."""
    steps: Steps = ()
    illegal: bool = False
    """An imported action that broke the rules and was kept as recorded."""

"""When the cube may be turned."""

from .errors import Rule
from .state import MatchState, Phase


def cube_obstacle(state: MatchState, seat: int) -> Rule | None:
    """What stops this seat from doubling now, the most lasting reason first."""
    if not state.cube_in_play:
        return Rule.CUBE_OFF
    if state.crawford:
        return Rule.CRAWFORD
    if state.cube.owner not in (None, seat):
        return Rule.NOT_YOUR_CUBE
    if state.length and state.cube.value >= state.away(seat):
        return Rule.CUBE_DEAD
    if state.turn != seat:
        return Rule.NOT_YOUR_TURN
    if state.phase is Phase.MOVE or state.roll_due:
        return Rule.ALREADY_ROLLED
    return None if state.phase is Phase.ROLL else Rule.NOT_NOW

"""What a game is played for, as one player sees it."""

from enum import Enum
from typing import NamedTuple

from games.rules.state import MAX_LENGTH, MatchState

DEAD_CUBE = 32
"""A cube this high decides any match, so higher ones are the same to the engine."""


class Owner(Enum):
    NOBODY = 0
    ME = 1
    THEM = -1


class Stakes(NamedTuple):
    away: int
    """Points that I still need; 0 for both players in a money session."""
    their_away: int
    cube: int
    owner: Owner
    crawford: bool
    cube_in_play: bool
    jacoby: bool = False
    """Gammons do not count for now: it is money play under the Jacoby rule, with a centred cube."""

    @classmethod
    def of(cls, state: MatchState, seat: int) -> "Stakes":
        """Whatever an import holds is brought within what the engine's tables cover."""
        owner = {None: Owner.NOBODY, seat: Owner.ME}.get(state.cube.owner, Owner.THEM)
        if not state.length:
            jacoby = state.jacoby and state.cube_in_play and owner is Owner.NOBODY
            return cls(0, 0, 1, owner, False, state.cube_in_play, jacoby)
        away, their_away = (min(max(state.away(s), 1), MAX_LENGTH) for s in (seat, 1 - seat))
        cube = min(max(state.cube.value, 1), DEAD_CUBE)
        crawford = state.crawford and 1 in (away, their_away)
        return cls(away, their_away, cube, owner, crawford, state.cube_in_play)

    @property
    def money(self) -> bool:
        return not self.away

    @property
    def may_double(self) -> bool:
        is_alive = self.cube_in_play and not self.crawford and (self.money or self.cube < self.away)
        return is_alive and self.owner is not Owner.THEM

    @property
    def doubling_is_free(self) -> bool:
        """Losing this game loses me the match at any cube, as after the Crawford game."""
        return 0 < self.their_away <= self.cube

    def flipped(self) -> "Stakes":
        return self._replace(
            away=self.their_away, their_away=self.away, owner=Owner(-self.owner.value)
        )

    def doubled(self) -> "Stakes":
        """After my double is taken."""
        return self._replace(cube=self.cube * 2, owner=Owner.THEM, jacoby=False)

"""Whether this server's players can still reach it.

When a proxy or a network fails, sockets may stay open and silent for a long time. So a few players
are pinged every second, and they stand for the rest.
"""

import heapq
from collections.abc import Callable
from datetime import datetime, timedelta

from django.utils import timezone

_SAMPLE = 20
_REMNANT = 5
"""Nearly all are gone when no more than one in so many still answers."""
_SILENT_ROUNDS = 3
_TOGETHER = timedelta(seconds=5)
"""Someone who fell silent this long before the others went for reasons of their own."""


class Line:
    """One connection, as the server itself sees it."""

    def __init__(self, ping: Callable[[], None]) -> None:
        self.ping = ping
        self.heard_at = timezone.now()
        self.is_open = True
        self.is_doubted = False

    def answer(self) -> None:
        self.heard_at, self.is_doubted = timezone.now(), False


class RollCall:
    def __init__(self) -> None:
        self.heard_at = timezone.now()
        """When the players were last known to be in touch."""
        self._players: dict[Line, int] = {}
        self._silent_rounds = 0

    @property
    def is_cut_off(self) -> bool:
        # Rounds and not seconds, so that a busy server does not blame the network for its own lag.
        return self._silent_rounds >= _SILENT_ROUNDS

    def vouches_for(self, line: Line | None) -> bool:
        """Whether its seat may be called present. That stops a round before a cut is declared."""
        return line is None or not (line.is_doubted or self._silent_rounds >= _SILENT_ROUNDS - 1)

    def join(self, line: Line, player_id: int) -> None:
        self._players[line] = player_id

    def leave(self, line: Line, *, said_goodbye: bool) -> None:
        """A line that broke still counts for a while, as one that does not answer."""
        line.is_open = False
        if said_goodbye:
            self._players.pop(line, None)

    def call(self) -> None:
        """One round: read the answers to the last, and ask again."""
        recent = self.heard_at - _TOGETHER
        for line in [each for each in self._players if not each.is_open and each.heard_at < recent]:
            del self._players[line]
        sample = heapq.nlargest(_SAMPLE, self._players, key=lambda line: line.heard_at)
        counted = [line for line in sample if line.heard_at >= recent and not line.is_doubted]
        heard_at = self._last_in_touch(counted)
        self._silent_rounds = 0 if heard_at > self.heard_at else self._silent_rounds + 1
        self.heard_at = max(heard_at, self.heard_at)
        for line in {*sample, *(each for each in self._players if each.is_doubted)}:
            line.ping()

    def doubt_all(self) -> None:
        """The players have been taken for lost. Each is back once it answers."""
        for line in self._players:
            line.is_doubted = True
        self.heard_at, self._silent_rounds = timezone.now(), 0

    def _last_in_touch(self, latest_first: list[Line]) -> datetime:
        by_player = {self._players[line]: line.heard_at for line in reversed(latest_first)}
        if len(by_player) < 2:
            return timezone.now()
        return sorted(by_player.values(), reverse=True)[len(by_player) // _REMNANT]


players = RollCall()

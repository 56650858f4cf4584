"""Recognising a match that comes again, in whatever format and with the players in either order."""

import hashlib
from collections.abc import Iterable, Sequence

from games.rules.events import Event, Kind

_CUBE_ACTIONS = (Kind.DOUBLE, Kind.TAKE, Kind.DROP)


def fingerprint(names: Sequence[str], length: int, events: Iterable[Event]) -> str:
    """Formats differ in how they record results, and turns in which nothing moved."""
    folded = [name.casefold() for name in names]
    digest = hashlib.sha256(repr((length, sorted(folded))).encode())
    before = None
    for event in events:
        position, seat = event.state.position, event.seat or 0
        if event.kind is Kind.GAME_START:
            score = sorted(zip(folded, event.state.score, strict=True))
            digest.update(repr(score).encode())
        elif event.kind in _CUBE_ACTIONS or (event.kind is Kind.PLAY and position != before):
            action = (event.kind.value, folded[seat], sorted(event.dice or ()))
            digest.update(repr((action, tuple(position.seen_by(seat)))).encode())
        before = position
    return digest.hexdigest()

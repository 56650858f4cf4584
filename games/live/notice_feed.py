"""A player's notices on one socket, which may be their own or a match's."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.utils import translation

from games.rules.codec import Json
from notices import selectors, services
from notices.services import Sighting

from .batches import Batcher
from .database import batched
from .socket import SiteSocket

logger = logging.getLogger(__name__)

# Notices can wait, so a busy server spends only a few statements a second on all of them.
_SPACING_SECONDS = 0.25
_LARGEST_BATCH = 500
_RETRY_SECONDS = 5


class _Reader(NamedTuple):
    player_id: int
    language: str


class NoticeFeed:
    """It works beside its socket, so that no snapshot or move ever waits for it."""

    def __init__(self, socket: SiteSocket, player_id: int) -> None:
        self._socket, self._reader = socket, _Reader(player_id, socket.language)
        query = parse_qs(socket.scope["query_string"].decode("latin-1"))
        self._client_reports = query.get("seen") == ["client"]
        self._sent: dict[int, str] = {}
        self._has_read = self._is_stale = False
        self._sightings: set[Sighting] = set()
        self._task: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        """Read the notices again, and send what has changed."""
        self._is_stale = True
        self._wake()

    def hear(self, message: Json) -> bool:
        """Take a client's message if it is about notices, and say whether it was."""
        if message.get("type") not in ("seen", "read"):
            return False
        ids = message.get("notices")
        if isinstance(ids, list):
            self._note([key for key in self._sent if key in ids], is_read=message["type"] == "read")
            self._wake()
        return True

    def stop(self) -> None:
        """What the player has seen is still stored."""
        self._is_stale = False
        self._sent.clear()
        if self._task:
            self._task.cancel()
        for sighting in self._sightings:
            _sightings.ask(sighting).add_done_callback(asyncio.Future.exception)

    def _note(self, ids: Sequence[int], *, is_read: bool = False) -> None:
        self._sightings.update(Sighting(self._reader.player_id, key, is_read) for key in ids)

    def _wake(self) -> None:
        if self._task is None:
            self._task = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._is_stale or self._sightings:
            try:
                if self._is_stale:
                    self._is_stale = False
                    await self._send_changes(await _standing.ask(self._reader) or [])
                if taken := set(self._sightings):
                    await asyncio.gather(*map(_sightings.ask, taken))
                    self._sightings -= taken
            except Exception as error:
                logger.warning("A socket's notices will be read again: %r", error)
                self._is_stale = True
                await asyncio.sleep(_RETRY_SECONDS)
        self._task = None

    async def _send_changes(self, standing: Sequence[Json]) -> None:
        before, self._sent = self._sent, {each["notice"]: each["text"] for each in standing}
        for key in before.keys() - self._sent.keys():
            await self._socket.send_message({"type": "withdrawn", "notice": key})
        for each in standing:
            if before.get(each["notice"]) != each["text"]:
                await self._socket.send_message({"type": "notice", **each})
        if not self._client_reports:
            self._note([each["notice"] for each in standing if not each["seen"]])
        elif not self._has_read:
            self._has_read = True
            await self._socket.send_message({"type": "standing", "notices": list(self._sent)})


def _read(readers: Sequence[_Reader]) -> dict[_Reader, list[Json]]:
    by_player = defaultdict(list)
    for notice in selectors.standing_for({reader.player_id for reader in readers}):
        by_player[notice.player_id].append(notice)
    found = {}
    for reader in readers:
        if notices := by_player.get(reader.player_id):
            with translation.override(reader.language):
                found[reader] = [selectors.described(notice) for notice in notices]
    return found


def _store(sightings: Sequence[Sighting]) -> dict[Sighting, Any]:
    services.note_seen(sightings)
    return {}


_PACE: dict[str, Any] = {"spacing": _SPACING_SECONDS, "largest": _LARGEST_BATCH}
_standing: Batcher[_Reader, list[Json]] = batched(_read, **_PACE)
_sightings: Batcher[Sighting, None] = batched(_store, **_PACE)

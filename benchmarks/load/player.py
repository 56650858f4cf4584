"""A player who keeps to `docs/protocol.md`: it resyncs, reconnects and sends again."""

import asyncio
import itertools
import random
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

import orjson
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from games.fairness.dice import new_seed, seat_commitment, shares_up_to
from games.rules.codec import Json

from .choices import choose
from .seats import Ticket

SILENCE_SECONDS = 12
RETRY_SECONDS = 0.5


class Player:
    """Plays its match to the revealed seed. Subclasses set the pace and take notes."""

    def __init__(self, urls: Sequence[str], ticket: Ticket) -> None:
        self.ticket = ticket
        self.view: Json = {}
        self.socket: ClientConnection | None = None
        self._urls = itertools.cycle(urls)
        self._rng = random.Random(ticket.session)
        self._secret = new_seed()
        self._unanswered: Json | None = None
        self._answered_seq = -1
        self._news = asyncio.Event()

    async def think(self) -> None:
        """Wait until it is time to act."""

    def sending(self, action: Json) -> None:
        """An action is about to go out for the first time."""

    def answered(self, action: Json, answer: Json) -> None:
        """An action has been acknowledged, or refused for good."""

    def told(self, events: Json, arrived_at: float) -> None:
        """The next events have arrived."""

    def shown(self, snapshot: Json) -> None:
        """A snapshot has been taken."""

    def pause_before_reconnecting(self) -> float:
        return RETRY_SECONDS

    @property
    def is_done(self) -> bool:
        return bool(self.view and self.view["fairness"]["server"]["seed"] and not self._unanswered)

    @cached_property
    def _shares(self) -> list[str]:
        """The first is the seed."""
        if not self.ticket.sealed:
            return [self._secret]
        return shares_up_to(self.ticket.match_id, self.view["you"], self._secret)

    async def play(self) -> None:
        while not self.is_done:
            try:
                await self._visit(next(self._urls))
            except* (OSError, WebSocketException):
                await asyncio.sleep(self.pause_before_reconnecting())

    async def _visit(self, url: str) -> None:
        async with (
            connect(
                f"{url.replace('http', 'ws', 1)}/ws/m/{self.ticket.match_id}/",
                additional_headers={"Origin": url, "Cookie": f"sessionid={self.ticket.session}"},
                compression=None,
                open_timeout=SILENCE_SECONDS,
                ping_interval=None,
                proxy=None,
            ) as self.socket,
            asyncio.TaskGroup() as tasks,
        ):
            if self._unanswered:
                await self._send(self._unanswered)
            acting = tasks.create_task(self._act())
            while not self.is_done:
                async with asyncio.timeout(SILENCE_SECONDS):
                    text = await self.socket.recv(decode=False)
                await self._hear(time.perf_counter(), orjson.loads(text))
            acting.cancel()

    async def _hear(self, arrived_at: float, message: Json) -> None:
        view = self.view
        match message["type"]:
            case "snapshot" if message["seq"] >= view.get("seq", 0):
                self.view = message
                self.shown(message)
                await self._release()
                self._news.set()
            case "events" if view and message["first"] == view["seq"] + 1:
                state = message["events"][-1]["state"]
                view.update(seq=message["seq"], options=message["options"], state=state)
                self.told(message, arrived_at)
                await self._release()
                self._news.set()
            case "events" | "heartbeat" if view:
                if message["seq"] > view["seq"] or message.get("revision", 0) > view["revision"]:
                    await self._send({"type": "sync"})
            case "refused" if message["id"] == "share":
                if message["code"] == "unavailable":
                    await asyncio.sleep(RETRY_SECONDS)
                    await self._release()
                else:
                    self.answered({"type": "share"}, message)
            case "ack" | "refused" if self._unanswered and message["id"] == self._unanswered["id"]:
                if message.get("code") == "unavailable":
                    await asyncio.sleep(RETRY_SECONDS)
                    await self._send(self._unanswered)
                else:
                    action, self._unanswered = self._unanswered, None
                    self._answered_seq = action["seq"]
                    self.answered(action, message)
                    self._news.set()

    async def _release(self) -> None:
        """Unlike the match page, it takes the server's word for when a share is due."""
        if (due := self.view["options"].get("share")) and self.view["you"] in due["from"]:
            share = {"index": due["index"], "share": self._shares[due["index"]]}
            await self._send({"type": "share", "id": "share", **share})

    async def _act(self) -> None:
        while not self.view or self.view["status"] in ("waiting", "seeding"):
            self._news.clear()
            if self.view:
                await self._send(self._exchange())
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), 2)
        while True:
            self._news.clear()
            if self._is_my_turn():
                await self.think()
            if self._is_my_turn():
                action = choose(self.view["state"], self.view["options"], self._rng)
                self._unanswered = action | {"id": secrets.token_hex(8), "seq": self.view["seq"]}
                self.sending(self._unanswered)
                await self._send(self._unanswered)
            await self._news.wait()

    def _is_my_turn(self) -> bool:
        view = self.view
        is_free = not self._unanswered and view["seq"] > self._answered_seq
        return is_free and view["options"]["awaited"] == view["you"]

    def _exchange(self) -> Json:
        view = self.view
        if view["status"] == "waiting":
            return {"type": "ready"}
        if all(seat["commitment"] for seat in view["fairness"]["seats"]):
            return {"type": "seed", "seed": self._shares[0]}
        commitment = seat_commitment(view["match"], view["you"], self._shares[0])
        return {"type": "commit", "commitment": commitment, "sealed": self.ticket.sealed}

    async def _send(self, message: Json) -> None:
        assert self.socket
        await self.socket.send(orjson.dumps(message), text=True)

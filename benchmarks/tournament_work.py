"""What `tournament` does and times."""

import asyncio
import json
import random
import re
import time
from contextlib import AsyncExitStack
from http.client import HTTPConnection
from itertools import combinations
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import networkx
from django.test import Client
from websockets.asyncio.client import ClientConnection, connect

from accounts.models import Player
from benchmarks.load.meter import Meter
from clubs.models import Pairing
from clubs.services import desk, entries, tournaments
from deploy.local.stack import Stack

PLAYERS = 256
_TOKEN = "t" * 32
_PATIENCE_SECONDS = 120


class Draw(NamedTuple):
    """Seconds from sending the request that makes a round due."""

    request: float
    drawn: float
    ready: float
    cpu: float


class Showing(NamedTuple):
    """For each change."""

    renderings: float
    cpu: float


class Swiss:
    """Every entrant has an account, so each round also writes 256 notices."""

    def __init__(self, stack: Stack, meter: Meter, venue: str) -> None:
        self._stack, self._meter, self._rng = stack, meter, random.Random(venue)
        people = [Player.objects.get_or_create(username=f"Player {n}")[0] for n in range(PLAYERS)]
        self._director = people[0]
        self._id = tournaments.create(self._director, name="Open", venue=venue).pk
        for player in people:
            entries.join(player, self._id)
        self._sessions = [_session(player) for player in people]
        self._open = Pairing.objects.filter(tournament=self._id, how="")

    def start(self) -> Draw:
        return self._draw(do="start")

    def finish_round(self) -> Draw:
        last, *others = self._open.all()
        self._decide(others)
        return self._draw(do=f"rule {last.pk} {last.revision}", outcome="score 3 1")

    async def show(self, pages: int, changes: int) -> Showing:
        """Each page has a socket, and fetches the event as soon as it hears of a change."""
        url = self._stack.urls[0]
        address = f"{url.replace('http', 'ws', 1)}/ws/t/{self._id}/"
        waiting = await asyncio.to_thread(list, self._open.all())
        async with AsyncExitStack() as opened:
            sockets = {}
            for session in self._sessions[:pages]:
                headers = {"Origin": url, "Cookie": f"sessionid={session}"}
                socket = connect(address, additional_headers=headers, proxy=None)
                sockets[session] = await opened.enter_async_context(socket)
            await self._refresh_all(sockets)
            renderings, cpu = self._renderings(), self._meter.cpu()["server"]
            for pairing in waiting[:changes]:
                await asyncio.to_thread(self._decide, [pairing])
                await self._refresh_all(sockets)
            cpu = self._meter.cpu()["server"] - cpu
        return Showing((self._renderings() - renderings) / changes, cpu / changes)

    async def _refresh_all(self, sockets: dict[str, ClientConnection]) -> None:
        async def refresh(session: str) -> str:
            await sockets[session].send('{"type": "here"}')
            while json.loads(await sockets[session].recv())["type"] != "changed":
                pass
            return await asyncio.to_thread(self._ask, "GET", f"/t/{self._id}/live/", session)

        async with asyncio.timeout(_PATIENCE_SECONDS):
            pages = await asyncio.gather(*map(refresh, sockets))
        if len(set(pages)) != 1:
            raise RuntimeError("The pages differ")

    def _renderings(self) -> float:
        text = self._ask("GET", "/metrics", "")
        [count] = re.findall(r'tournament_renderings_total\{part="state"\} (\S+)', text)
        return float(count)

    def _decide(self, pairings: list[Pairing]) -> None:
        scores = [(3, 0), (3, 2), (1, 3), (2, 3)]
        rulings = [desk.Ruling(p.pk, p.revision, self._rng.choice(scores)) for p in pairings]
        desk.rule(self._director, self._id, rulings)

    def _draw(self, **fields: str) -> Draw:
        cpu, began = self._meter.cpu()["sweep"], time.perf_counter()
        self._ask("POST", f"/t/{self._id}/desk/", self._sessions[0], urlencode(fields))
        request = time.perf_counter() - began
        while self._open.count() < PLAYERS // 2:
            _wait(began)
        drawn = time.perf_counter() - began
        while self._open.filter(online=True, match=None).exists():
            _wait(began)
        return Draw(request, drawn, time.perf_counter() - began, self._meter.cpu()["sweep"] - cpu)

    def _ask(self, method: str, path: str, session: str, body: str = "") -> str:
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": f"sessionid={session}; csrftoken={_TOKEN}",
            "X-CSRFToken": _TOKEN,
        }
        if path == "/metrics":
            headers["Authorization"] = f"Bearer {self._stack.environment['TAVLINO_METRICS_TOKEN']}"
        connection = HTTPConnection(urlsplit(self._stack.urls[0]).netloc)
        try:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            if response.status >= 400:
                raise ConnectionError(f"{method} {path} gave {response.status}")
            return response.read().decode()
        finally:
            connection.close()


def plain_matching_seconds() -> float:
    """The peer: the library's own time for a round, with nothing read or stored."""
    rng, graph = random.Random(0), networkx.Graph()
    graph.add_weighted_edges_from(
        (a, b, rng.randrange(2**24)) for a, b in combinations(range(PLAYERS), 2)
    )
    began = time.process_time()
    networkx.max_weight_matching(graph, maxcardinality=True)
    return time.process_time() - began


def _session(player: Player) -> str:
    client = Client()
    client.force_login(player)
    return str(client.session.session_key)


def _wait(began: float) -> None:
    if time.perf_counter() - began > _PATIENCE_SECONDS:
        raise TimeoutError("The round was not drawn")
    time.sleep(0.02)

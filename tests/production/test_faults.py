"""Matches are played through the socket protocol while each part of the site is killed in turn.

The tests share one set of matches and run in order; the last one audits them.
"""

import asyncio
import json
import math
import signal
import threading
import time
from datetime import timedelta

import psutil
import psycopg
import pytest
from redis import Redis

from benchmarks.load.player import Player
from benchmarks.load.seats import Door
from deploy.local.stack import Stack
from games.fairness.verify import verify_record
from tests.client import Visitor
from tests.production.watch import eventually, failing, fetch

RESUMES_WITHIN = 15


class Witness(Player):
    def __init__(self, urls, ticket, match):
        super().__init__(urls, ticket)
        self.match = match
        self.acknowledged, self.refused = [], []

    async def think(self):
        while self.match.actions >= self.match.allowed:
            await asyncio.sleep(0.02)

    def answered(self, action, answer):
        (self.acknowledged if answer["type"] == "ack" else self.refused).append(action)


class Match:
    """It plays only the actions that it is allowed, so that it lasts on a machine of any speed."""

    def __init__(self, urls, tickets):
        self.id, self.allowed = tickets[0].match_id, 0
        self.players = [
            Witness(servers, ticket, self)
            for servers, ticket in zip((urls, urls[::-1]), tickets, strict=False)
        ]

    @property
    def actions(self):
        return sum(len(player.acknowledged) for player in self.players)


class Club:
    """Two timed matches with their players on different servers, and two against the AI."""

    def __init__(self, urls):
        door = Door(urls[0])
        self.timed = [Match(urls, door.between_friends(3, "relaxed")) for _ in range(2)]
        self.against_ai = [Match(each, [door.against_ai(1, 7)]) for each in (urls, urls[::-1])]
        self.matches = self.timed + self.against_ai
        self.players = [player for match in self.matches for player in match.players]
        loop = asyncio.new_event_loop()
        self.playing = [asyncio.run_coroutine_threadsafe(p.play(), loop) for p in self.players]
        threading.Thread(target=loop.run_forever, daemon=True).start()

    def allow(self, actions):
        for match in self.matches:
            match.allowed = max(match.allowed, match.actions + actions)

    def get_busy(self):
        """Return with actions in flight."""
        before = self.timed[0].actions
        self.allow(4)
        while self.timed[0].actions == before:
            self._assert_playing()
            time.sleep(0.001)

    def assert_resumes(self):
        """Each match takes two more actions or so, and the AI answers those that are against it."""
        back_at = time.monotonic()
        self.allow(2)
        eventually(self._has_played_all)
        assert time.monotonic() - back_at < RESUMES_WITHIN * slowness()

    def _has_played_all(self):
        self._assert_playing()
        return all(match.actions >= match.allowed for match in self.matches)

    def _assert_playing(self):
        for playing in self.playing:
            assert not playing.done(), playing.result()


def slowness():
    """The promise is made for a machine that has a core for whatever wants to run."""
    return max(1, psutil.getloadavg()[0] / psutil.cpu_count())


@pytest.fixture(scope="module")
def stack(folder, postgresql, redis, static_root):
    backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    queues = ("timers", "play")
    with Stack(folder, 2, queues, TAVLINO_GAME_PAUSE="0", **backends, **static_root) as running:
        yield running


@pytest.fixture(scope="module")
def club(stack):
    club = Club(stack.urls)
    eventually(lambda: all(player.view.get("seq") for player in club.players))
    yield club
    for playing in club.playing:
        playing.cancel()


def sql(stack, statement, *params):
    with psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as connection:
        cursor = connection.execute(statement, params)
        return cursor.fetchall() if cursor.description else None


def test_a_closed_socket_leaves_no_subscription(stack, redis):
    def subscriptions():
        with Redis.from_url(redis.url) as client:
            return set(client.pubsub_channels("asgispecific*"))

    # Each server listens for its own heartbeat.
    eventually(lambda: len(subscriptions()) == len(stack.servers))
    visitor = Visitor(stack.urls[0])
    path = visitor.post("/play/ai/", level=1, length=1)
    with visitor.open(path):
        assert len(subscriptions()) == len(stack.servers) + 1
    eventually(lambda: len(subscriptions()) == len(stack.servers))


def test_health_names_the_queues_that_have_no_worker(stack, club):
    eventually(lambda: failing(stack.urls[0]) == {"advice_worker", "review_worker"})


def test_a_killed_server_loses_nothing(stack, club):
    club.get_busy()
    stack.servers[0].stop(signal.SIGKILL)
    club.assert_resumes()
    stack.start()


def test_a_stopped_server_sends_its_players_to_the_other(stack, club):
    # Since the first server was killed, everyone is on the second.
    sockets = [player.socket for player in club.players]
    club.get_busy()
    assert stack.servers[1].stop() == 0
    eventually(lambda: all(socket.close_code for socket in sockets))
    assert {socket.close_code for socket in sockets} == {4503}
    club.assert_resumes()
    stack.start()


def test_a_worker_killed_in_the_middle_of_a_task_is_made_up_for(stack, club):
    worker = stack.workers["play"]
    [engine] = psutil.Process(worker.pid).children()
    # With its engine frozen, the worker stays inside the next AI turn.
    engine.suspend()
    club.allow(3)
    eventually(
        lambda: any(
            player.view["options"]["awaited"] == 1 - player.view["you"]
            for match in club.against_ai
            for player in match.players
        )
    )
    time.sleep(0.3)
    worker.stop(signal.SIGKILL)
    engine.kill()
    stack.start()
    club.assert_resumes()


def test_play_resumes_after_redis_restarts(stack, club, redis):
    club.get_busy()
    redis.stop(signal.SIGKILL)
    club.allow(2)
    eventually(lambda: all("broker" in failing(url) for url in stack.urls))
    redis.start()
    club.assert_resumes()
    eventually(lambda: not any({"broker", "play_worker"} & failing(url) for url in stack.urls))


def test_nobody_loses_on_time_while_postgresql_is_down(stack, club, postgresql):
    club.get_busy()
    # This signal stops it as a crash would, with no checkpoint.
    postgresql.stop(signal.SIGQUIT)
    club.allow(2)
    eventually(lambda: "database" in failing(stack.urls[0]))
    time.sleep(3)
    frozen = [psutil.Process(process.pid) for process in stack.processes]
    for process in frozen:
        process.suspend()
    postgresql.start()
    backdate(stack, timedelta(hours=1))
    for process in frozen:
        process.resume()
    club.assert_resumes()
    ids = [match.id for match in club.matches]
    statuses = sql(stack, "SELECT status FROM games_match WHERE id = ANY(%s)", ids)
    assert statuses == [("playing",)] * len(ids)


def backdate(stack, span):
    """Make the outage that much longer: far longer than any clock has left."""
    sql(stack, "UPDATE games_heartbeat SET beat_at = beat_at - %s", span)
    sql(
        stack,
        "UPDATE games_outage SET started_at = started_at - %s, ended_at = ended_at - %s",
        span,
        span,
    )
    sql(
        stack,
        """UPDATE games_match SET due_at = due_at - %s, clock_reading = jsonb_set(
               clock_reading, '{since}', to_jsonb((clock_reading->>'since')::bigint - %s))
           WHERE clock_reading IS NOT NULL""",
        span,
        span // timedelta(milliseconds=1),
    )


def test_every_match_ends_with_a_whole_record_and_dice_that_verify(stack, club):
    club.allow(math.inf)
    for playing in club.playing:
        playing.result(600)
    for match in club.matches:
        view = match.players[0].view
        assert view["state"]["result"]["ending"] == "played"
        assert verify_record(json.loads(fetch(f"{stack.urls[0]}/m/{match.id}/dice.json").text))
        audit(stack, match)
    for process in stack.processes:
        assert "Traceback" not in process.log.read_text(), process.log.read_text()


def audit(stack, match):
    records = sql(
        stack,
        "SELECT seq, action_id, kind FROM games_moverecord WHERE match_id = %s ORDER BY seq",
        match.id,
    )
    assert [seq for seq, *_ in records] == list(range(1, match.players[0].view["seq"] + 1))
    for player in match.players:
        seat = player.view["you"]
        stored = [record for record in records if record[1].startswith(f"{seat}:")]
        acknowledged = [(a["seq"] + 1, f"{seat}:{a['id']}", a["type"]) for a in player.acknowledged]
        assert stored == acknowledged
        assert player.refused == []

"""Matches are played through the socket protocol while each part of the site is killed in turn.

The tests share one set of matches and run in order; the last one audits them.
"""

import math
import signal
import time
from datetime import timedelta

import psutil
import pytest
from redis import Redis

from deploy.local.stack import Stack
from tests.client import Visitor
from tests.production.club import Club, audit, sql
from tests.production.watch import eventually, failing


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
        audit(stack, match)
    for process in stack.processes:
        assert "Traceback" not in process.log.read_text(), process.log.read_text()

"""A knockout of 32 is played online, to its end, while its servers and its worker are killed."""

import asyncio
import csv
import json
import math
import signal
import threading

import psycopg
import pytest

from benchmarks.load.seats import Ticket
from deploy.local.stack import Stack
from tests.production.club import Match, audit, sql
from tests.production.watch import eventually, fetch

ENTER = """
import json
from clubs.services import tournaments
from tests.clubs.night import Night, browser_of
night = Night(32, format="knockout", venue="online", length=1, time_control="relaxed", start=False)
sessions = {each.username: browser_of(each).session.session_key for each in night.players}
tournaments.start(night.director, night.id)
print(json.dumps([night.id, sessions]))
"""
PAIRINGS = """
SELECT p.round, p.match_id, a.name, b.name FROM clubs_pairing p
JOIN clubs_entrant a ON a.id = p.a_id JOIN clubs_entrant b ON b.id = p.b_id
WHERE p.match_id IS NOT NULL
"""


class Knockout:
    """Its players go to each board that they are given, and play only what they are allowed."""

    def __init__(self, stack):
        self.stack, self.matches, self.playing = stack, {}, []
        self.id, self._sessions = json.loads(stack.manage("shell", "-v0", "-c", ENTER))
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def play(self, actions=math.inf):
        """Returns how many matches there have been."""
        for number, match_id, *names in sql(self.stack, PAIRINGS):
            if match_id not in self.matches:
                tickets = [Ticket(match_id, self._sessions[name]) for name in names]
                match = self.matches[match_id] = Match(self.stack.urls, tickets)
                match.round, match.names = number, names
                for player in match.players:
                    self.playing.append(asyncio.run_coroutine_threadsafe(player.play(), self._loop))
            self.matches[match_id].allowed = actions
        for playing in self.playing:
            assert not playing.done() or playing.result() is None
        return len(self.matches)

    def have_all_begun(self, count):
        return self.play(2) == count and all(each.actions >= 2 for each in self.matches.values())

    def has_finished(self):
        self.play()
        return sql(self.stack, "SELECT state FROM clubs_tournament") == [("finished",)]

    def results(self):
        text = fetch(f"{self.stack.urls[0]}/t/{self.id}/results.csv").text
        return list(csv.DictReader(text.splitlines()))


@pytest.fixture
def knockout(folder, postgresql, redis, static_root):
    backends = {"DATABASE_URL": postgresql.create_database(), "REDIS_URL": redis.url}
    with Stack(folder, 2, ("timers", "play"), **backends, **static_root) as stack:
        knockout = Knockout(stack)
        yield knockout
        for playing in knockout.playing:
            playing.cancel()


def is_waiting_for_a_tournament(stack):
    waiting = sql(stack, "SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock'")
    return any("clubs_tournament" in query for [query] in waiting)


def test_no_result_is_lost_and_no_round_stalls(knockout):
    stack = knockout.stack
    eventually(lambda: knockout.have_all_begun(16))
    with psycopg.connect(stack.environment["DATABASE_URL"]) as holder:
        # This holds the worker inside the task that takes the first result.
        holder.execute("SELECT 1 FROM clubs_tournament FOR NO KEY UPDATE")
        knockout.play()
        eventually(lambda: any(each.actions > 8 for each in knockout.matches.values()))
        stack.servers[0].stop(signal.SIGKILL)
        ended = "SELECT 1 FROM games_match WHERE status = 'finished'"
        eventually(lambda: sql(stack, ended) and is_waiting_for_a_tournament(stack))
        stack.workers["timers"].stop(signal.SIGKILL)
    eventually(lambda: len(sql(stack, ended)) == 16)
    assert sql(stack, "SELECT DISTINCT round, how FROM clubs_pairing") == [(1, "")]

    stack.start()
    eventually(lambda: knockout.have_all_begun(24))
    knockout.play()
    stack.servers[1].stop(signal.SIGKILL)
    eventually(knockout.has_finished)
    for playing in knockout.playing:
        playing.result(120)

    seen = []
    for match in knockout.matches.values():
        audit(stack, match)
        winner = match.names[match.players[0].view["state"]["result"]["winner"]]
        seen.append((match.round, *match.names, winner, "online"))
    stored = [
        (int(row["round"]), row["player_a"], row["player_b"], row["winner"], row["how"])
        for row in knockout.results()
    ]
    assert sorted(stored) == sorted(seen)
    assert sql(stack, "SELECT count(*) FROM games_match") == [(len(seen),)] == [(31,)]
    for number in range(2, 6):
        winners = sorted(row[3] for row in seen if row[0] == number - 1)
        assert sorted(name for row in seen if row[0] == number for name in row[1:3]) == winners
    for process in stack.processes:
        assert "Traceback" not in process.log.read_text(), process.log.read_text()

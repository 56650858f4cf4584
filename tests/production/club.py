"""Real clients that play through faults, and the audit of what they were told."""

import asyncio
import json
import math
import threading
import time

import psycopg

from benchmarks.load.player import Player
from benchmarks.load.seats import Door
from games.fairness.verify import verify_record
from tests.production.watch import eventually, fetch


class Witness(Player):
    pace = 0

    def __init__(self, urls, ticket, match):
        super().__init__(urls, ticket)
        self.match = match
        self.acknowledged, self.refused = [], []

    async def think(self):
        await asyncio.sleep(self.pace)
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
    """Two timed matches with their players on different servers, and two against the AI.

    The first of each pair has sealed dice.
    """

    def __init__(self, urls):
        door = Door(urls[0])
        self.timed = [
            Match(urls, door.between_friends(3, "relaxed", sealed)) for sealed in (True, False)
        ]
        self.against_ai = [
            Match(each, [door.against_ai(1, 7, sealed)])
            for each, sealed in ((urls, True), (urls[::-1], False))
        ]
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
        self.allow(2)
        eventually(self._has_played_all)

    def _has_played_all(self):
        self._assert_playing()
        return all(match.actions >= match.allowed for match in self.matches)

    def _assert_playing(self):
        for playing in self.playing:
            assert not playing.done(), playing.result()


def sql(stack, statement, *params):
    with psycopg.connect(stack.environment["DATABASE_URL"], autocommit=True) as connection:
        cursor = connection.execute(statement, params)
        return cursor.fetchall() if cursor.description else None


def audit(stack, match):
    """The match was played out, its dice verify, and what was acknowledged is what is stored."""
    assert match.players[0].view["state"]["result"]["ending"] == "played"
    dice = json.loads(fetch(f"{stack.urls[0]}/m/{match.id}/dice.json").text)
    rolls, is_sealed = verify_record(dice), match.players[0].ticket.sealed
    assert dice["version"] == (2 if is_sealed else 1)
    records = sql(
        stack,
        "SELECT seq, action_id, kind FROM games_moverecord WHERE match_id = %s ORDER BY seq",
        match.id,
    )
    assert [seq for seq, *_ in records] == list(range(1, match.players[0].view["seq"] + 1))
    for player in match.players:
        seat = player.view["you"]
        stored = [record for record in records if record[1].startswith(f"{seat}:")]
        acknowledged = [
            (
                a["seq"] + 1,
                f"{seat}:{a['id']}",
                "roll_due" if is_sealed and a["type"] == "roll" else a["type"],
            )
            for a in player.acknowledged
        ]
        assert not is_sealed or dice["seats"][seat]["index"] == rolls
        assert stored == acknowledged
        assert player.refused == []


class Hall:
    """Matches that go on at a steady pace, on a fast clock, through one address."""

    def __init__(self, url, length):
        self._url, self._length, self.matches = url, length, []
        self._playing = {}
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    @property
    def unfinished(self):
        for playing in self._playing.values():
            assert not playing.done() or playing.result() is None
        return [each for each in self.matches if not all(p.is_done for p in each.players)]

    def fill(self, between_people, against_ai=0):
        """Start matches until so many of each kind are in play. Every other one is sealed."""
        door, sizes = Door(self._url), [len(match.players) for match in self.unfinished]
        for _ in range(between_people - sizes.count(2)):
            self._start(door.between_friends(self._length, "fast", len(self.matches) % 2 == 0))
        for _ in range(against_ai - sizes.count(1)):
            self._start([door.against_ai(1, self._length, len(self.matches) % 2 == 0)])
        eventually(lambda: all(player.view.get("seq") for player in self._playing))

    def wait_for_play(self):
        """Until each match has taken two more actions, or has ended."""
        goals = {match: match.actions + 2 for match in self.unfinished}
        eventually(lambda: all(match.actions >= goals[match] for match in self.unfinished))

    def play_out(self):
        for player in self._playing:
            player.pace = 0
        for playing in self._playing.values():
            playing.result(600)

    def close(self):
        for playing in self._playing.values():
            playing.cancel()

    def _start(self, tickets):
        match = Match([self._url], tickets)
        match.allowed = math.inf
        self.matches.append(match)
        for player in match.players:
            player.pace = 0.7
            self._playing[player] = asyncio.run_coroutine_threadsafe(player.play(), self._loop)

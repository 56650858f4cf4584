"""Notices on a real server's sockets."""

import json
import re
import sqlite3
from contextlib import closing, contextmanager

import pytest
from websockets.exceptions import ConnectionClosed

from games.live import notice_feed
from tests.client import PATIENCE, Visitor
from tests.notices.causes import tell


@pytest.fixture
def pair(site):
    """Two guests. The first has a match against the AI, and the second knows their name."""
    first, second = Visitor(site.url), Visitor(site.url)
    first.match = first.post("/play/ai/", level=1, length=1)
    with first.open(first.match) as table:
        first.name = table.view["seats"][0]["name"]
    return first, second


@contextmanager
def listening(visitor, path="/me/", query="?lang=en"):
    with visitor.open(path, query).socket as socket:

        def hear(*types):
            while (frame := json.loads(socket.recv(PATIENCE)))["type"] not in types:
                pass
            return frame

        hear.send = lambda **message: socket.send(json.dumps(message))
        yield hear


def challenge(challenger, opponent):
    return challenger.post("/play/challenge/", opponent=opponent.name, length=3, clock="")


@pytest.mark.parametrize("where", ["own", "match"])
def test_a_notice_arrives_stands_and_is_withdrawn(pair, where):
    first, second = pair
    path = "/me/" if where == "own" else first.match
    with listening(first, path) as hear:
        url = challenge(second, first)
        notice = hear("notice")
        assert (notice["kind"], notice["url"]) == ("challenge", url)
        assert re.fullmatch(r".+ challenges you to a match to 3 points\.", notice["text"])
        with listening(first, path, "?lang=es") as later:
            assert "3 puntos" in later("notice")["text"]
        second.post(f"{url}dismiss/")
        assert hear("withdrawn")["notice"] == notice["notice"]


def test_a_client_that_reports_decides_what_was_seen_and_read(pair):
    first, second = pair
    first.post(f"{challenge(second, first)}dismiss/")
    with listening(second, query="?seen=client") as hear:
        notice = hear("notice")
        assert (notice["kind"], notice["seen"]) == ("challenge_declined", False)
        assert hear("standing")["notices"] == [notice["notice"]]
        for nonsense in (None, "1", [[], {}, 10**30]):
            hear.send(type="read", notices=nonsense)
        hear.send(type="ping")
        hear("heartbeat")
        with listening(second, query="?seen=client") as other_tab:
            assert other_tab("notice") == notice
            hear.send(type="read", notices=[notice["notice"]])
            assert other_tab("withdrawn")["notice"] == notice["notice"]


def test_connecting_and_pinging_show_a_player_online_unless_they_are_away(pair, site):
    first, _ = pair

    def lease():
        with closing(sqlite3.connect(site.folder / "tavlino.sqlite3")) as database:
            query = "SELECT online_until FROM accounts_player WHERE username = ?"
            return database.execute(query, [first.name]).fetchone()[0]

    leases = [lease()]
    with listening(first) as hear:
        for away in (True, True, False):
            hear.send(type="ping", away=away)
            hear("heartbeat")
            leases.append(lease())
    assert leases[0] is None
    assert leases[1] == leases[2] < leases[3]


def test_a_visitor_with_no_player_is_turned_away(site):
    with listening(Visitor(site.url)) as hear, pytest.raises(ConnectionClosed) as closed:
        hear("notice")
    assert closed.value.rcvd.code == 4403


def test_a_crowd_is_read_in_one_query(ane, jon, django_assert_num_queries):
    tell(ane, jon, match="a")
    tell(jon, ane, match="b")
    crowd = [notice_feed._Reader(ane.pk + number, "en") for number in range(500)]
    with django_assert_num_queries(1):
        assert len(notice_feed._read(crowd)) == 2

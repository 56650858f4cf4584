"""A server's matches share their transactions and queries, and stay independent all the same."""

import asyncio
import random
import threading
from concurrent import futures

import pytest
from django.contrib.sessions.models import Session
from django.db import connection, connections
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.guests import create_guest
from games.live import database, shared, visitor
from games.models import Match
from games.refusals import Reason
from games.rules.errors import Rule
from games.selectors import messages
from games.services import chat, play, uptime
from tests.play import random_action, start_match

pytestmark = pytest.mark.django_db


def attempt(match, action_id="one", **changes):
    action = random_action(match.state, random.Random(1))
    return play.Attempt(match.id, match.state.turn, action, match.seq, action_id)._replace(
        **changes
    )


def count_queries(function, *arguments):
    with CaptureQueriesContext(connection) as queries:
        function(*arguments)
    return len(queries)


def stored_seq(match):
    return Match.objects.get(pk=match.id).seq


@pytest.fixture
def on_a_server(transactional_db):
    """Runs coroutines at once, as a server's sockets do, and returns their results or errors."""

    async def gather(calls):
        return await asyncio.gather(*calls, return_exceptions=True)

    yield lambda *calls: asyncio.run(gather(calls))
    # The threads outlive the test, and PostgreSQL cannot drop a database that they are using.
    for threads in (database._threads, database._move_threads):
        line = threading.Barrier(len(threads._threads) or 1)
        close = lambda line=line: (line.wait(), connections.close_all())  # noqa: E731
        futures.wait([threads.submit(close) for _ in range(line.parties)])


def test_each_action_of_a_batch_has_its_own_outcome(time):
    late = start_match(length=1, time_control="fast")
    time.passes(minutes=1)
    good, stale, illegal, repeated = (start_match() for _ in range(4))
    first_time = play.act(*attempt(repeated))
    attempts = [
        attempt(late),
        attempt(stale, seq=0),
        attempt(good),
        attempt(illegal, seat=1 - illegal.state.turn),
        attempt(repeated),
    ]
    outcomes = list(map(play.act_together(attempts).get, attempts))
    assert (outcomes[0].rule, Match.objects.get(pk=late.id).is_over) == (Rule.MATCH_OVER, True)
    assert (outcomes[1].reason, stored_seq(stale)) == (Reason.STALE, stale.seq)
    assert outcomes[2] == stored_seq(good) == good.records.count() > good.seq
    assert (outcomes[3].rule, stored_seq(illegal)) == (Rule.NOT_YOUR_TURN, illegal.seq)
    assert outcomes[4] == first_time == stored_seq(repeated)


def test_a_second_action_for_one_match_is_left_for_the_next_batch():
    match = start_match()
    first, second = attempt(match, "a"), attempt(match, "b")
    assert list(play.act_together([first, second])) == [first]
    assert play.act_together([second])[second].reason is Reason.STALE


def test_many_actions_take_the_queries_of_one_even_past_their_delay(time):
    one, *many = [attempt(start_match(time_control="normal")) for _ in range(6)]
    time.passes(seconds=30)
    assert count_queries(play.act_together, many) == count_queries(play.act_together, [one])


def test_many_snapshots_take_the_queries_of_one_and_keep_their_own_contents(time):
    ids = [start_match(time_control="normal").id for _ in range(4)]
    for match_id in ids[1:]:
        chat.say(match_id, 0, f"kaixo {match_id}")
    time.passes(seconds=30)
    assert count_queries(messages.snapshots, ids) == count_queries(messages.snapshots, ids[:1])
    for match_id, common in messages.snapshots(ids).items():
        assert messages.addressed(common, 1) == messages.snapshot(match_id, 1)
        assert messages.addressed(common, None)["chat"] == []


def test_idle_matches_add_no_queries_to_a_heartbeat(time):
    matches = []
    for _ in range(6):
        matches.append(start_match())
        time.passes(seconds=20)
    time.passes(minutes=11)
    time.passes_unserved(seconds=30)
    uptime.beat()
    ids = [match.id for match in matches]
    assert count_queries(messages.heartbeats, ids) == count_queries(messages.heartbeats, ids[:1])
    beats = messages.heartbeats(ids)
    assert [beats[m.id]["claimable"] for m in matches] == [1 - m.state.awaited for m in matches]


def test_spectators_share_one_snapshot(on_a_server, monkeypatch):
    match, built, build = start_match(), [], messages._snapshot
    monkeypatch.setattr(messages, "_snapshot", lambda *given: built.append(1) or build(*given))
    chat.say(match.id, 0, "kaixo")
    viewers = [0, 1, *[None] * 180]
    views = on_a_server(*(shared.snapshot(match.id, you, "en") for you in viewers))
    assert len(built) == 1
    assert [(view["you"], len(view["chat"])) for view in views] == [
        (you, you is not None) for you in viewers
    ]


def test_a_shared_snapshot_is_in_each_viewers_language(on_a_server):
    match = start_match([create_guest(), 1])
    views = on_a_server(*(shared.snapshot(match.id, None, code) for code in ("en", "es", "eu")))
    assert len({view["seats"][1]["name"] for view in views}) == 3


def test_a_broken_match_does_not_fail_its_batch(on_a_server):
    matches = [start_match() for _ in range(3)]
    Match.objects.filter(pk=matches[1].id).update(snapshot={})
    before, broken, after = on_a_server(*(shared.act(attempt(match)) for match in matches))
    assert isinstance(broken, KeyError)
    assert [before, after] == [stored_seq(matches[0]), stored_seq(matches[2])]
    assert before > matches[0].seq


def test_two_tabs_in_one_batch_play_one_move(on_a_server):
    match = start_match()
    first, again, other = on_a_server(*(shared.act(attempt(match, key)) for key in "aab"))
    assert first == again == stored_seq(match)
    assert other.reason is Reason.STALE


def test_sessions_read_together_are_judged_as_django_judges_them(on_a_server, settings):
    def signed_in(player):
        client = Client()
        client.force_login(player)
        return client.session.session_key

    good, suspended, changed, deleted, rotated, expired = (create_guest() for _ in range(6))
    keys = [signed_in(rotated)]
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "new" * 20
    keys += [*map(signed_in, (good, suspended, changed, deleted, expired)), "unknown12", "", "a\0"]
    suspended.is_active = False
    changed.set_password("another")
    for player in (suspended, changed):
        player.save()
    deleted.delete()
    Session.objects.filter(pk=keys[5]).update(expire_date=timezone.now())
    scopes = [{"headers": [(b"cookie", f"sessionid={key}".encode())]} for key in keys]
    assert on_a_server(*map(visitor.player_id, scopes)) == [rotated.pk, good.pk, *[None] * 7]

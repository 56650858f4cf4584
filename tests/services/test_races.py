"""Actions that arrive together, each on its own thread and connection."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from django.db import connection

from games.models import Match
from games.refusals import RefusedError
from games.rules.actions import Action, Verb
from games.rules.errors import RuleError
from games.rules.events import Kind
from games.rules.state import MatchEnding
from games.selectors.records import events
from games.services import ai, play, timers, uptime
from games.services.locking import locked
from tests.play import random_action, start_match

pytestmark = pytest.mark.django_db(transaction=True)

RESIGN = Action(Verb.RESIGN_MATCH)


def together(*calls):
    """Whether each call was accepted."""
    line = threading.Barrier(len(calls))

    def run(call):
        line.wait()
        try:
            call()
        except (RuleError, RefusedError):
            return False
        finally:
            connection.close()
        return True

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def history(match):
    match = Match.objects.get(pk=match.id)
    assert list(match.records.values_list("seq", flat=True)) == list(range(1, match.seq + 1))
    assert events(match)[-1].state == match.state
    return [event.kind for event in events(match)]


def a_move(match, action_id):
    action = random_action(match.state, random.Random(action_id))
    return partial(play.act, match.id, match.state.turn, action, match.seq, action_id)


def test_two_tabs_play_one_move():
    match = start_match()
    assert sorted(together(a_move(match, "a"), a_move(match, "b"))) == [False, True]
    assert history(match).count(Kind.PLAY) == 1


def test_one_action_from_two_sockets_is_acknowledged_to_both():
    match = start_match()
    assert together(a_move(match, "a"), a_move(match, "a")) == [True, True]
    assert history(match).count(Kind.PLAY) == 1


def test_both_seats_resign_and_the_match_is_rated_once(rivals):
    match = start_match(rivals, length=1, rated=True, time_control="fast")
    answers = together(*(partial(play.act, match.id, seat, RESIGN, 0, "x") for seat in (0, 1)))
    assert history(match).count(Kind.MATCH_END) == 1
    loser = rivals[answers.index(True)]
    loser.refresh_from_db()
    assert (loser.rating, loser.experience) == (1490, 1)


def test_two_matches_of_one_pair_end_together_and_both_count(rivals):
    pairs = (rivals, rivals[::-1])
    both = [start_match(pair, length=1, rated=True, time_control="fast") for pair in pairs]
    assert all(together(*(partial(play.act, match.id, 0, RESIGN, 0, "x") for match in both)))
    for player in rivals:
        player.refresh_from_db()
        changes = player.seats.values_list("rating_change", flat=True)
        assert (player.experience, player.rating) == (2, pytest.approx(1500 + sum(changes)))


def test_a_move_against_a_flag_fall_ends_the_match_once(time):
    match = start_match(length=1, time_control="fast")
    time.passes(seconds=28)
    assert together(a_move(match, "a"), timers.sweep, timers.sweep) == [False, True, True]
    assert history(match).count(Kind.MATCH_END) == 1
    assert Match.objects.get().state.result.ending is MatchEnding.TIMEOUT


def test_two_workers_on_one_ai_turn_play_it_once():
    match = start_match([1, 1])
    assert all(together(*[partial(ai.take_turn, match.id, match.seq)] * 2))
    assert history(match).count(Kind.PLAY) == 1


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has no row locks")
def test_the_sweep_a_batch_and_the_heartbeat_pass_over_a_locked_match(time):
    held, free = (start_match(length=1, time_control="fast") for _ in range(2))
    time.passes(seconds=28)
    resign = play.Attempt(held.id, 0, RESIGN, 0, "x")
    outcomes = []
    with locked(held.id):
        together(timers.sweep, lambda: outcomes.append(play.act_together([resign])))
        time.passes_unserved(seconds=10)
        together(uptime.beat)
    assert outcomes == [{}]
    assert [Kind.MATCH_END in history(match) for match in (held, free)] == [False, True]
    timers.sweep()
    assert Kind.MATCH_END in history(held)

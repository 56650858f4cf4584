"""Looking deeper: the queue of rollouts, and what they are said to have found."""

from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse

from accounts.guests import create_guest
from games.engine import rollout
from games.engine.errors import EngineError
from games.formats.ids import read_id
from games.models import Rollout
from games.services import rollouts
from tavlino.purge import purge
from tests.play import start_match
from tests.review.sample import words

BEARING_OFF = "XGID=--BBB---------------bbb---:0:0:1:{dice}:0:0:0:{length}:10"
PLAYS = ["4/2 2/1", "2/0 3/2"]


def address(dice="21", plays=PLAYS, length=7):
    query = {"id": BEARING_OFF.format(dice=dice, length=length), "play": plays}
    return reverse("rollout", query=query)


def do(client, verb, url=None):
    return client.post(url or address(), {"do": verb})


def roll_all():
    while rollouts.roll_next():
        pass


def test_plays_are_rolled_out_with_progress_and_standard_errors(client, player):
    assert "waiting for its turn" in do(client, "start").json()["html"]
    for _ in range(6):
        rollouts.roll_next()
    partial = do(client, "follow").json()
    assert (partial["running"], partial["progress"]) == (True, 0.3)
    assert "108 trials" in partial["html"]

    roll_all()
    whole = do(client, "follow").json()
    said = words(whole["html"])
    assert (whole["running"], whole["progress"]) == (False, 1)
    assert said.startswith("Clear Of the plays rolled out, 3/off is the best")
    assert "±0.0" in said
    assert "Go on to 1,296 trials" in said
    assert do(client, "lengthen").json()["running"]


def test_the_cube_is_rolled_out(client, player):
    do(client, "start", url := address("00", []))
    roll_all()
    assert "Cube action (Rollout)" in words(do(client, "follow", url).json()["html"])


def test_a_cancelled_rollout_stops_and_can_carry_on(client, player):
    do(client, "start")
    rollouts.roll_next()
    assert "stopped before its end" in do(client, "stop").json()["html"]
    assert not rollouts.roll_next()
    assert do(client, "start").json()["progress"] == 0.05


def test_starting_twice_is_one_rollout_and_nobody_else_can_stop_it(client, player):
    do(client, "start")
    do(client, "start", address(plays=["3/2 2/0", "4/3 3/1"]))
    client.force_login(create_guest())
    do(client, "stop")
    assert Rollout.objects.get().due_at


def test_a_visitor_who_becomes_a_guest_keeps_their_rollout(client, db):
    do(client, "start")
    client.force_login(create_guest())
    assert do(client, "follow").json()["running"]
    assert not do(client, "stop").json()["running"]


def test_finished_work_serves_the_next_asker(client, player):
    do(client, "start")
    roll_all()
    client.force_login(create_guest())
    assert do(client, "start").json()["progress"] == 1


def test_asking_for_more_gains_no_more_turns(db):
    def ask_for(length, who):
        state = read_id(BEARING_OFF.format(dice="00", length=length)).state
        return rollouts.start(state, [], who, rollout.ROUNDS)

    greedy = [ask_for(length, "greedy") for length in (3, 5, 7)]
    modest = ask_for(9, "modest")
    for _ in range(6):
        rollouts.roll_next()
    sampled = dict(Rollout.objects.values_list("pk", "sampled"))
    assert sampled[modest.pk] == sum(sampled[each.pk] for each in greedy) == 3


def test_the_limits_refuse_at_once(client, player, monkeypatch):
    statuses = [do(client, "start", address(length=n)).status_code for n in range(2, 8)]
    assert statuses == [200] * rollouts.MOST_AT_ONCE + [429]
    assert Rollout.objects.count() == rollouts.MOST_AT_ONCE

    client.force_login(create_guest())
    monkeypatch.setattr(rollouts, "STARTS", replace(rollouts.STARTS, count=1, seconds=10**9))
    assert [do(client, "start", address(length=n)).status_code for n in (2, 3)] == [200, 429]
    monkeypatch.setattr(rollouts, "MOST_WAITING", 6)
    assert do(client, "start").status_code == 503


@pytest.mark.parametrize(
    "url",
    [
        "/analysis/rollout/?id=nonsense",
        address(plays=[]),
        address(plays=PLAYS * 3),
        address(plays=["6/4 6/5"]),
        address("00", [], length=1),
        address(length=27),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(client, player, url):
    answer = do(client, "start", url)
    assert (answer.status_code, Rollout.objects.count()) == (400, 0)
    assert answer.json()["error"]


def test_it_is_closed_during_a_match_with_a_person(client, player):
    do(client, "start")
    start_match([player, create_guest()])
    assert [do(client, verb).status_code for verb in ("start", "follow")] == [403, 403]


def test_a_failing_engine_ends_it_with_a_message(client, player, monkeypatch):
    def fail(*args):
        raise EngineError("The engine crashed")

    monkeypatch.setattr(rollout, "advance", fail)
    do(client, "start")
    roll_all()
    assert "The engine is not answering" in do(client, "follow").json()["html"]


def test_old_rollouts_are_purged(client, player):
    do(client, "start")
    assert purge()["rollouts"] == 0
    asked_at = Rollout.objects.get().asked_at
    Rollout.objects.update(asked_at=asked_at - rollouts.KEPT - timedelta(minutes=1))
    assert purge()["rollouts"] == 1

"""Who gets hints and warnings, and for what."""

import pytest
from django.core.cache import cache
from django.utils import timezone
from kombu.exceptions import OperationalError

from accounts.guests import create_guest
from games.engine.pool import EngineError
from games.rules.events import Event, Kind
from games.rules.state import Phase
from games.services import advice, records
from games.services.locking import locked
from tests.browser.staging import state
from tests.play import act, start_match
from tests.review.conftest import SameProcess
from tests.review.sample import words

THREE_ONE = state(dice=(3, 1))


def facing(occupants, decision=THREE_ONE, coached=True):
    match = start_match(occupants, decision.length, coached=coached)
    with locked(match.id) as held:
        records.append(held, [Event(Kind.ROLL, 0, decision, (3, 1))], timezone.now())
        held.save()
    return held


def test_a_hint_names_the_best_play_and_changes_nothing(ask, player):
    match = facing([player, 1])
    before = (match.seq, match.state)
    hint = ask(f"/m/{match.id}/coach/hint/", seq=match.seq).json()
    assert words(hint["html"]) == "Best 8/5 6/5 Look deeper The best play makes the 5 point."
    assert hint["sound"] == [{"type": "play", "steps": [[8, 5], [6, 5]]}]
    match.refresh_from_db()
    assert (match.seq, match.state) == before


@pytest.mark.parametrize(
    ("decision", "verb", "steps", "warning"),
    [
        (THREE_ONE, "play", "8/5 6/5", None),
        (THREE_ONE, "play", "24/21 24/23", "The best play makes the 5 point."),
        # An error, but no blunder.
        (state(dice=(6, 5)), "play", "24/18 13/8", None),
        (state(), "roll", "", None),
        (state(), "double", "", "it is better not to double here"),
        (state({3: 1, 1: 1}, {1: 1}), "roll", "", "A winning chance of 94% is enough to double"),
        (state(turn=1, phase=Phase.DOUBLED), "take", "", None),
        (state(turn=1, phase=Phase.DOUBLED), "drop", "", "a take needs a winning chance"),
        (state({1: 1}, {3: 1, 1: 1}, turn=1, phase=Phase.DOUBLED), "take", "", "gives only 6%"),
    ],
)
def test_warnings(ask, player, decision, verb, steps, warning):
    match = facing([player, 1], decision)
    given = ask(f"/m/{match.id}/coach/check/", seq=match.seq, verb=verb, steps=steps).json()
    assert given["warning"] is None if warning is None else warning in words(given["warning"])


@pytest.mark.parametrize("what", ["hint", "check"])
def test_only_the_seated_player_of_a_coached_match_is_helped(ask, client, player, what):
    def status(match):
        fields = {"seq": match.seq, "verb": "play", "steps": "8/5 6/5"}
        return ask(f"/m/{match.id}/coach/{what}/", **fields).status_code

    assert status(facing([player, 1], coached=False)) == 403
    assert status(facing([create_guest(), 1])) == 403
    assert status(facing([1, player])) == 409
    assert status(act(facing([player, 1]), "resign_match", seat=0)) == 409
    client.logout()
    assert status(facing([1, player])) == 403


def test_a_question_about_an_earlier_turn_is_refused(ask, player):
    match = facing([player, 1])
    assert ask(f"/m/{match.id}/coach/hint/", seq=match.seq - 1).status_code == 409


@pytest.mark.parametrize(
    ("verb", "steps"),
    [("play", "13/12 8/5"), ("play", ""), ("play", "99/0"), ("play", "x"), ("take", ""), ("", "")],
)
def test_an_illegal_action_never_reaches_the_engine(client, player, questions, verb, steps):
    match = facing([player, 1])
    fields = {"seq": match.seq, "verb": verb, "steps": steps}
    assert client.post(f"/m/{match.id}/coach/check/", fields).status_code == 400
    assert questions == []


def test_waiting_asks_once_and_a_lost_task_is_replaced(client, player, questions):
    match = facing([player, 1])

    def wait():
        return client.post(f"/m/{match.id}/coach/hint/", {"seq": match.seq}).status_code

    assert [wait(), wait(), len(questions)] == [202, 202, 1]
    cache.clear()
    assert [wait(), len(questions)] == [202, 2]


@pytest.mark.parametrize(
    ("part", "method", "error"),
    [(SameProcess, "call", EngineError), (advice.current_app, "send_task", OperationalError)],
    ids=["engine", "broker"],
)
def test_a_failure_is_put_in_words(ask, player, monkeypatch, part, method, error):
    def fail(*args, **options):
        raise error

    match = facing([player, 1])
    monkeypatch.setattr(part, method, fail)
    answer = ask(f"/m/{match.id}/coach/hint/", seq=match.seq)
    assert answer.status_code == 503
    assert answer.json()["error"].startswith("The engine is not answering.")

"""What is graded when, and what survives a failure."""

from datetime import timedelta

import pytest
from django.conf import settings

from accounts.guests import create_guest
from games import tasks
from games.engine.errors import EngineError, EngineTimeoutError
from games.models import Blunder, Game, GameReview
from games.rules.events import Kind
from games.selectors import grading as queue
from games.selectors import review
from games.services import grading, players
from tavlino.celery import app
from tavlino.operations.queues import LONGEST_SILENCE
from tests.play import act, play_on, start_match
from tests.review.conftest import SameProcess
from tests.review.sample import SHORT_MATCH, grade_all, imported

pytestmark = pytest.mark.django_db


@pytest.fixture
def small_slices(monkeypatch):
    monkeypatch.setattr(grading, "SLICE", 4)


def interrupt(monkeypatch, interruption):
    """Have something happen while the engine works on the next slice."""

    class Interrupted(SameProcess):
        def call(self, *args, **options):
            monkeypatch.setattr(grading, "review_engine", SameProcess)
            interruption()
            return super().call(*args, **options)

    monkeypatch.setattr(grading, "review_engine", Interrupted)


def raising(error):
    def fail():
        raise error

    return fail


def test_each_blunder_is_put_down_to_the_seat_that_made_it(small_slices):
    match = imported(create_guest())
    grade_all()
    kinds = dict(match.records.values_list("seq", "kind"))
    blunders = [(each.seat.name, kinds[each.seq]) for each in Blunder.objects.order_by("seq")]
    assert blunders == [
        *(("Ada", "play"), ("Bo", "double"), ("Ada", "drop")),
        *(("Bo", "play"), ("Ada", "double"), ("Bo", "drop")),
    ]
    assert review.progress(match).complete
    assert not Game.objects.exclude(review_due_at=None).exists()


def test_a_game_is_graded_as_it_ends_and_hidden_until_the_match_does():
    match = play_on(start_match(length=25), actions=1)
    act(act(match, "double"), "drop")
    grade_all()
    assert review.progress(match).complete
    assert Blunder.objects.exists()
    assert (review.grades(match), review.graded_at(match, 3)) == ({}, [])
    assert not review.visible_blunders().exists()

    act(match, "resign_match", seat=0)
    assert review.grades(match)
    assert review.visible_blunders().exists()


def test_a_match_just_played_goes_before_an_import_that_was_waiting(small_slices):
    waiting = imported(create_guest())
    grading.grade_next()
    live = act(start_match(), "resign_match", seat=0)
    while not review.progress(live).complete:
        grading.grade_next()
    assert review.progress(waiting).graded == 4


def test_importers_take_turns(small_slices):
    first, second = imported(create_guest()), imported(create_guest())
    grading.grade_next()
    grading.grade_next()
    assert [review.progress(match).graded for match in (first, second)] == [4, 4]


def test_a_new_import_goes_before_the_same_players_archive(small_slices):
    uploader = create_guest()
    archived, new = imported(uploader), imported(uploader)
    grading.grade_next()
    assert [review.progress(match).graded for match in (archived, new)] == [0, 4]


def test_grading_resumes_where_a_dead_worker_left_it(time, small_slices, monkeypatch):
    whole = imported(create_guest())
    grade_all()
    match = imported(create_guest())
    grading.grade_next()
    interrupt(monkeypatch, raising(SystemExit))
    with pytest.raises(SystemExit):
        grading.grade_next()
    grade_all()
    assert not review.progress(match).complete

    time.passes(seconds=25)
    grade_all()
    assert review.grades(match) == review.grades(whole)


def test_a_failing_engine_is_tried_again_later(time, small_slices, monkeypatch):
    match = imported(create_guest(), SHORT_MATCH.partition(" Game 2")[0])
    interrupt(monkeypatch, raising(EngineError("crashed")))
    grade_all()
    assert review.is_failing(match)

    time.passes(seconds=2)
    grading.grade_next()
    assert review.progress(match).graded == 4
    assert not review.is_failing(match)


def test_a_slice_graded_twice_is_stored_once(time, monkeypatch):
    match = imported(create_guest())
    interrupt(monkeypatch, lambda: (time.passes(minutes=5), grade_all()))
    grade_all()
    assert review.progress(match).complete
    assert Blunder.objects.count() == 6


def test_an_import_may_be_deleted_while_it_is_graded(monkeypatch):
    interrupt(monkeypatch, imported(create_guest()).delete)
    grade_all()
    assert not GameReview.objects.exists()


def test_an_illegal_play_is_skipped():
    match = imported(create_guest(), SHORT_MATCH.replace("31: 6/3 6/5", "31: 6/2 6/5"))
    grade_all()
    illegal = next(record.seq for record in match.records.all() if record.event.illegal)
    assert review.verdict_in(review.grades(match)[illegal]) is None
    assert review.progress(match).complete


def test_a_game_without_a_result_is_graded_once():
    unfinished = SHORT_MATCH.replace(
        "Doubles => 2\n  2)  Drops                     Wins 1 point", ""
    )
    match = imported(create_guest(), unfinished.replace("Bo : 1", "Bo : 0"))
    grade_all()
    assert review.progress(match).graded == len(review.grades(match))


def test_imports_wait_for_tomorrow_once_the_allowance_is_spent(time, monkeypatch):
    monkeypatch.setattr(queue, "DAILY_PLAYS", 1)
    uploader = create_guest()
    match = imported(uploader)
    live = act(start_match([uploader, 1]), "resign_match", seat=0)
    grade_all()
    assert review.progress(live).complete
    assert not review.progress(match).complete

    time.now = queue.allowance_renewal() - timedelta(seconds=1)
    assert not grading.grade_next()
    time.passes(seconds=1)
    grade_all()
    assert review.progress(match).complete


def test_signing_in_does_not_renew_the_allowance(time, monkeypatch):
    monkeypatch.setattr(queue, "DAILY_PLAYS", 1)
    guest, account = create_guest(), create_guest()
    match = imported(guest)
    grade_all()
    players.merge(guest, account)
    match.refresh_from_db()
    assert queue.is_allowance_spent(match)


def test_the_sweep_calls_a_worker_only_when_a_game_is_due(monkeypatch):
    calls = []
    monkeypatch.setattr(tasks.grade, "apply_async", lambda **options: calls.append(options))
    tasks.sweep_reviews()
    assert calls == []
    match = imported(create_guest())
    tasks.sweep_reviews()
    assert len(calls) == 1
    tasks.grade()
    assert review.progress(match).graded


def test_grading_and_advice_share_a_queue_with_nothing_else():
    names = (tasks.grade.name, tasks.answer.name, tasks.sweep_reviews.name, "ai.take_turn")
    queues = [app.amqp.router.route({}, name)["queue"].name for name in names]
    assert queues == ["review", "advice", "timers", "play"]
    assert tasks.sweep_reviews.name in [
        job["task"] for job in settings.CELERY_BEAT_SCHEDULE.values()
    ]


def test_a_slice_that_times_out_keeps_what_it_had_graded(monkeypatch):
    class Busy(SameProcess):
        answers = 3

        def call(self, *args, **options):
            if (answers := self.answers) == 0:
                raise EngineTimeoutError
            self.answers = answers - 1
            return super().call(*args, **options)

    match, busy = imported(create_guest()), Busy()
    monkeypatch.setattr(grading, "review_engine", lambda: busy)
    grading.grade_next()
    assert review.progress(match).graded == 3
    assert Blunder.objects.count() == 1


def test_an_event_that_always_times_out_at_full_depth_holds_up_no_other(time, monkeypatch):
    class Starved(SameProcess):
        def call(self, function, before, events, roughly, timeout):
            if events[0].kind is Kind.PLAY and not roughly:
                raise EngineTimeoutError
            return function(before, events, roughly)

    match = imported(create_guest())
    monkeypatch.setattr(grading, "review_engine", Starved)
    for _ in range(3):
        grade_all()
        time.passes(seconds=5)
    assert review.progress(match).complete
    assert review.count_rough(match) == 2


def test_a_task_ends_before_its_queue_is_thought_dead():
    longest = grading.SHIFT_SECONDS + grading.LEASE_MARGIN_SECONDS + max(grading.PATIENCE_SECONDS)
    assert longest < LONGEST_SILENCE["review"]


def test_the_moves_of_the_ai_get_full_depth_once_the_review_is_opened(client, player, small_slices):
    whole, match = imported(player), imported(player)
    match.seats.filter(number=1).update(level=1)
    grade_all()
    grades, final = review.grades(match), review.grades(whole)
    rough = {seq: grade for seq, grade in grades.items() if grade != final[seq]}
    assert [(each["seat"], each["rough"]) for each in rough.values()] == [(1, True)] * 3
    assert review.progress(match).complete
    assert not Blunder.objects.filter(seat__match=match, seat__number=1).exists()

    opened = client.get(f"/m/{match.id}/review/").json()
    assert (opened["settled"], bool(opened["summary"])) == (False, True)
    assert "full depth" in opened["progress"]
    assert [mistake["seat"] for mistake in opened["mistakes"]] == [0, 0, 0]
    grade_all()
    settled = client.get(f"/m/{match.id}/review/", {"graded": opened["graded"]}).json()
    assert (settled["settled"], settled["progress"], len(settled["mistakes"])) == (True, "", 6)
    assert review.grades(match) == final
    assert match.seats.get(number=1).sums.lost == whole.seats.get(number=1).sums.lost
    assert Blunder.objects.filter(seat__match=match).count() == 6

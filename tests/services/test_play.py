import asyncio
import threading
from datetime import timedelta

import pytest
from celery import current_app
from django.db import IntegrityError
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.fairness.verify import verify_record
from games.models import Match, MoveRecord, SecretSeed, Status
from games.models.records import AppendOnlyError
from games.refusals import Reason, RefusedError
from games.rules.actions import Action, Verb
from games.rules.errors import Rule, RuleError
from games.rules.events import Kind
from games.rules.plays import legal_plays
from games.rules.position import CHECKERS, START
from games.selectors import messages
from games.selectors.dice import dice_record
from games.selectors.records import events
from games.services import ai, outbox, play, seeds
from tests.play import act, finished_match, fix_dice, play_on, start_match

pytestmark = pytest.mark.django_db


def a_legal_play(match):
    state = match.state
    plays = legal_plays(state.position.seen_by(state.turn), state.dice)
    return Action(Verb.PLAY, next(iter(plays.values())))


def stored(match):
    return Match.objects.values().get(pk=match.id), match.records.count()


def test_an_action_sent_twice_is_acknowledged_and_applied_once():
    match = start_match()
    seat, action = match.state.turn, a_legal_play(match)
    first = play.act(match.id, seat, action, match.seq, "same")
    before = stored(match)
    assert play.act(match.id, seat, action, match.seq, "same") == first
    assert stored(match) == before


def test_a_repeated_id_is_not_applied_even_where_its_action_would_be_legal():
    match = start_match(length=7)
    seat = match.state.turn
    play.act(match.id, seat, a_legal_play(match), match.seq, "same")
    act(match, "roll")
    act(match, a_legal_play(match))
    before = stored(match)
    assert play.act(match.id, seat, Action(Verb.ROLL), match.seq, "same") == match.seq
    assert stored(match) == before


def test_the_database_itself_refuses_an_action_id_twice():
    match = start_match()
    play.act(match.id, match.state.turn, a_legal_play(match), match.seq, "same")
    again = match.records.exclude(action_id="").get()
    with pytest.raises(IntegrityError):
        MoveRecord.objects.create(match=match, seq=99, data={}, action_id=again.action_id)


def test_one_seat_cannot_use_up_the_others_ids():
    match = start_match(length=7)
    seat = match.state.turn
    seq = play.act(match.id, seat, a_legal_play(match), match.seq, "1")
    assert play.act(match.id, 1 - seat, Action(Verb.ROLL), seq, "1") == seq + 1


def test_a_second_tab_is_told_that_it_is_stale():
    match = start_match()
    seat, action, seq = match.state.turn, a_legal_play(match), match.seq
    act(match, action)
    with pytest.raises(RefusedError) as refusal:
        play.act(match.id, seat, action, seq, "other-tab")
    assert refusal.value.reason is Reason.STALE


def test_a_double_after_the_roll_changes_neither_the_dice_nor_their_number():
    match = start_match()
    before = stored(match)
    with pytest.raises(RuleError) as refusal:
        act(match, "double")
    assert refusal.value.rule is Rule.ALREADY_ROLLED
    assert stored(match) == before


def test_resigning_the_match_needs_no_fresh_sequence():
    match = start_match()
    play.act(match.id, 1, Action(Verb.RESIGN_MATCH), 0, "bye")
    match.refresh_from_db()
    assert (match.status, match.winner) == (Status.FINISHED, 0)


def test_records_cannot_be_changed_but_go_with_their_match():
    match = start_match()
    record = match.records.first()
    for change in (record.save, record.delete, match.records.all().delete, match.records.update):
        with pytest.raises(AppendOnlyError):
            change()
    match.delete()
    assert not MoveRecord.objects.exists()


def test_a_broker_that_is_down_does_not_undo_an_action(
    monkeypatch, django_capture_on_commit_callbacks
):
    def refuse(*args, **options):
        raise ConnectionError

    match = start_match()
    monkeypatch.setattr(current_app._get_current_object(), "send_task", refuse)
    with django_capture_on_commit_callbacks(execute=True):
        act(match, "resign_match")
    assert match.status == Status.FINISHED
    assert match.due_at is not None


def test_a_seed_is_not_revealed_while_its_match_is_in_play():
    match = start_match()
    seeds.reveal(match.id)
    assert dice_record(Match.objects.get())["server"]["seed"] is None


def test_the_ai_answers_a_turn_once():
    match = start_match([1, 2])
    for _ in range(2):
        ai.take_turn(match.id, match.seq)
    assert [event.kind for event in events(Match.objects.get())].count(Kind.PLAY) == 1


def test_the_ais_time_to_think_counts_from_the_action_that_it_answers(monkeypatch):
    deadlines = []

    def call(function, *args, timeout):
        deadlines.append(args[-1])
        return function(*args)

    monkeypatch.setattr(ai.play_engine(), "call", call)
    match = start_match([5, 5])
    long_ago = match.acted_at - timedelta(minutes=1)
    Match.objects.update(acted_at=long_ago)
    ai.take_turn(match.id, match.seq)
    assert deadlines == [pytest.approx(long_ago.timestamp() + 0.3, abs=0.001)]
    assert Match.objects.get().seq > match.seq


def test_the_ai_never_moves_for_a_person():
    match = start_match()
    ai.take_turn(match.id, match.seq)
    assert Match.objects.get().seq == match.seq


def test_a_rated_match_moves_both_ratings_once(rivals):
    rivals[1].rating, rivals[1].experience = 1700, 400
    rivals[1].save()
    match = start_match(rivals, length=7, rated=True, time_control="normal")
    for _ in range(2):
        play.act(match.id, 1, Action(Verb.RESIGN_MATCH), 0, "bye")
    for player in rivals:
        player.refresh_from_db()
    assert [round(player.rating, 1) for player in rivals] == [1534.3, 1693.1]
    assert [player.experience for player in rivals] == [7, 407]
    assert [(seat.rating, round(seat.rating_change, 2)) for seat in match.seats.all()] == [
        (1500, 34.28),
        (1700, -6.86),
    ]


def test_a_friendly_match_moves_no_rating(rivals):
    act(start_match(rivals), "resign_match")
    rivals[0].refresh_from_db()
    assert (rivals[0].rating, rivals[0].experience) == (1500, 0)


def test_games_are_kept_with_their_results():
    match = finished_match(length=3)
    games = list(match.games.all())
    assert [game.number for game in games] == list(range(1, match.state.game + 1))
    points = [sum(game.points for game in games if game.winner == seat) for seat in (0, 1)]
    assert tuple(points) == match.state.score
    spans = [seq for game in games for seq in range(game.first_seq, game.last_seq + 1)]
    assert spans == list(range(1, match.seq))


@settings(max_examples=5, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(choices=st.integers(), length=st.sampled_from([1, 3]))
def test_whole_matches_fold_to_their_snapshot_and_keep_the_seed_until_the_end(
    choices, length, monkeypatch, queued, caplog, django_capture_on_commit_callbacks
):
    fix_dice(choices)
    output = []
    monkeypatch.setattr(outbox, "_send", output.extend)
    with django_capture_on_commit_callbacks(execute=True):
        match = start_match(length=length)
        secret = SecretSeed.objects.get(pk=match.id).seed
        while not match.is_over:
            choices += 1
            play_on(match, actions=1, seed=choices)
            if match.seq % 10 == 0 or match.is_over:
                output += [messages.snapshot(match.id, 0), dice_record(match)]
    output += [list(match.records.values()), list(match.seats.values()), stored(match)]
    assert secret not in f"{output} {queued} {caplog.text}"

    position, score = START, [0, 0]
    for event in events(match):
        if event.kind is Kind.GAME_START:
            position = START
        elif event.kind is Kind.PLAY:
            position = position.seen_by(event.seat).after_all(event.steps).seen_by(event.seat)
        elif event.kind is Kind.GAME_END:
            score[event.seat] += event.state.game_result.points
        assert event.state.position == position
        assert [sum(side) for side in position] == [CHECKERS] * 2
    assert (event.state, tuple(score)) == (match.state, match.state.score)

    assert ("timers.reveal_seed", match.id) in queued
    seeds.reveal(match.id)
    match.refresh_from_db()
    assert match.revealed_seed == secret
    assert verify_record(dice_record(match)) > 0
    assert not SecretSeed.objects.filter(pk=match.id).exists()


def test_a_move_is_not_stored_faster_than_it_is_broadcast(
    monkeypatch, django_capture_on_commit_callbacks
):
    match, sent = start_match(), []

    async def send_slowly(group, message):
        await asyncio.sleep(0.05)
        sent.append(group)

    monkeypatch.setattr(outbox, "_group_send", send_slowly)
    monkeypatch.setattr(outbox, "SEND_PATIENCE_SECONDS", 60)
    with django_capture_on_commit_callbacks(execute=True):
        play.act(match.id, match.state.turn, a_legal_play(match), match.seq, "one")
    assert sent == [outbox.match_group(match.id)]


def test_a_broadcast_that_hangs_does_not_hold_up_the_move(
    monkeypatch, django_capture_on_commit_callbacks
):
    match, released = start_match(), threading.Event()

    async def hang(group, message):
        while not released.is_set():
            await asyncio.sleep(0.05)

    monkeypatch.setattr(outbox, "_group_send", hang)
    with django_capture_on_commit_callbacks(execute=True):
        seq = play.act(match.id, match.state.turn, a_legal_play(match), match.seq, "one")
    released.set()
    assert seq > match.seq

"""Sealed dice on the server: who gets them, what a roll waits for, and what is never known."""

import pickle
import random
from dataclasses import replace

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.guests import create_guest
from games.fairness.dice import CHAIN_LENGTH
from games.fairness.seal import Share
from games.fairness.verify import verify_record
from games.models import Match, Terms
from games.refusals import Reason, RefusedError
from games.rules.errors import Rule, RuleError
from games.rules.events import Kind
from games.rules.state import MatchEnding, Phase
from games.selectors import messages
from games.selectors.dice import dice_record
from games.selectors.records import events
from games.services import advice, matches, outbox, play, rematch, seeds, timers
from games.services.lobby.challenges import AI_MATCH_LIMIT
from notices.models import Notice
from tests.play import act, play_on, random_action, start_match
from tests.sealed import Devices

pytestmark = pytest.mark.django_db


def view(match):
    return messages.snapshot(match.id, 0)


def at_a_choice_to_roll(devices):
    return next(state for state in devices.decisions() if state.phase is Phase.ROLL).turn


def everything_stored():
    with connection.cursor() as cursor:
        tables = connection.introspection.table_names()
        rows = [list(cursor.execute(f'SELECT * FROM "{table}"')) for table in tables]
    return repr([rows, list(cache._cache), list(map(pickle.loads, cache._cache.values()))])


@pytest.mark.parametrize("opponent", ["person", "AI"])
def test_at_no_decision_does_the_server_hold_a_share_for_a_coming_roll(
    opponent, queued, monkeypatch, django_capture_on_commit_callbacks
):
    frames = []
    monkeypatch.setattr(outbox, "_send", frames.extend)
    devices = Devices([create_guest(), 1 if opponent == "AI" else create_guest()])
    match, decisions, count = devices.match, devices.decisions(), 0
    while True:
        with django_capture_on_commit_callbacks(execute=True):
            if (state := next(decisions, None)) is None:
                break
        # As the coach would, so that the cache and the tasks have something of this match.
        with pytest.raises(advice.NotYetError):
            advice.analyse(state, AI_MATCH_LIMIT, count := count + 1)
        made = match.seal.rolls
        for seat in devices.chains:
            with pytest.raises(RuleError):
                devices.release(seat)
        known = repr([everything_stored(), queued, frames, view(match), dice_record(match)])
        for chain in devices.chains.values():
            assert chain[made] in known
            assert not [
                share for share in (*chain[made + 1 : made + 9], chain[-1]) if share in known
            ]
    assert min(count, len(queued), len(frames)) > 30
    assert verify_record(dice_record(match)) == match.seal.rolls


@pytest.mark.parametrize(
    ("is_ai", "asked", "offers", "version"),
    [
        (True, False, (True,), 2),
        (True, False, (False,), 1),
        (False, True, (True, True), 2),
        (False, True, (True, False), 1),
        (False, True, (False, True), 1),
        (False, False, (True, True), 1),
    ],
)
def test_a_match_is_sealed_only_if_everyone_asks(is_ai, asked, offers, version):
    occupants = [create_guest(), 1 if is_ai else create_guest()]
    devices = Devices(occupants, 1, offers, sealed=asked)
    assert view(devices.match)["fairness"]["version"] == version
    match = devices.play_out()
    assert any(event.kind is Kind.ROLL_DUE for event in events(match)) == (version == 2)
    record = dice_record(match)
    assert record["version"] == version
    assert verify_record(record)
    assert (
        set(record["seats"][0]) - {"commitment", "seed"} == [set(), {"share", "index"}][version - 1]
    )


def test_the_version_is_unknown_until_the_last_commitment(rivals):
    match = matches.create_match(Terms(1, sealed=True), rivals)
    assert (view(match)["sealed"], view(match)["fairness"]["version"]) == (True, None)


def test_a_match_by_days_or_at_one_device_cannot_be_sealed(rivals):
    with pytest.raises(ValueError, match="sealed"):
        matches.create_match(Terms(1, time_control="daily", sealed=True), rivals)
    with pytest.raises(ValueError, match="sealed"):
        matches.create_at_one_device(Terms(1, sealed=True), rivals[0], ["A", "B"])


def test_a_roll_waits_for_both_shares_and_nothing_else_can_be_done():
    devices = Devices()
    roller, match = at_a_choice_to_roll(devices), devices.match
    act(match, "roll")
    index, seq = match.seal.next_index, match.seq
    options = view(match)["options"]
    assert (options["awaited"], options["share"]) == (None, {"index": index, "from": [0, 1]})
    assert (all(options["cube"]), options["resignations"]) == (True, [])
    for verb in ("roll", "double", "resign", "play"):
        with pytest.raises(RuleError) as refusal:
            act(match, verb, roller)
        assert refusal.value.rule is Rule.NOT_NOW

    assert devices.release(1) == seq
    assert view(match)["options"]["share"] == {"index": index, "from": [0]}
    assert devices.release(0) > seq
    assert events(match)[seq].kind is Kind.ROLL
    assert view(match)["options"]["share"] is None


def test_a_wrong_share_is_refused_and_a_repeat_is_acknowledged():
    devices = Devices()
    chain = devices.chains[0]
    for wrong in (Share(1, chain[2]), Share(2, chain[2]), Share(0, chain[1]), devices.share(1)):
        with pytest.raises(RefusedError) as refusal:
            devices.send(0, wrong)
        assert refusal.value.reason is Reason.WRONG_SHARE
    assert devices.release(0) == devices.release(0) == 2
    match = devices.play_out()
    assert devices.send(0, devices.share(0, match.seal.rolls - 3)) == match.seq


def test_shares_mean_nothing_to_a_match_that_is_not_sealed():
    devices = Devices(sealed=False)
    for send in (lambda: devices.send(0, devices.share(0, 1)), lambda: devices.unseal(0)):
        with pytest.raises(RuleError):
            send()


def test_both_shares_go_in_one_batch_and_a_later_one_waits():
    devices = Devices()
    match = devices.match
    words = [(0, devices.share(0)), (1, devices.share(1)), (0, devices.share(0, 2))]
    attempts = [play.Attempt(match.id, *word) for word in words]
    outcomes = play.act_together(attempts)
    match.refresh_from_db()
    assert outcomes == {attempts[0]: 2, attempts[1]: match.seq}
    assert match.seal.rolls == 1


def test_a_sealed_step_takes_no_more_queries_than_an_action_of_version_1():
    def count(attempt):
        with CaptureQueriesContext(connection) as queries:
            assert isinstance(play.act_together([attempt])[attempt], int)
        return [query["sql"] for query in queries]

    def action_in(match):
        action = random_action(match.state, random.Random(1))
        return play.Attempt(match.id, match.state.awaited, action, match.seq, "one")

    plain = count(action_in(start_match(time_control="fast")))
    assert not any("stored_seal" in each for each in plain if "UPDATE" in each.split("SELECT")[0])
    devices = Devices(time_control="fast")
    for seat in (0, 1):
        assert len(count(play.Attempt(devices.match.id, seat, devices.share(seat, 1)))) < len(plain)
    devices.match.refresh_from_db()
    assert len(count(action_in(devices.answer()))) == len(plain)


@pytest.mark.parametrize("seats", [[1], [0, 1]])
def test_a_seat_that_unseals_is_not_waited_for_again(seats):
    devices = Devices()
    at_a_choice_to_roll(devices)
    match = act(devices.match, "roll")
    made, revision = match.seal.rolls, match.revision
    for seat in seats:
        assert devices.unseal(seat) == devices.unseal(seat)
    assert match.revision == revision + len(seats)
    assert view(match)["fairness"]["unsealed"] == seats
    with pytest.raises(RuleError):
        devices.send(1, devices.share(1, made + 1))

    record = dice_record(devices.play_out())
    indices = [made if seat in seats else match.seal.rolls for seat in (0, 1)]
    assert [seat["index"] for seat in record["seats"]] == indices
    assert verify_record(record) == match.seal.rolls > made


def test_a_share_that_was_taken_is_used_although_its_seat_then_unseals():
    devices = Devices()
    devices.release(0)
    devices.unseal(0)
    record = dice_record(devices.play_out())
    assert record["seats"][0]["index"] == 1
    assert verify_record(record)


def test_a_chain_that_runs_out_stops_like_any_other():
    devices = Devices([create_guest(), 1])
    match, last = devices.match, CHAIN_LENGTH - 1
    match.seal = replace(match.seal.with_share(0, devices.share(0, last)), rolls=last)
    match.save()
    devices.release(0)
    assert view(match)["fairness"]["unsealed"] == [0]
    assert play_on(match).seal.rolls > CHAIN_LENGTH


def test_waiting_for_shares_has_a_delay_of_its_own_and_leaves_the_turns_alone(time):
    devices = Devices(time_control="normal")
    roller, match = at_a_choice_to_roll(devices), devices.match
    other, full = 1 - roller, match.clock.reserve
    time.passes(seconds=4)
    act(match, "roll")
    time.passes(seconds=9)
    devices.release(roller)
    assert view(match)["clock"]["running"] == other
    time.passes(seconds=13)
    devices.release(other)
    clock = match.clock
    assert (clock.running, clock.delay[roller]) == (roller, 6000)
    assert (clock.reserve[roller], clock.reserve[other]) == (full[roller], full[other] - 3000)


@pytest.mark.parametrize("late", [0, 1])
def test_a_seat_that_keeps_a_roll_waiting_loses_on_time(time, late):
    devices = Devices(length=1, time_control="fast")
    devices.release(1 - late)
    time.passes(seconds=29)
    timers.sweep()
    state = Match.objects.get().state
    assert (state.result, state.roll_due) == ((1 - late, MatchEnding.TIMEOUT), False)


def test_without_a_clock_that_seat_is_told_and_then_open_to_a_claim(time):
    devices = Devices()
    roller, match = at_a_choice_to_roll(devices), devices.match
    act(match, "roll")
    devices.release(roller)
    time.passes(seconds=4)
    timers.sweep()
    told = Notice.objects.filter(kind="your_turn").values_list("player", flat=True)
    assert list(told) == [match.seats.get(number=1 - roller).player_id]

    time.passes(days=1)
    timers.sweep()
    assert not view(match)["fairness"]["unsealed"]
    with pytest.raises(RefusedError):
        play.claim_win(match.id, 1 - roller, "claim")
    play.claim_win(match.id, roller, "claim")
    assert Match.objects.get().state.result == (roller, MatchEnding.CLAIMED)


def test_a_match_can_be_resigned_while_a_roll_is_due_and_its_rematch_is_sealed():
    devices = Devices()
    at_a_choice_to_roll(devices)
    match = act(devices.match, "roll")
    devices.release(0)
    act(match, "resign_match", 1)
    seeds.reveal(match.id)
    for seat in (0, 1):
        rematch.request_rematch(match.id, seat)
    match.refresh_from_db()
    record = dice_record(match)
    assert verify_record(record) == record["seats"][0]["index"] - 1
    assert match.successor.terms.sealed


def test_a_snapshot_reaches_back_to_the_last_roll_however_much_came_after_it():
    """A page releases a share only when it has seen every event since the roll before."""
    devices = Devices(length=25)
    match = devices.answer()
    rolled_at = match.seq
    for verb in ("resign", "reject", None, "resign", "reject", "double", "drop"):
        act(match, verb or random_action(match.state, random.Random(1)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timers.timezone, "now", lambda: match.due_at)
        timers.sweep()
    shown = view(match)
    assert shown["options"]["share"]
    assert shown["seq"] - len(shown["recent"]) < rolled_at

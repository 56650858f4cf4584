import random

import pytest

from accounts.guests import create_guest
from games.formats.mat import read_match, write_match
from games.models import Match, Outage, Status, Terms
from games.refusals import RefusedError
from games.rules.errors import RuleError
from games.rules.events import Event, Kind
from games.rules.position import Position, side
from games.rules.state import MatchEnding, Phase
from games.selectors import messages, records
from games.services import play, presence, seeds, timers, uptime
from games.services.locking import locked
from games.services.matches import create_match
from tests.play import act, random_action, start_match
from tests.rules.boards import state

ALL_THE_TIME = 8 + 20


@pytest.fixture
def sweep(queued, django_capture_on_commit_callbacks):
    """Sweeps, refreshes the match, and returns the tasks that were queued."""

    def run(match):
        queued.clear()
        with django_capture_on_commit_callbacks(execute=True):
            timers.sweep()
        match.refresh_from_db()
        return list(queued)

    return run


@pytest.fixture
def timed(time):
    return start_match(length=1, time_control="fast")


def move(match):
    return act(match, random_action(match.state, random.Random(1)))


def test_a_flag_falls_with_nobody_connected(time, timed, sweep):
    loser = timed.state.awaited
    time.passes(seconds=ALL_THE_TIME - 0.1)
    assert sweep(timed) == []
    time.passes(seconds=0.1)
    assert sweep(timed) == [("timers.reveal_seed", timed.id)]
    assert timed.state.result == (1 - loser, MatchEnding.TIMEOUT)


def test_a_late_move_loses_even_before_the_sweep_sees_it(time, timed):
    time.passes(seconds=ALL_THE_TIME)
    with pytest.raises(RuleError):
        move(timed)
    assert Match.objects.get().state.result.ending is MatchEnding.TIMEOUT


@pytest.mark.parametrize(("length", "winner", "ending"), [(1, 0, "played"), (3, 1, "timeout")])
def test_a_player_who_cannot_lose_the_match_does_not_lose_it_on_time(
    time, sweep, length, winner, ending
):
    match = start_match(length=length, time_control="fast")
    won = state(length, position=Position(side({1: 2}), side({6: 14})), dice=(2, 1))
    with locked(match.id) as held:
        play.advance(held, [Event(Kind.ROLL, 0, won, won.dice)], time.now)
    time.passes(minutes=5)
    sweep(match)
    assert match.state.result == (winner, ending)
    assert read_match(write_match("AB", records.events(match))).state.result.winner == winner


def test_no_flag_falls_during_an_outage_and_its_time_is_given_back(time, timed, sweep):
    seat = timed.state.awaited
    time.passes(seconds=10)
    time.passes_unserved(minutes=5)
    assert sweep(timed) == []
    revision = timed.revision
    uptime.beat()
    assert sweep(timed) == []
    assert timed.revision > revision
    assert messages.snapshot(timed.id, 0)["clock"]["reserve"][seat] == 18_000
    time.passes(seconds=17.9)
    assert sweep(timed) == []
    time.passes(seconds=0.1)
    sweep(timed)
    assert timed.status == Status.FINISHED


def test_a_move_that_beats_the_first_heartbeat_is_credited_once(time, timed):
    seat = timed.state.awaited
    time.passes(seconds=10)
    time.passes_unserved(minutes=5)
    assert move(timed).clock.reserve[seat] == 18_000
    uptime.beat()
    time.passes(seconds=11)
    assert move(timed).clock.reserve[1 - seat] == 17_000


def test_regular_heartbeats_are_no_outage(time):
    for _ in range(3):
        time.passes_unserved(seconds=1.5)
        uptime.beat()
    assert not Outage.objects.exists()


def test_the_next_game_starts_after_a_pause_on_nobodys_time(time, sweep):
    match = start_match(length=7, time_control="fast")
    act(act(match, "resign"), "accept")
    time.passes(seconds=3)
    sweep(match)
    assert match.state.phase is Phase.GAME_OVER
    time.passes(minutes=10)
    sweep(match)
    assert (match.state.game, match.clock.reserve) == (2, (140_000, 140_000))


def test_a_lost_ai_task_is_queued_again(time, sweep):
    match = start_match([1, 1])
    assert sweep(match) == []
    time.passes(seconds=5)
    assert sweep(match) == [("ai.take_turn", match.id, match.seq)]
    assert sweep(match) == []


def test_a_lost_reveal_is_queued_again_until_it_is_done(time, sweep):
    match = act(start_match(), "resign_match")
    for _ in range(2):
        time.passes(seconds=5)
        assert sweep(match) == [("timers.reveal_seed", match.id)]
    seeds.reveal(match.id)
    time.passes(days=1)
    assert sweep(match) == []


def test_thirty_untouched_days_end_a_match(time, sweep):
    started, unstarted = start_match(), create_match(Terms(3), [create_guest(), 1])
    time.passes(days=29)
    assert sweep(started) == []
    time.passes(days=1)
    assert set(sweep(started)) == {("timers.reveal_seed", each.id) for each in (started, unstarted)}
    assert started.state.result == (None, MatchEnding.ABANDONED)
    assert started.games.get().last_seq == started.seq
    assert Match.objects.count() == 2


def test_one_broken_match_does_not_hold_up_the_others(time, sweep, caplog):
    broken = start_match([1, 1])
    Match.objects.filter(pk=broken.id).update(snapshot={})
    time.passes(seconds=1)
    sound = start_match([1, 1])
    time.passes(seconds=5)
    assert sweep(sound) == [("ai.take_turn", sound.id, sound.seq)]
    assert broken.id in caplog.text


def test_the_win_can_be_claimed_after_ten_minutes_of_absence(time):
    match = start_match()
    absent = match.seats.get(number=match.state.awaited)
    waiting = 1 - absent.number

    def claimable():
        return messages.heartbeats([match.id])[match.id]["claimable"]

    time.passes(minutes=20)
    presence.renew([absent.pk])
    assert claimable() is None
    presence.announce(absent, present=False)
    time.passes(minutes=9)
    time.passes_unserved(minutes=30)
    uptime.beat()
    with pytest.raises(RefusedError):
        play.claim_win(match.id, waiting, "early")
    time.passes(minutes=1)
    assert claimable() == waiting
    with pytest.raises(RefusedError):
        play.claim_win(match.id, absent.number, "cheeky")
    assert play.claim_win(match.id, waiting, "now") == play.claim_win(match.id, waiting, "now")
    assert Match.objects.get().state.result == (waiting, MatchEnding.CLAIMED)

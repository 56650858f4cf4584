import pytest

from games.rules.actions import begin_game
from games.rules.clock import PASSED_TURN_GRACE, TIME_CONTROLS, Clock
from games.rules.rating import points_at_stake, win_chance
from games.rules.state import Cube, MatchState
from tests.rules.boards import always, do, position, state, steps

RUNNING = Clock(8000, (100_000, 100_000), (8000, 0), running=0)


def test_the_reserve_is_set_by_the_length_and_the_opener_starts_the_clock():
    clock = Clock.for_match(TIME_CONTROLS["tournament"], 7)
    started = clock.at(500).after(begin_game(MatchState(7), always(1, 3)))
    assert (started.running, started.deadline) == (1, 500 + 12_000 + 7 * 120_000)


def test_the_delay_goes_first_and_what_is_unused_is_lost():
    assert RUNNING.at(5000).reserve == (100_000, 100_000)
    assert RUNNING.at(11_000).reserve == (97_000, 100_000)
    mine = do(state(dice=(6, 5)), 0, "play", steps=steps("24/13"))
    theirs = do(state(dice=(6, 5), turn=1), 1, "play", steps=steps("24/13"))
    assert RUNNING.at(1000).after(mine).at(2000).after(theirs).delay[0] == 8000


def test_rolling_and_moving_share_one_delay():
    assert RUNNING.at(5000).after(do(state(), 0, "roll")).at(10_000).reserve == (98_000, 100_000)


def test_a_take_has_its_own_delay():
    doubled = RUNNING.at(5000).after(do(state(), 0, "double"))
    assert (doubled.running, doubled.at(13_000).reserve) == (1, (100_000, 100_000))


def test_a_rejected_resignation_buys_no_time():
    offer = do(state(), 0, "resign")
    rejection = do(offer[-1].state, 1, "reject")
    assert RUNNING.at(7000).after(offer).at(9000).after(rejection).delay[0] == 1000


def test_watching_the_opponent_fail_to_enter_costs_nothing():
    closed = position(dict.fromkeys(range(1, 7), 2) | {20: 1}, theirs={25: 1, 12: 2})
    before = state(position=closed, dice=(2, 1), cube=Cube(2, 0))
    after = RUNNING.after(do(before, 0, "play", steps=steps("20/17")))
    assert (after.running, after.delay[0]) == (0, 8000 + PASSED_TURN_GRACE)


def test_the_clock_stops_between_games():
    stopped = RUNNING.after(do(do(state(), 0, "double")[-1].state, 1, "drop"))
    assert (stopped.deadline, stopped.at(10**9).flagged) == (None, None)


def test_the_flag_falls_when_the_reserve_is_empty_and_downtime_is_not_charged():
    assert RUNNING.at(107_999).flagged is None
    assert RUNNING.at(108_000).flagged == 0
    assert RUNNING.at(200_000, downtime=190_000).reserve == (98_000, 100_000)


@pytest.mark.parametrize(
    ("winner", "loser", "length", "experience", "change"),
    [
        (1500, 1500, 1, 400, 2.00),
        (1500, 1700, 7, 400, 6.86),
        (1700, 1500, 7, 9000, 3.73),
        (1500, 1500, 1, 0, 10.00),
        (1500, 1500, 1, 250, 5.00),
    ],
)
def test_the_fibs_formula(winner, loser, length, experience, change):
    stake = points_at_stake(win_chance(loser, winner, length), length, experience)
    assert round(stake, 2) == change

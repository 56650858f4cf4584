from dataclasses import replace

import pytest

from games.engine.analysis import analyse, assess_cube, assess_play
from games.engine.errors import EngineError
from games.engine.validation import Flaw, find_flaw
from games.rules.actions import Verb
from games.rules.plays import legal_plays
from games.rules.position import START, Position, side
from games.rules.state import SEATS, Cube, Phase
from tests.engine.positions import CLOSED_OUT, LAST_ROLL, facing, steps

CLOSED_BOARD = side({25: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2})
RACE = Position(side({13: 2, 11: 2, 9: 2, 8: 3, 6: 4, 5: 2}), side({11: 4, 8: 4, 6: 4, 5: 3}))


def test_every_play_that_is_no_error_is_listed():
    state = facing(RACE, dice=(4, 3))
    listed = {RACE.after_all(steps(*play["steps"])) for play in analyse(state)["plays"]}
    plays = legal_plays(RACE, (4, 3))
    right = {end for end, way in plays.items() if assess_play(state, way)["loss"] <= 0.02}
    assert 5 < len(right) < len(plays)
    assert right <= listed


@pytest.mark.parametrize("seat", SEATS)
def test_a_play_is_assessed_as_deeply_as_the_best(seat):
    state = facing(START, seat, dice=(3, 1))
    grade = assess_play(state, steps((6, 3), (3, 2)))
    assert (grade["seat"], grade["mark"]) == (seat, "blunder")
    assert {play["plies"] for play in grade["plays"]} == {3}
    assert grade["plays"][0] == analyse(state)["plays"][0]


@pytest.mark.parametrize("seat", SEATS)
def test_the_cube_action(seat):
    state = facing(LAST_ROLL, seat, length=0)
    analysis = analyse(state)
    assert (analysis["cube"]["should_double"], analysis["cube"]["should_take"]) == (True, True)
    assert analysis["equity"] == analysis["cube"]["double_take"]
    assert assess_cube(state, Verb.ROLL)["loss"] == pytest.approx(14 / 36, abs=1e-3)
    dropped = assess_cube(replace(state, phase=Phase.DOUBLED), Verb.DROP)
    assert (dropped["seat"], dropped["loss"]) == (1 - seat, pytest.approx(8 / 36, abs=1e-3))


def test_without_a_decision_the_chances_are_still_given():
    analysis = analyse(facing(LAST_ROLL, score=(0, 6), crawford=True))
    assert (analysis["plays"], analysis["cube"]) == ([], None)
    assert analysis["chances"]["win"] == pytest.approx(25 / 36, abs=1e-3)
    blocked = analyse(facing(CLOSED_OUT.flipped(), dice=(6, 6)))
    assert [play["steps"] for play in blocked["plays"]] == [[]]


def test_an_action_that_is_not_open_is_refused():
    with pytest.raises(EngineError, match="not legal"):
        assess_play(facing(START, dice=(3, 1)), steps((24, 18)))
    with pytest.raises(EngineError, match="no such cube decision"):
        assess_cube(facing(START), Verb.TAKE)


@pytest.mark.parametrize(
    ("state", "flaw"),
    [
        (facing(Position(side({6: 16}), START.theirs)), Flaw.CHECKER_COUNT),
        (facing(Position(START.mine[1:], START.theirs)), Flaw.CHECKER_COUNT),
        (facing(Position(side({19: 1}), START.theirs)), Flaw.SHARED_POINT),
        (facing(Position(side({}), START.theirs)), Flaw.GAME_OVER),
        (facing(Position(CLOSED_BOARD, CLOSED_BOARD)), Flaw.DEADLOCK),
        (facing(phase=Phase.GAME_OVER), Flaw.NO_DECISION),
        (facing(dice=(7, 1)), Flaw.DICE),
        (facing(phase=Phase.MOVE), Flaw.DICE),
        (facing(length=26), Flaw.LENGTH),
        (facing(score=(7, 0)), Flaw.SCORE),
        (facing(crawford=True), Flaw.CRAWFORD),
        (facing(cube=Cube(0)), Flaw.CUBE),
        (facing(cube=Cube(3, 0)), Flaw.CUBE),
        (facing(cube=Cube(2, 0), score=(6, 0), crawford=True), Flaw.CUBE),
        (facing(cube=Cube(2, 1), phase=Phase.DOUBLED), Flaw.CANNOT_DOUBLE),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(state, flaw):
    assert find_flaw(state) is flaw
    with pytest.raises(EngineError, match=flaw):
        analyse(state)

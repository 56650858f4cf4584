from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from games.engine import ai, native
from games.engine.ai import decide
from games.engine.analysis import analyse
from games.engine.errors import EngineError
from games.engine.levels import LEVELS, TOP_LEVEL
from games.engine.search import FULL_DEPTH
from games.rules.actions import Verb, apply, begin_game
from games.rules.position import OFF, START, Position, side
from games.rules.state import SEATS, Cube, MatchState, Phase, Win
from tests.engine.positions import (
    CLOSED_OUT,
    GAMMON_RACE,
    LAST_ROLL,
    THREE_ROLLS,
    WON_RACE,
    facing,
    steps,
)

either_seat = pytest.mark.parametrize("seat", SEATS)
every_level = pytest.mark.parametrize("level", LEVELS)


def verb(state, level=TOP_LEVEL):
    return decide(state, level, Random(0)).verb


@either_seat
@pytest.mark.parametrize("cube_in_play", [True, False])
def test_it_makes_the_five_point_with_an_opening_3_1(seat, cube_in_play):
    action = decide(facing(START, seat, dice=(3, 1), cube_in_play=cube_in_play), TOP_LEVEL)
    assert sorted(action.steps) == sorted(steps((8, 5), (6, 5)))


@either_seat
@pytest.mark.parametrize(
    ("position", "offer", "answer"),
    [
        (START, Verb.ROLL, Verb.TAKE),
        (LAST_ROLL, Verb.DOUBLE, Verb.TAKE),
        (THREE_ROLLS, Verb.DOUBLE, Verb.DROP),
        (WON_RACE, Verb.DOUBLE, Verb.DROP),
        (WON_RACE.flipped(), Verb.ROLL, Verb.TAKE),
        (CLOSED_OUT, Verb.ROLL, Verb.DROP),
    ],
)
def test_it_doubles_takes_and_drops(seat, position, offer, answer):
    assert verb(facing(position, seat)) is offer
    assert verb(facing(position, seat, phase=Phase.DOUBLED)) is answer


@either_seat
def test_it_knows_the_score(seat):
    assert verb(facing(START, seat, score=(3, 6))) is Verb.DOUBLE
    assert verb(facing(LAST_ROLL, seat, score=(5, 5), phase=Phase.DOUBLED)) is Verb.DROP
    # After the Crawford game, a drop gives away nearly as much as a lost take.
    assert verb(facing(THREE_ROLLS, seat, score=(2, 6), phase=Phase.DOUBLED)) is Verb.TAKE


@every_level
@pytest.mark.parametrize(
    "fields",
    [
        {"cube_in_play": False},
        {"crawford": True, "score": (2, 6)},
        {"cube": Cube(2, 1)},
        {"cube": Cube(2, 0), "score": (5, 0)},
    ],
)
def test_it_rolls_when_it_may_not_double(level, fields):
    assert verb(facing(WON_RACE, **fields), level) is Verb.ROLL


@every_level
def test_no_level_doubles_or_drops_out_of_the_blue(level):
    for seed in range(10):
        assert decide(facing(START), level, Random(seed)).verb is Verb.ROLL
        assert decide(facing(WON_RACE.flipped()), level, Random(seed)).verb is Verb.ROLL
    assert verb(facing(START, phase=Phase.DOUBLED), level) is Verb.TAKE


@either_seat
@pytest.mark.parametrize("cube_in_play", [True, False])
def test_it_plays_on_to_save_the_gammon(seat, cube_in_play):
    state = facing(GAMMON_RACE, seat, cube_in_play=cube_in_play)
    assert verb(state) is Verb.ROLL
    action = decide(replace(state, phase=Phase.MOVE, dice=(6, 1)), TOP_LEVEL)
    assert action.steps == steps((12, 6), (1, OFF))


@every_level
def test_it_bears_off_even_when_nothing_is_left_to_play_for(level):
    hopeless = Position(side({6: 5, 5: 5, 2: 2, 1: 2}), side({1: 1}))
    action = decide(facing(hopeless, dice=(2, 1)), level, Random(0))
    assert [step.target for step in action.steps] == [OFF, OFF]


@either_seat
@every_level
@pytest.mark.parametrize(
    ("position", "dice", "win", "answer"),
    [
        (GAMMON_RACE, None, Win.SINGLE, Verb.REJECT),
        (GAMMON_RACE, (6, 1), Win.SINGLE, Verb.ACCEPT),
        (CLOSED_OUT.flipped(), None, Win.SINGLE, Verb.REJECT),
        (CLOSED_OUT.flipped(), None, Win.GAMMON, Verb.ACCEPT),
        (START, None, Win.SINGLE, Verb.ACCEPT),
    ],
)
def test_it_rejects_a_resignation_that_is_too_cheap(seat, level, position, dice, win, answer):
    state = facing(position, seat, dice=dice, phase=Phase.RESIGNING, resignation=win)
    assert verb(state, level) is answer


@pytest.fixture
def deep_looks(monkeypatch):
    """The boards evaluated at full depth, each of which takes a second on the AI's clock."""
    boards, on_roll = [], native.on_roll

    def watched(board, stakes, plies, root):
        if plies == FULL_DEPTH:
            boards.append(board)
        return on_roll(board, stakes, plies, root)

    monkeypatch.setattr(native, "on_roll", watched)
    monkeypatch.setattr(ai, "time", SimpleNamespace(time=lambda: len(boards)))
    return boards


@pytest.mark.parametrize("seconds", [0, 1, 2])
def test_it_stops_looking_deeper_at_its_deadline(deep_looks, seconds):
    state = facing(START, 0, dice=(4, 3))
    [played, *_] = apply(state, 0, decide(state, TOP_LEVEL, deadline=seconds), lambda *_: (2, 1))
    assert len(deep_looks) == seconds
    if seconds:
        assert native.board_of(played.state.position.seen_by(1)) in deep_looks


def test_it_looks_at_every_finalist_when_it_has_time(deep_looks):
    decide(facing(START, 0, dice=(4, 3)), TOP_LEVEL)
    assert len(deep_looks) >= ai.FINALISTS.plays


@pytest.mark.parametrize(("position", "answer"), [(LAST_ROLL, Verb.TAKE), (WON_RACE, Verb.DROP)])
def test_it_answers_a_double_soundly_with_no_time_left(deep_looks, position, answer):
    assert decide(facing(position, 0, phase=Phase.DOUBLED), TOP_LEVEL, deadline=0).verb is answer
    assert not deep_looks


def test_a_double_has_less_time_than_the_play_that_follows_it():
    assert ai.deadline_for(facing(START), 100) == 100.15
    assert ai.deadline_for(facing(START, dice=(3, 1)), 100) == 100.3


def test_lower_levels_lose_more():
    state = facing(START, dice=(3, 1))
    best = START.after_all(steps(*analyse(state)["plays"][0]["steps"]))
    chance = Random(0)
    found = [
        sum(START.after_all(decide(state, level, chance).steps) == best for _ in range(100))
        for level in (1, 2, 4)
    ]
    assert found[0] < found[1] < found[2]


@pytest.mark.parametrize("cube_in_play", [True, False])
def test_the_rules_accept_every_action_of_a_whole_match(cube_in_play):
    chance = Random(3)

    def dice(game, roll):
        return chance.randint(1, 6), chance.randint(1, 6)

    state = MatchState(3, cube_in_play)
    while state.phase is not Phase.MATCH_OVER:
        if (seat := state.awaited) is None:
            state = begin_game(state, dice)[-1].state
        else:
            state = apply(state, seat, decide(state, 1 + 3 * seat, chance), dice)[-1].state
    assert max(state.score) >= 3


def test_an_impossible_position_never_reaches_the_engine():
    with pytest.raises(EngineError, match="cube"):
        decide(facing(cube=Cube(0)), TOP_LEVEL)

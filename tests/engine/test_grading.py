import json
from dataclasses import replace

import pytest

from games.engine import native
from games.engine.grading import grade_events
from games.engine.results import mark_for
from games.engine.summary import Band, band_for, summarise
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.events import Event, Kind
from games.rules.position import START, Position, side
from games.rules.state import SEATS, Cube, GameEnding, GameResult, MatchState, Phase, Win
from tests.engine.positions import GAMMON_RACE, LAST_ROLL, THREE_ROLLS, WON_RACE, act, facing

either_seat = pytest.mark.parametrize("seat", SEATS)
LAST_CHANCE = Position(side({12: 1, 6: 8, 5: 3, 1: 3}), side({1: 2}))


def grade(state, *action, **roll):
    return grade_events(state, act(state, *action, **roll))


def chance_for(seat, graded):
    return 1 - graded["match_chance"] if seat else graded["match_chance"]


@either_seat
@pytest.mark.parametrize("fields", [{}, {"cube_in_play": False}, {"length": 0}, {"length": 1}])
def test_a_blunder_is_charged_to_the_seat_that_made_it(seat, fields):
    grades = grade(facing(START, seat, dice=(3, 1), **fields), "play", (6, 3), (3, 2))
    play = grades[0]["play"]
    best, played = play["plays"][0], play["plays"][play["played"]]
    assert (play["seat"], play["mark"], play["counted"]) == (seat, "blunder", True)
    assert sorted(best["steps"]) == [[6, 5], [8, 5]]
    assert best["plies"] == played["plies"] == 3
    assert best["chances"]["win"] > 0.5 > played["chances"]["win"]
    assert play["loss"] == pytest.approx(best["equity"] - played["equity"], abs=2e-4)
    assert 0.15 < summarise(grades, seat)["equity_lost"] < 0.5
    assert summarise(grades, 1 - seat)["equity_lost"] == 0
    assert json.loads(json.dumps(grades)) == grades


@either_seat
def test_the_best_play_loses_nothing_and_puts_its_seat_ahead(seat):
    [graded] = grade(facing(START, seat, dice=(3, 1)), "play", (8, 5), (6, 5))
    assert [graded["play"][key] for key in ("loss", "mark", "played")] == [0, None, 0]
    assert 0.505 < chance_for(seat, graded) < 0.53


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "played", "best", "mark"),
    [
        (
            {2: 2, 3: 2, 4: 1, 5: 2, 6: 2, 13: 2, 15: 2, 20: 1, 24: 1},
            {6: 4, 8: 4, 13: 4, 24: 2, 25: 1},
            (5, 1),
            [(20, 15), (24, 23)],
            [[4, 3], [15, 10]],
            "error",
        ),
        (
            {1: 1, 2: 2, 3: 2, 4: 2, 5: 3, 6: 2, 8: 1, 16: 2},
            {1: 1, 2: 1, 3: 3, 4: 2, 5: 2, 6: 2, 7: 1, 8: 1, 14: 2},
            (5, 3),
            [(8, 3), (6, 3)],
            [[13, 8], [16, 13]],
            "blunder",
        ),
        # This play comes into doubt only at two plies.
        (
            {2: 2, 3: 2, 4: 1, 6: 3, 7: 1, 8: 2, 10: 2, 18: 2},
            {3: 1, 4: 1, 5: 1, 6: 3, 8: 3, 10: 3, 13: 3},
            (6, 5),
            [(10, 4), (6, 1)],
            [[10, 4], [18, 13]],
            "error",
        ),
    ],
)
def test_a_doubtful_play_meets_a_best_play_that_ranks_low_at_first(
    mine, theirs, dice, played, best, mark
):
    state = facing(Position(side(mine), side(theirs)), dice=dice)
    play = grade(state, "play", *played)[0]["play"]
    assert (sorted(play["plays"][0]["steps"]), play["mark"]) == (best, mark)


@either_seat
@pytest.mark.parametrize(
    ("position", "action", "best", "mark"),
    [
        (START, "double", "roll", "blunder"),
        (LAST_ROLL, "double", "double", None),
        (LAST_ROLL, "roll", "double", "blunder"),
        (THREE_ROLLS, "take", "drop", "error"),
        (WON_RACE, "take", "drop", "blunder"),
        (THREE_ROLLS, "drop", "drop", None),
        (LAST_ROLL, "drop", "take", "blunder"),
        (LAST_ROLL, "take", "take", None),
    ],
)
def test_cube_decisions(seat, position, action, best, mark):
    answers = action in ("take", "drop")
    state = facing(position, seat, phase=Phase.DOUBLED if answers else Phase.ROLL)
    cube = grade(state, action)[0]["cube"]
    assert cube["seat"] == (1 - seat if answers else seat)
    assert (cube["action"], cube["best"], cube["mark"]) == (action, best, mark)
    assert cube["counted"]


@pytest.mark.parametrize("cube", [Cube(), Cube(8, 0)])
def test_a_last_roll_position_has_its_exact_equities(cube):
    analysis = grade(facing(LAST_ROLL, length=0, cube=cube), "double")[0]["cube"]["analysis"]
    assert analysis["chances"]["win"] == pytest.approx(25 / 36, abs=1e-3)
    assert analysis["no_double"] == pytest.approx(14 / 36, abs=1e-3)
    assert analysis["double_take"] == pytest.approx(28 / 36, abs=1e-3)
    assert analysis["take_point"] == pytest.approx(0.25, abs=1e-3)


def test_the_take_point_follows_the_score():
    # At 2-away 2-away a drop leaves 32.3%, and a take plays for the match.
    analysis = grade(facing(LAST_ROLL, score=(5, 5)), "double")[0]["cube"]["analysis"]
    assert analysis["take_point"] == pytest.approx(0.323, abs=1e-3)
    assert not analysis["should_take"]


@pytest.mark.parametrize(
    "fields",
    [
        {"crawford": True, "score": (3, 6)},
        {"cube_in_play": False},
        {"cube": Cube(2, 1)},
        {"cube": Cube(2, 0), "score": (5, 0)},
    ],
)
def test_no_double_is_missed_where_none_was_allowed(fields):
    assert "cube" not in grade(facing(WON_RACE, **fields), "roll")[0]


def test_a_double_is_missed_after_the_crawford_game():
    assert grade(facing(LAST_ROLL, score=(3, 6)), "roll")[0]["cube"]["mark"] == "blunder"


@pytest.mark.parametrize(
    ("fields", "loss"),
    [
        ({"length": 0}, 1),
        ({"score": (6, 5), "crawford": True}, 2),
        ({"score": (6, 5), "cube_in_play": False}, 2),
        ({"score": (5, 6), "crawford": True}, 0),
        ({"score": (5, 6), "cube_in_play": False}, 0),
    ],
)
def test_giving_away_a_gammon_costs_what_it_is_worth_at_the_score(fields, loss):
    play = grade(facing(LAST_CHANCE, dice=(6, 1), **fields), "play", (12, 6), (6, 5))[0]["play"]
    assert play["loss"] == pytest.approx(loss, abs=1e-3)
    assert play["counted"] == bool(loss)


def test_forced_plays_and_obvious_cubes_are_not_counted():
    forced = facing(Position(side({6: 2}), side({6: 2})), dice=(6, 6))
    assert not grade(forced, "play", (6, 0), (6, 0))[0]["play"]["counted"]
    assert not grade(facing(START), "roll")[0]["cube"]["counted"]


@either_seat
def test_luck_is_the_rollers_and_averages_nothing(seat):
    state = facing(LAST_ROLL, seat, cube_in_play=False, length=0)
    rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    luck = {roll: grade(state, "roll", roll=roll)[0]["luck"] for roll in rolls}
    assert luck[6, 5] == pytest.approx(22 / 36, abs=1e-3)
    assert luck[1, 2] == pytest.approx(-50 / 36, abs=1e-3)
    assert sum(luck.values()) == pytest.approx(0, abs=1e-2)


@either_seat
def test_a_good_opening_roll_is_lucky_for_the_starter(seat):
    state = MatchState(7)
    start, opening = grade_events(state, begin_game(state, lambda *_: (1, 3) if seat else (3, 1)))
    assert start["match_chance"] == 0.5
    assert opening["seat"] == seat
    assert 0.15 < opening["luck"] < 0.3


@either_seat
def test_match_chances_follow_a_drop_into_the_crawford_game_and_out_of_it(seat):
    state = facing(THREE_ROLLS, seat, score=(5, 5), phase=Phase.DOUBLED)
    events = act(state, "drop")
    events += begin_game(events[-1].state, lambda *_: (2, 1))[:1]
    assert [chance_for(seat, graded) for graded in grade_events(state, events)] == pytest.approx(
        [0.677] * 3, abs=1e-3
    )
    score = (5, 6) if seat else (6, 5)
    lost = GameResult(1 - seat, 1, Win.SINGLE, GameEnding.BORNE_OFF)
    after = MatchState(7, score=score, game=9, crawford=True, game_result=lost)
    [graded] = grade_events(after, [Event(Kind.GAME_END, 1 - seat, after)])
    assert chance_for(seat, graded) == pytest.approx(0.512, abs=1e-3)


@either_seat
@pytest.mark.parametrize("action", [Action(Verb.RESIGN_MATCH), Action(Verb.RESIGN, win=Win.GAMMON)])
def test_a_resigned_match_ends_at_no_chance(seat, action):
    state = facing(GAMMON_RACE, seat, score=(0, 5))
    grades = grade_events(state, apply(state, seat, action, None))
    assert [chance_for(seat, graded) for graded in grades[-2:]] == [0, 0]


def test_an_illegal_play_is_skipped():
    state = facing(START, dice=(3, 1))
    [played] = act(state, "play", (8, 5), (6, 5))
    marked, unmarked = replace(played, illegal=True), replace(played, dice=(6, 5))
    for event in (marked, unmarked):
        [graded] = grade_events(state, [event])
        assert "play" not in graded
        assert 0.4 < graded["match_chance"] < 0.6


@pytest.mark.parametrize(
    "fields",
    [
        {"length": 0, "cube": Cube(2**40, 0)},
        {"length": 99, "score": (3, 60)},
        {"length": 64, "cube": Cube(16, 0)},
        {"length": 25, "score": (0, 24)},
        {"length": 25, "score": (24, 0), "cube_in_play": False},
        {"cube": Cube(4096, 1)},
        {"cube": Cube(0)},
        {"cube": Cube(2), "crawford": True},
        {"score": (9, 0)},
    ],
)
def test_whatever_an_import_holds_is_graded(fields):
    state = facing(LAST_ROLL, **fields)
    events = act(state, "roll")
    events += act(events[-1].state, "play", (3, 1), (1, 0))
    grades = grade_events(state, events)
    assert "play" in grades[1]
    json.dumps(grades, allow_nan=False)


def test_grades_do_not_depend_on_how_a_game_is_cut():
    states, events = [facing(WON_RACE.flipped())], []
    for action in (["double"], ["take"], ["play", (6, 4), (4, 3)], ["roll"]):
        events += act(states[-1], *action)
        states = [states[0], *(event.state for event in events)]
    pieces = [grade_events(states[i], [events[i]])[0] for i in reversed(range(len(events)))]
    assert pieces[::-1] == grade_events(states[0], events)


def test_the_summary_keeps_checker_and_cube_apart():
    def verdict(loss, counted=True):
        return {"loss": loss, "counted": counted, "mark": mark_for(loss)}

    grades = [
        {"seat": 0, "luck": 0.5, "cube": verdict(0.08)},
        {"seat": 0, "play": verdict(0.02)},
        {"seat": 0, "luck": -0.2, "cube": verdict(0, counted=False)},
        {"seat": 0, "play": verdict(0)},
        {"seat": 1, "luck": 1},
    ]
    summary = summarise(grades, 0)
    assert (summary["pr"], summary["decisions"], summary["luck"]) == (16.67, 3, 0.3)
    assert (summary["errors"], summary["blunders"], summary["band"]) == (1, 1, Band.INTERMEDIATE)
    assert (summary["checker"]["pr"], summary["cube"]["pr"]) == (5, 40)
    assert summarise(grades, 1)["pr"] is None


def test_bands_break_at_their_limits():
    assert [band_for(pr) for pr in (2.49, 2.5, 5, 7.5, 12.5, 17.5, 22.5)] == list(Band)


def test_a_rough_grade_spends_no_full_depth_and_says_where_it_would_have(monkeypatch):
    state = facing(START, dice=(3, 1))
    best, blunder = act(state, "play", (8, 5), (6, 5)), act(state, "play", (6, 3), (3, 2))
    assert grade_events(state, best, roughly=True) == grade_events(state, best)

    depths, on_roll = set(), native.on_roll
    monkeypatch.setattr(native, "on_roll", lambda *args: depths.add(args[2]) or on_roll(*args))
    double = act(facing(START), "double")
    grades = grade_events(state, blunder, roughly=True)
    grades += grade_events(facing(START), double + act(double[0].state, "take"), roughly=True)
    assert [graded.get("rough") for graded in grades[:3]] == [True] * 3
    assert max(depths) == 2

"""The engine confirms the strategy course at full depth, and GNU Backgammon agrees."""

import re
import subprocess
from dataclasses import replace
from itertools import pairwise

import pytest

from games.engine.analysis import analyse, assess_cube
from games.engine.native import board_of
from games.engine.results import ERROR
from games.engine.search import FULL_DEPTH, Search, Sieve
from games.engine.stakes import Stakes
from games.engine.validation import may_double
from games.engine.verdicts import chances
from games.rules.actions import Verb
from games.rules.position import Step
from games.rules.state import Phase
from tests.programs import require
from tests.tutorial import claims
from tests.tutorial.measures import PROBLEMS, Measures, percent, whole_game
from tutorial.course import figures
from tutorial.course.commentary import CubeMove
from tutorial.course.lesson import strategy_lessons
from tutorial.course.parts import Table
from tutorial.course.problems import BestPlay
from tutorial.course.scenes import scene

pytestmark = pytest.mark.slow

RIVALS = Sieve(plays=3, margin=0.04)


def test_nothing_else_is_stored():
    assert set(figures.stored()) == {figures.key(each.state) for each in PROBLEMS.values()}


def at_full_depth(state, *written):
    """These plays and the engine's favourites at one ply, by their notation."""
    position = state.position.seen_by(state.turn)
    search = Search(board_of(position), state.dice, Stakes.of(state, state.turn))
    plays = {
        notation: search.find(board_of(position.after_all(steps)))
        for notation, steps in figures.written_plays(state).items()
    }
    search.deepen(
        [*search.close_plays(RIVALS), *(plays[notation] for notation in written)], FULL_DEPTH
    )
    return {notation: play for notation, play in plays.items() if play.plies == FULL_DEPTH}


def loss(state, written):
    plays = at_full_depth(state, written)
    return max(play.equity for play in plays.values()) - plays[written].equity


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_stored_figures_are_the_engines(name):
    """Of the plays, those that a lesson shows: the answer, its nearest rivals and the traps."""
    problem = PROBLEMS[name]
    if not isinstance(problem, BestPlay):
        fresh = analyse(problem.state)["cube"]
        assert fresh.pop("chances") == pytest.approx(problem.analysis["chances"], abs=0.001)
        assert fresh == pytest.approx({key: problem.analysis[key] for key in fresh}, abs=0.001)
        return
    stored = figures.plays(problem.state)
    for notation, play in at_full_depth(problem.state, *problem.figures.plays).items():
        assert stored[notation]["equity"] == pytest.approx(play.equity, abs=0.001)
        assert stored[notation]["chances"] == pytest.approx(chances(play.odds), abs=0.001)


def test_the_table_of_openings():
    [table] = [part for part in strategy_lessons()["openings"].parts if isinstance(part, Table)]
    assert len({roll for roll, *_ in table.rows}) == 15
    for roll, play, other in table.rows:
        state = scene(dice=tuple(map(int, roll.split("-"))))
        plays = at_full_depth(state, *filter(None, (play, other)))
        best = max(each.equity for each in plays.values())
        assert best - plays[play].equity < 0.005, play
        assert not other or best - plays[other].equity < ERROR, other


def test_neither_side_makes_an_error_in_the_whole_game():
    for number, (state, move) in enumerate(whole_game()):
        if isinstance(move, CubeMove):
            assert assess_cube(state, Verb(move.action))["loss"] == 0, move
            continue
        assert loss(state, move.play) < ERROR, move
        unrolled = replace(state, phase=Phase.ROLL, dice=None)
        if number and may_double(unrolled):
            assert assess_cube(unrolled, Verb.ROLL)["loss"] < ERROR, move


def test_the_rule_of_thumb_for_races_and_the_take_point():
    home = "6x3 5x2 4x2 3x2"
    doubles, takes = [], {}
    for lead in range(6, 15):
        points = [point + (lead + turn) // 6 for turn, point in enumerate((11, 11, 10, 10, 8, 8))]
        trailer = " ".join(f"{point}x{points.count(point)}" for point in set(points))
        state = scene(f"11x2 10x2 8x2 {home}", f"{trailer} {home}")
        assert Measures(state.position).lead_percent == lead
        cube = analyse(state)["cube"]
        if cube["should_double"]:
            doubles.append(lead)
        if cube["should_take"]:
            takes[lead] = percent(1 - cube["chances"]["win"])
    assert (min(doubles), max(takes)) == pytest.approx(claims.RACE_RULE, abs=1)
    assert min(takes.values()) == pytest.approx(claims.TAKE_POINT, abs=1)


def test_gnu_backgammon_gives_every_answer():
    script = ["set evaluation chequerplay evaluation plies 2"]
    script += ["set evaluation cubedecision evaluation plies 2"]
    for problem in PROBLEMS.values():
        state = problem.state
        offered = state if state.dice else replace(state, phase=Phase.ROLL)
        script += [f"set xgid {figures.key(offered)}", "y", "hint 1", ""]
    command = [require("gnubg"), "-t", "-q", "-r"]
    said = subprocess.run(command, input="\n".join(script), capture_output=True, text=True).stdout
    answers = re.findall(
        r"^ +1\. Cubeful \d-ply +(.*?) +(?:Eq\.|MWC)|^Proper cube action: (.*)", said, re.MULTILINE
    )
    for (name, problem), (play, action) in zip(PROBLEMS.items(), answers, strict=True):
        if isinstance(problem, BestPlay):
            position, steps = problem.state.position, figures.written_plays(problem.state)
            endings = [position.after_all(steps[answer]) for answer in problem.answers]
            assert position.after_all(_steps(play)) in endings, (name, play)
        else:
            assert re.search(_CUBE_ACTIONS[problem.answer], action), (name, action)


_CUBE_ACTIONS = {"roll": "^No|^Too good", "double": "^(D|Red)ouble", "take": "take", "drop": "pass"}


def _steps(play):
    for path, times in re.findall(r"([\w/]+)(?:\((\d)\))?", play.replace("*", "")):
        points = map(int, path.replace("bar", "25").replace("off", "0").split("/"))
        yield from [Step(*pair) for pair in pairwise(points)] * int(times or 1)

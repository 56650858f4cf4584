"""GNU Backgammon agrees with the course's advice."""

import re
import subprocess

import pytest

from games.formats.gnubg_id import write_position_id
from games.rules.position import START
from tests.programs import require
from tutorial.course.lesson import all_lessons

SETTINGS = [
    "set player 0 human",
    "set player 1 human",
    "set display off",
    "set jacoby off",
    "set evaluation chequerplay evaluation plies 2",
    "set evaluation cubedecision evaluation plies 2",
    "new game",
    "set turn 1",
]


def hint(position, dice=None):
    commands = [*SETTINGS, f"set board {write_position_id(position)}"]
    commands += ["set dice {} {}".format(*dice)] if dice else []
    script = "\n".join([*commands, "hint", ""])
    run = subprocess.run(
        [require("gnubg"), "-t", "-q", "-r"], input=script, text=True, capture_output=True
    )
    return run.stdout


def best_play(position, dice):
    play, equity = re.search(
        r"1\. Cubeful \d-ply +(.+?) +Eq.: +(\S+)", hint(position, dice)
    ).groups()
    return play, float(equity)


def position_of(lesson, exercise):
    return all_lessons()[lesson].exercises[exercise].state.position


def test_the_openings():
    advice = {
        (3, 1): "8/5 6/5",
        (4, 2): "8/4 6/4",
        (6, 1): "13/7 8/7",
        (5, 3): "8/3 6/3",
        (6, 5): "24/13",
    }
    best = {dice: best_play(START, dice) for dice in advice}
    assert {dice: play for dice, (play, _) in best.items()} == advice
    assert max(best, key=lambda dice: best[dice][1]) == (3, 1)


@pytest.mark.parametrize(
    ("lesson", "exercise", "dice", "play"),
    [("strategy", "safety", (6, 4), "18/8"), ("bearing-off", "stay-safe", (6, 1), "6/5 6/off")],
)
def test_the_safe_plays(lesson, exercise, dice, play):
    assert best_play(position_of(lesson, exercise), dice)[0] == play


def test_the_cube_decisions():
    for doubler in position_of("cube", "take").flipped(), position_of("cube", "double"):
        assert "Proper cube action: Double, take" in hint(doubler)
    assert "Proper cube action: Double, pass" in hint(position_of("cube", "drop").flipped())

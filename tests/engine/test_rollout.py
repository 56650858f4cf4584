"""Rollouts against known answers, their statistics, and `tavlino analyse`."""

import json
from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine import rollout
from games.engine.analysis import analyse
from games.formats.ids import read_id
from games.management.commands.analyse import Command
from games.rules.position import Step

OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"
# Two checkers, on the 5 and the 2, are off with 19 rolls of 36. The opponent needs one roll.
LAST_ROLL = "XGID=--A--A------------------a-:0:0:1:00:0:0:0:0:10"
TWO_PLAYS = [(Step(8, 5), Step(6, 5)), (Step(24, 21), Step(24, 23))]


def rolled(state, plays, rounds=3):
    samples = []
    for _ in range(rounds * (len(plays) or 1)):
        sample, findings = rollout.advance(state, plays, samples)
        samples.append(sample)
    return findings


def printed(*arguments):
    call_command("analyse", *arguments, stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def test_a_last_roll_has_its_exact_equities():
    cube = rolled(read_id(LAST_ROLL).state, [])["cube"]
    assert cube["chances"]["win"] == pytest.approx(19 / 36, abs=0.001)
    assert cube["no_double"] == pytest.approx(2 / 36, abs=0.001)
    assert cube["double_take"] == pytest.approx(4 / 36, abs=0.001)
    assert (cube["should_double"], cube["should_take"], cube["within_noise"]) == (True, True, [])


def test_with_a_live_cube_it_finds_what_the_search_misses():
    """GNU Backgammon 1.07 gives +0.727 for 3/off. The search, at +0.675, misjudges the cube."""
    state = read_id("XGID=--BBB---------------bbb---:0:0:1:21:0:0:0:0:10").state
    (play,) = rolled(state, [(Step(3, 2), Step(2, 0))], rollout.ROUNDS)["plays"]
    assert play["equity"] == pytest.approx(0.727, abs=0.015)


@pytest.mark.parametrize(
    ("situation", "has_cube"),
    [
        ("1:1:1:21:1:3:0:7", True),
        ("1:1:-1:21:1:3:0:7", True),
        ("0:0:1:21:4:1:1:5", True),
        ("0:0:1:21:0:0:0:5", False),
    ],
)
def test_in_a_short_race_it_agrees_with_the_search(situation, has_cube):
    state = read_id(f"XGID=--BBB---------------bbb---:{situation}:10").state
    state = replace(state, cube_in_play=has_cube)
    plays = analyse(state)["plays"]
    best = rolled(state, rollout.contenders(plays)[:1])["plays"][0]
    assert best["equity"] == pytest.approx(plays[0]["equity"], abs=0.04)
    assert best["chances"]["win"] == pytest.approx(plays[0]["chances"]["win"], abs=0.01)


@pytest.mark.parametrize(
    ("gaps", "is_noise"), [((0.02, -0.01, 0.02), True), ((0.011, 0.009, 0.01), False)]
)
def test_noise_is_judged_on_the_differences_between_plays(gaps, is_noise):
    state = replace(read_id(OPENING).state, cube_in_play=False)
    samples = [
        [luck + cost, 0, 0.5, 0, 0, 0, 0]
        for luck, gap in zip((0.3, -0.3, 0), gaps, strict=True)
        for cost in (0, gap)
    ]
    best, other = rollout.add_up(state, TWO_PLAYS, samples)["plays"]
    assert (best["within_noise"], other["within_noise"]) == (False, is_noise)
    assert (other["loss"], best["std_error"]) == (0.01, 0.1732)


def test_the_command_lists_the_plays():
    answer = printed("4HPwATDgc/ABMA:cInlAAAAAAAE")
    assert (answer["xgid"], answer["plays"][0]["play"]) == (OPENING, "8/5 6/5")


@pytest.mark.parametrize(
    ("xgid", "action"),
    [
        (OPENING.replace(":31:", ":00:"), "no_double"),
        (LAST_ROLL, "double_take"),
        ("XGID=aa-BBBCA----cC---c-e-bA-A-:0:0:1:00:0:0:1:0:10", "double_pass"),
        ("XGID=aa-BBBCA----cC---c-e-bA-A-:0:0:1:00:0:0:0:0:10", "too_good"),
        ("XGID=-----BF-------------bbbb--:0:0:1:00:0:4:0:5:10", "optional"),
    ],
)
def test_the_command_names_the_cube_action(xgid, action):
    assert printed(xgid)["cube"]["action"] == action


def test_the_command_rolls_out_an_xgid_without_its_label(capsys):
    Command().run_from_argv(["tavlino", "analyse", LAST_ROLL.removeprefix("XGID="), "--rollout"])
    answer = json.loads(capsys.readouterr().out)
    assert (answer["trials"], answer["cube"]["action"]) == (360, "double_take")


@pytest.mark.parametrize("text", ["nonsense", OPENING.replace(":7:", ":27:")])
def test_the_command_refuses_in_one_line(text):
    with pytest.raises(CommandError, match=r"^[^\n]+$"):
        printed(text)

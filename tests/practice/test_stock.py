"""The positions that ship with the site, and the command that mines them."""

import json
import re
import subprocess
from collections import Counter
from itertools import pairwise

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from games.engine.analysis import analyse
from games.engine.results import BLUNDER
from games.engine.search import FULL_DEPTH
from games.engine.validation import find_flaw
from games.facts.cube import best_action
from games.facts.plays import ending_of, steps_of
from games.facts.topics import Topic
from games.rules.plays import judge_play, legal_plays
from games.rules.position import START, Step
from tests.programs import require
from tutorial.daily.wording import explanation
from tutorial.mining import finders
from tutorial.mining.glance import appeal
from tutorial.practice import cards, stock
from tutorial.practice.stock import Collection, Solved, positions


@pytest.mark.parametrize("collection", Collection)
def test_every_position_is_possible_and_new_and_its_plays_are_legal(collection):
    shipped = positions(collection)
    assert len({solved.xgid for solved in shipped}) == len(shipped) >= 50
    for solved in shipped:
        assert (find_flaw(solved.state), solved.state.awaited) == (None, 0)
        for play in solved.plays:
            judge_play(solved.state.position, solved.state.dice, steps_of(play))
            assert play["plies"] == FULL_DEPTH


def test_a_year_of_puzzles_each_has_one_clear_answer_that_is_not_the_obvious_one():
    puzzles = positions(Collection.PUZZLES)
    assert len(puzzles) >= 366 + 31
    for puzzle in puzzles:
        before, obvious = puzzle.state.position, puzzle.plays[puzzle.obvious]
        looks = {end: appeal(before, end) for end in legal_plays(before, puzzle.state.dice)}
        assert len(looks) >= finders.FEWEST_PLAYS
        assert looks[ending_of(before, obvious)] == pytest.approx(max(looks.values()))
        assert puzzle.margin >= 0.06
        assert obvious["loss"] >= BLUNDER
        with translation.override("en"):
            explained = explanation(puzzle)
        assert explained["lure"], puzzle.xgid
        assert explained["reasons"], puzzle.xgid


@pytest.mark.slow
def test_gnu_backgammon_gives_every_puzzles_answer():
    puzzles = positions(Collection.PUZZLES)
    script = "set evaluation chequerplay evaluation plies 2\n"
    script += "".join(f"set xgid {puzzle.xgid}\nhint 1\n" for puzzle in puzzles)
    command = [require("gnubg"), "-t", "-q"]
    said = subprocess.run(command, input=script, capture_output=True, text=True).stdout
    answers = re.findall(r"^ +1\. Cubeful \d-ply +(.*?) +(?:Eq\.|MWC)", said, re.MULTILINE)
    for puzzle, answer in zip(puzzles, answers, strict=True):
        steps = []
        for path, times in re.findall(r"([\w/]+)(?:\((\d)\))?", answer.replace("*", "")):
            points = map(int, path.replace("bar", "25").replace("off", "0").split("/"))
            steps += [Step(*pair) for pair in pairwise(points)] * int(times or 1)
        assert puzzle.rank(steps) == 0, puzzle.xgid


def test_the_openings_are_every_roll_and_then_every_reply():
    openings = positions(Collection.OPENINGS)
    assert [solved.state.position for solved in openings[:15]] == [START] * 15
    replies = Counter(solved.state.position for solved in openings[15:])
    assert replies == {ending_of(START, solved.plays[0]).flipped(): 21 for solved in openings[:15]}
    best = {solved.state.dice: sorted(solved.plays[0]["steps"]) for solved in openings[:15]}
    assert (best[3, 1], best[6, 1]) == ([[6, 5], [8, 5]], [[8, 7], [13, 7]])


@pytest.mark.parametrize("topic", Topic)
def test_every_topic_has_positions_to_drill(topic):
    assert len(cards.of_topic(topic)) >= 10


@pytest.mark.slow
@pytest.mark.parametrize("collection", Collection)
def test_the_engine_still_gives_the_stored_answers(collection):
    shipped = positions(collection)
    for solved in shipped[:: len(shipped) // 12]:
        fresh = Solved.of(solved.state, analyse(solved.state))
        if solved.cube:
            assert best_action(fresh.state, fresh.cube) == best_action(solved.state, solved.cube)
        else:
            assert solved.plays[solved.rank(steps_of(fresh.plays[0]))]["loss"] < 0.005
        assert fresh.margin == pytest.approx(solved.margin, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("collection", ["puzzles", "openings"])
def test_mining_in_pieces_gives_the_shipped_positions(collection, tmp_path, capsys):
    for size in (1, 2):
        call_command("mine_positions", collection, size=size, folder=tmp_path)
        assert json.loads(capsys.readouterr().out)["positions"] == size
    mined = stock.read(tmp_path / f"{collection}.jsonl")
    assert [each.xgid for each in mined] == [each.xgid for each in positions(collection)[:2]]


def test_mining_names_a_folder_that_it_cannot_write(tmp_path):
    with pytest.raises(CommandError, match="cannot write"):
        call_command("mine_positions", "cube", folder=tmp_path / "missing")

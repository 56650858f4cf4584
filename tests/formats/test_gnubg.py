"""GNU Backgammon as the judge of our files."""

import re
import subprocess
from datetime import date

import pytest

from games.formats.files import read_any
from games.formats.mat import read_match, write_match
from games.formats.sgf import write_sgf
from games.rules.events import Kind
from tests.formats.matches import as_a_file_holds, one_game, random_match
from tests.programs import require

NAMES = [
    ("Iñaki Etxeberria", "José María"),
    ("Tavlino AI 5", "Vega 0042"),
    ('a: 9, "b";\n Game 7', "ñ" * 40),
]


def gnubg(commands, folder):
    done = subprocess.run(
        [require("gnubg"), "--tty", "--quiet", "--no-rc"],
        input="\n".join(["set display off", "set confirm new off", *commands, ""]),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        cwd=folder,
        env={"HOME": str(folder), "LC_ALL": "C.UTF-8"},
        check=True,
    )
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def matches():
    played = [random_match(seed, (1, 3, 5, 7)[seed % 4]) for seed in range(24)]
    events = [event for match in played for event in match]
    assert {event.kind for event in events} == set(Kind) - {Kind.ROLL_DUE}
    assert any(event.state.crawford for event in events)
    return played


def test_it_imports_our_files_without_a_warning_and_reaches_the_same_score(matches, tmp_path):
    commands = []
    for number, events in enumerate(matches):
        text = write_match(NAMES[number % 3], events, {"Site": "Tavlino"})
        (tmp_path / f"{number}.mat").write_text(text, encoding="utf-8")
        commands += [f"import mat {number}.mat", "show score", f"export match mat {number}.out"]
    output = gnubg(commands, tmp_path)

    assert not re.search("warning|invalid|illegal|unrecogni|error", output, re.IGNORECASE), output
    scores = re.findall(r"The score .* is: .*? (\d+), .*? (\d+) \(match to", output)
    assert [tuple(map(int, score)) for score in scores] == [m[-1].state.score for m in matches]
    for number, events in enumerate(matches):
        back = read_match((tmp_path / f"{number}.out").read_bytes())
        # It makes a forced play even for someone who resigned instead, so it may have more.
        assert {e.state.position for e in back.events} >= {e.state.position for e in events}
        if number % 3 < 2:
            assert back.names == NAMES[number % 3]


def test_it_loads_our_sgf_files_and_we_read_what_it_saves(matches, tmp_path):
    # It shows a match of one play as a position, before its result.
    matches = [each for each in matches if sum(event.kind is Kind.PLAY for event in each) > 1]
    commands = []
    for number, events in enumerate(matches):
        text = write_sgf(NAMES[number % 3], events, date(2024, 5, 1))
        (tmp_path / f"{number}.sgf").write_text(text, encoding="utf-8")
        commands += [f"load match {number}.sgf", "show score", f"save match {number}.out"]
    output = gnubg(commands, tmp_path)

    assert not re.search("warning|invalid|illegal|unrecogni|error", output, re.IGNORECASE), output
    scores = re.findall(r"The score .* is: .* (\d+), .* (\d+) \(match to", output)
    assert [tuple(map(int, score)) for score in scores] == [m[-1].state.score for m in matches]
    for number, events in enumerate(matches):
        back = read_any((tmp_path / f"{number}.out").read_bytes())
        assert (as_a_file_holds(back.events), back.warnings) == (as_a_file_holds(events), [])
        if number % 3 < 2:
            assert back.names == NAMES[number % 3]


def test_it_loads_a_beaver_and_the_board_after_an_illegal_play(tmp_path):
    rows = ["1) 31: 24/14      Doubles => 2", "2) Beavers => 4      42: 8/4 6/4"]
    match = read_match(one_game(*rows, length=0))
    (tmp_path / "odd.sgf").write_text(write_sgf(match.names, match.events))
    gnubg(["load match odd.sgf", "save match odd.out"], tmp_path)
    state = read_any((tmp_path / "odd.out").read_bytes()).state
    assert (state.position, state.cube) == (match.state.position, (4, 0))

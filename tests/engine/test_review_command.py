import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from games.management.commands import review
from tests.programs import ROOT

MATCH = """\
 3 point match

 Game 1
 Ada : 0                        Bo : 0
  1) 31: 8/5 6/5                 61: 8/2 6/5
  2)  Doubles => 2                Drops
      Wins 1 point
"""


@pytest.fixture
def match_file(tmp_path):
    path = tmp_path / "match.mat"
    path.write_text(MATCH)
    return path


def test_it_prints_each_players_summary(match_file, capsys, monkeypatch):
    monkeypatch.setattr(review, "EVENTS_PER_CALL", 2)
    call_command("review", match_file)
    ada, bo = json.loads(capsys.readouterr().out)["players"]
    assert [(player["name"], player["decisions"]) for player in (ada, bo)] == [
        ("Ada", 2),
        ("Bo", 2),
    ]
    assert ada["checker"]["equity_lost"] == 0
    assert ada["luck"] > 0
    assert bo["checker"]["blunders"] == bo["cube"]["blunders"] == 1
    assert bo["pr"] == pytest.approx(500 * bo["equity_lost"] / 2, abs=0.01)


def test_a_file_that_is_no_match_fails_with_one_line(match_file):
    match_file.write_text("a shopping list")
    command = [sys.executable, ROOT / "manage.py", "review", match_file]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (1, "", 1)


def test_a_machine_without_the_engine_is_told_so(match_file, monkeypatch):
    monkeypatch.setattr(review, "engine_available", lambda: False)
    with pytest.raises(CommandError, match="engine does not run"):
        call_command("review", match_file)

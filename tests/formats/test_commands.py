import io
import json
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command

from tests.formats.matches import SAMPLE, SAMPLE_PATH
from tests.programs import ROOT, require

DICE = ROOT / "tests/vectors/dice.json"
SCRIPT = ROOT / "static/downloads/check_dice.py"


def run(*arguments):
    output = io.StringIO()
    call_command(*arguments, stdout=output)
    return output.getvalue()


def feed(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


def script(*files):
    return subprocess.run([sys.executable, "-IS", SCRIPT, *files], capture_output=True, text=True)


def test_check_match_prints_the_summary():
    assert json.loads(run("check_match", SAMPLE_PATH)) == {
        "length": 5,
        "players": ["Iñaki", "Bo Li"],
        "score": [5, 4],
        "games": 5,
        "warnings": [],
    }


def test_check_match_names_the_line_of_a_warning_or_an_error(monkeypatch):
    feed(monkeypatch, SAMPLE.replace("65: 24/13", "65: 24/14"))
    assert json.loads(run("check_match", "-"))["warnings"] == [
        "line 23: “65: 24/14” is an illegal play. It is kept as recorded."
    ]
    feed(monkeypatch, SAMPLE.replace("65: 24/13", "65: 24-13"))
    with pytest.raises(CommandError, match=r"^line 23: “24-13"):
        run("check_match", "-")


@pytest.mark.parametrize("command", ["check_match", "verify_dice"])
def test_a_missing_file_is_one_clear_line(command, tmp_path):
    with pytest.raises(CommandError, match=r"^cannot read .*No such file"):
        run(command, tmp_path / "nothing")


def test_plays_answers_as_the_vectors_do(monkeypatch):
    lines = (ROOT / "tests/vectors/plays.tsv").read_text().splitlines(keepends=True)[:200]
    feed(monkeypatch, "".join(" ".join(line.split()[:2]) + "\r\n" for line in lines))
    assert run("plays") == "".join(lines)


@pytest.mark.parametrize("line", ["4HPwATDgc/ABMA 71", "4HPwATDgc/ABM 31", "/////////////w 31"])
def test_plays_refuses_a_bad_line(monkeypatch, line):
    feed(monkeypatch, f"\n{line}\n")
    with pytest.raises(CommandError, match=r"^line 2: "):
        run("plays")


def test_a_sound_record_passes_both_checkers():
    assert json.loads(run("verify_dice", DICE))["rolls"] == 240
    assert script(DICE).stdout == "Verified: 240 rolls of match k3Tq8ZpW\n"


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda record: record["games"][1][4].reverse(), "game 2, roll 5"),
        (lambda record: record["games"][0].pop(0), "game 1, roll 1"),
        (lambda record: record["server"].update(seed="0" * 64), "server"),
        (lambda record: record["server"].update(seed=None), "not revealed"),
        (lambda record: record["seats"][1].update(commitment="0" * 64), "seat 1"),
        (lambda record: record["seats"][0].update(seed="0" * 65), "seat 0"),
        (lambda record: record.update(games=[[]]), "no rolls"),
        (lambda record: record.pop("seats"), "dice record"),
    ],
)
def test_a_changed_record_fails_both_checkers(tmp_path, change, fault):
    record = json.loads(DICE.read_text())
    change(record)
    (path := tmp_path / "dice.json").write_text(json.dumps(record))
    with pytest.raises(CommandError, match=fault):
        run("verify_dice", path)
    refused = script(path)
    assert refused.returncode == 1
    assert fault in refused.stderr
    assert "Traceback" not in refused.stderr


def test_the_check_by_hand_in_the_docs_gives_what_they_say():
    require("sha256sum")
    require("openssl")
    text = (ROOT / "docs/fair-dice.md").read_text(encoding="utf-8")
    commands, printed = re.search(r"```sh\n(match=.*?)```.*?```text\n(.*?)```", text, re.S).groups()
    done = subprocess.run(["sh", "-e"], input=commands, capture_output=True, text=True, check=True)
    assert done.stdout == printed
    record = json.loads(DICE.read_text())
    commitments = [party["commitment"] for party in (record["server"], *record["seats"])]
    assert done.stdout.split() == [*commitments, *map(str, record["games"][0][0])]

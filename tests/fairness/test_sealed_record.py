"""A record of version 2, through each of the checks that need no browser."""

import json
import re
import subprocess
import sys

import pytest
from django.core.management import call_command

from games.fairness.verify import UnverifiedError, verify_record
from tests.programs import ROOT

VECTOR = ROOT / "tests/vectors/sealed-dice.json"


@pytest.fixture
def record():
    return json.loads(VECTOR.read_text())


@pytest.fixture
def offline(tmp_path):
    def run(*documents):
        files = [tmp_path / f"{number}.json" for number in range(len(documents))]
        for file, document in zip(files, documents, strict=True):
            file.write_text(json.dumps(document))
        script = ROOT / "static/downloads/check_dice.py"
        done = subprocess.run(
            [sys.executable, "-IS", script, *files], capture_output=True, text=True
        )
        assert bool(done.returncode) == done.stderr.startswith("Not verified")
        return done.stdout + done.stderr

    return run


def test_the_vector_holds(record, offline, capsys):
    call_command("verify_dice", str(VECTOR))
    assert json.loads(capsys.readouterr().out)["rolls"] == 14
    assert offline(record).startswith("Verified: 14 rolls")


@pytest.mark.parametrize(
    ("path", "value", "place"),
    [
        (("games", 1, 2), [1, 4], "game 2, roll 3"),
        (("seats", 1, "index"), 4, "seat 1"),
        (("seats", 0, "index"), 13, "seat 0"),
        (("seats", 0, "index"), 10**9, "seat 0"),
        (("seats", 0, "index"), -1, "seat 0"),
        (("seats", 1, "share"), "0" * 64, "seat 1"),
        (("seats", 1, "share"), "F" * 64, "seat 1"),
        (("version",), 1, "game 1, roll 1"),
        (("version",), 3, "versions 1 and 2"),
    ],
)
def test_a_changed_record_fails_and_names_the_place(record, offline, path, value, place):
    holder = record
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(UnverifiedError, match=place):
        verify_record(record)
    assert re.match(f"Not verified: .*{place}", offline(record))


@pytest.mark.parametrize(
    ("seat", "released", "changes", "said"),
    [
        (0, 14, {}, "first 14 rolls before you released it.\nYour opponent .* from roll 4"),
        (0, 15, {}, "Verified: 14 rolls"),
        (1, 3, {}, "first 3 rolls .*\nThe rest were not sealed by you"),
        (1, 4, {}, "Not verified: game 1, roll 4 leaves out the share"),
        (0, 16, {}, "Not verified: shares were released for rolls that the record lacks"),
        (0, 0, {"places": ["0", "elsewhere"]}, "Not verified: game 1, roll 2 has another place"),
        (0, 14, {"version": 1}, "Not verified: the receipt has another version"),
        (0, 14, {"ai": [1]}, "Not verified: the AI's seat has shares"),
        (0, 14, {"broken": {"game": 1, "number": 2}}, "Not verified: .* seal broken"),
    ],
)
def test_the_script_holds_a_record_against_a_receipt(
    record, offline, seat, released, changes, said
):
    places = [str(index) for index in range(16)]
    commitments = [party["commitment"] for party in (record["server"], *record["seats"])]
    receipt = {"version": 2, "seat": seat, "rolls": [], "ai": [], "places": places[:released]}
    receipt["commitments"] = {"server": commitments[0], "seats": commitments[1:]}
    assert re.search(said, offline(record | {"places": places[:14]}, receipt | changes))


@pytest.mark.parametrize("page", ["fair-dice.md", "sealed-dice.md"])
def test_the_commands_for_checking_by_hand_print_what_the_page_says(page):
    text = (ROOT / "docs" / page).read_text()
    commands, printed = re.search(r"```sh\n(.*?)```\s+```text\n(.*?)```", text, re.S).groups()
    assert subprocess.check_output(["sh", "-c", commands], text=True) == printed

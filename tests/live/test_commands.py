import json
import subprocess
import sys

import pytest

from games.fairness.verify import verify_record
from tests.client import Visitor
from tests.programs import ROOT


def test_demo_plays_matches_that_verify(site):
    ids = site.manage("demo", "--matches", "2", "--length", "1", "--levels", "1,2").split()
    assert len(set(ids)) == 2
    for match_id in ids:
        assert verify_record(json.loads(Visitor(site.url).get(f"/m/{match_id}/dice.json"))) > 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("demo --levels 1,9", "level"),
        ("demo --length 4", "odd length"),
        ("serve --port {port}", "Cannot listen"),
    ],
)
def test_a_command_that_fails_says_why_in_one_line(site, arguments, cause, tmp_path):
    command = [sys.executable, "manage.py", *arguments.format(port=site.port).split()]
    # A second server on the site's own folder would be refused for that reason first.
    environment = site.environment | ({"TAVLINO_DATA": str(tmp_path)} if "serve" in command else {})
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    [line] = done.stderr.splitlines()
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in line

"""The service tests, races included, hold on the production database too."""

import os
import subprocess
import sys

from tests.programs import ROOT

SUITES = [
    "tests/services",
    "tests/clubs/test_online.py",
    "tests/replay/test_long_matches.py",
    "tests/review/test_report.py",
    "tests/site/test_profile.py",
    "tests/site/test_purge.py",
    *(f"tests/notices/test_{part}.py" for part in ("topics", "challenges", "mail", "push")),
]


def test_the_service_tests_pass_on_postgresql(postgresql):
    environment = os.environ | {"DATABASE_URL": postgresql.url(), "REDIS_URL": ""}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *SUITES]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    # The run would pass on SQLite as well, so look for its traces.
    assert "action_applied_once" in postgresql.log.read_text()

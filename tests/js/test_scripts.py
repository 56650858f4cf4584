"""Runs each file of tests for the scripts with Node's own runner, as `npm test` does."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.programs import require

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=[file.name for file in FILES])
def test_the_scripts(file):
    command = [require("node"), "--test", "--test-reporter=spec", file]
    environment = os.environ | {"TAVLINO_PYTHON": sys.executable}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

"""Finding the system programs that some suites need."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def find(program):
    """Debian keeps games and PostgreSQL's servers off PATH."""
    postgresql = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    folders = [os.environ.get("PATH", ""), "/usr/games", "/usr/sbin", *postgresql]
    return shutil.which(program, path=os.pathsep.join(folders))


def require(program):
    """The program's path. Without it the test is skipped, or fails in CI."""
    if path := find(program):
        return path
    reason = f"{program} is not installed"
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)

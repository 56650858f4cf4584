"""What /healthz notices besides a part that is gone."""

import os
import subprocess
import sys
import tempfile

import pytest

from tavlino.operations import health
from tests.programs import ROOT, require

# Not as root inside, which PostgreSQL refuses, but with the right to mount.
PRIVATE_MOUNTS = ["--user", "--map-user=1000", "--map-group=1000", "--keep-caps", "--mount"]


def test_an_old_heartbeat_fails(client, time):
    time.passes_unserved(seconds=9)
    assert health.check()["heartbeat"]
    time.passes_unserved(seconds=27)
    answer = client.get("/healthz")
    assert answer.status_code == 503
    assert not answer.json()["checks"]["heartbeat"]
    assert answer.json()["checks"]["database"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["sqlite", "postgresql"])
def test_a_full_disk_fails_until_there_is_room(mode, tmp_path, static_root):
    require("initdb")
    unshare = [require("unshare"), *PRIVATE_MOUNTS]
    trial = subprocess.run(
        [*unshare, "mount", "-t", "tmpfs", "tmpfs", tmp_path], capture_output=True
    )
    if trial.returncode:
        pytest.skip("this system lets no user mount a file system of their own")
    environment = os.environ | static_root
    # A short path, since PostgreSQL's socket goes there.
    with tempfile.TemporaryDirectory() as folder:
        command = [*unshare, sys.executable, "-m", "tests.production.full_disk", mode, folder]
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

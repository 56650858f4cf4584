"""Run by `test_health.py` in a mount namespace of its own: `full_disk.py MODE FOLDER`."""

import errno
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from deploy.local.backends import PostgreSQL
from deploy.local.stack import Stack
from tests.production.watch import eventually, failing


def fill(file):
    try:
        for _ in range(200 * 16):
            os.write(file, bytes(65536))
    except OSError as error:
        if error.errno == errno.ENOSPC:
            return
    raise AssertionError("The small file system did not fill up")


def main(mode, folder):
    disk = folder / "disk"
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=150m", "tmpfs", disk], check=True)
    with ExitStack() as running:
        if mode == "postgresql":
            tempfile.tempdir = str(disk)
            settings = {"DATABASE_URL": running.enter_context(PostgreSQL(folder)).create_database()}
        else:
            settings = {"TAVLINO_DATA": str(disk)}
        [url] = running.enter_context(Stack(folder, 1, **settings)).urls
        eventually(lambda: not failing(url))

        with (disk / "filler").open("wb") as filler:
            fill(filler.fileno())
        assert "database" in failing(url)
        (disk / "filler").unlink()
        eventually(lambda: not failing(url))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))

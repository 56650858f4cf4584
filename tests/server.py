"""The real site in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

from django.core.files import locks

from tests.programs import ROOT

DATABASE = "tavlino.sqlite3"


def shared(name):
    """A path that all the sites of a run have in common."""
    return Path(os.environ.get("TAVLINO_TESTS_SHARED") or os.environ["TAVLINO_DATA"], name)


def migrated_database():
    """Migrating takes twice as long as starting a server, so it is done once and copied."""
    folder = shared("migrated")
    with shared("migrated.lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not folder.exists():
            folder.mkdir()
            Site(folder).manage("migrate")
    return folder / DATABASE


class Site:
    def __init__(self, folder, **environment):
        self.folder = folder
        self.log = folder / "server.log"
        self.port = 0
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE")
        }
        self.environment = inherited | {
            "TAVLINO_DATA": str(folder),
            "TAVLINO_STATIC_ROOT": str(shared("collected")),
            "TAVLINO_GAME_PAUSE": "1",
            **environment,
        }

    def __enter__(self):
        if not ((self.folder / DATABASE).exists() or self.environment.get("DATABASE_URL")):
            shutil.copy(migrated_database(), self.folder)
        self.start()
        return self

    def __exit__(self, *error):
        self.kill()

    def start(self):
        """Start it, on the same port as before if this is a restart."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "manage.py", "serve", "--port", str(self.port)],
                cwd=ROOT,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        line = self.process.stdout.readline()
        assert "http://" in line, self.log.read_text()
        self.url = line.split()[-1].rstrip("/")
        self.port = int(self.url.rsplit(":", 1)[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def manage(self, *arguments):
        """Run a command on this site's data, and return what it prints."""
        done = subprocess.run(
            [sys.executable, "manage.py", *arguments],
            cwd=ROOT,
            env=self.environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def run(self, code):
        """Run Python on this site's database, and return its `result` through JSON."""
        source = f"result = None\n{textwrap.dedent(code)}\nimport json; print(json.dumps(result))"
        return json.loads(self.manage("shell", "-v0", "-c", source).splitlines()[-1])

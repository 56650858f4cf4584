"""Asking GNU Backgammon, the peer and referee of the engine's benchmarks."""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

SCRIPT = Path(__file__).with_name("gnubg_script.py")


class GnubgFailed(SystemExit):
    """It ends the benchmark, unless that can do without the answer."""


def ask_gnubg(job: str, questions: Sequence[Any]) -> list[Any]:
    """Call one of the script's functions on each question, in one process."""
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This benchmark needs GNU Backgammon: apt-get install gnubg")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "questions.json").write_text(json.dumps([job, questions]))
        finished = subprocess.run(
            [program, "--tty", "--quiet", "--no-rc", "--python", SCRIPT],
            env=os.environ | {"GNUBG_JOB": folder},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            errors="replace",
            check=False,
        )
        answers = Path(folder, "answers.json")
        if not answers.exists():
            raise GnubgFailed(f"GNU Backgammon failed:\n{finished.stderr[-2000:]}")
        return list(json.loads(answers.read_text()))

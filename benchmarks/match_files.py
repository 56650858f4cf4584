"""Reading match files beside GNU Backgammon, and how the time grows with the file.

    python -m benchmarks.match_files FILE

Give it a long match. It exits non-zero when a target is missed.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

from games.formats.mat import MAX_BYTES, ReadMatch, read_match, write_match
from games.rules.events import Event, Kind

REPEATS = 10
MAX_SECONDS = 0.5
MAX_GROWTH = 2


def our_seconds(data: bytes, repeats: int) -> float:
    started = time.process_time()
    for _ in range(repeats):
        read_match(data)
    return (time.process_time() - started) / repeats


def gnubg_seconds(commands: str) -> float:
    program = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not program:
        raise SystemExit("This benchmark needs GNU Backgammon: apt-get install gnubg")
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    script = f"set confirm new off\n{commands}".encode()
    subprocess.run([program, "--tty", "--quiet", "--no-rc"], input=script, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def session(match: ReadMatch, copies: int) -> bytes:
    """The match's games again and again, as one money session."""
    events: list[Event] = []
    game = 0
    for event in match.events[:-1] * copies:
        game += event.kind is Kind.GAME_START
        events.append(replace(event, state=replace(event.state, length=0, game=game)))
    return write_match(match.names, events).encode()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    path = parser.parse_args().file.resolve()
    data = path.read_bytes()
    match = read_match(data)

    ours = our_seconds(data, REPEATS)
    theirs = (gnubg_seconds(f'import mat "{path}"\n' * REPEATS) - gnubg_seconds("")) / REPEATS
    print(f"{match.length} points, {match.state.game} games, {len(data)} bytes")
    print(f"CPU seconds: Tavlino {ours:.3f}, GNU Backgammon {theirs:.3f}")

    small = session(match, 1)
    large = session(match, int(0.95 * MAX_BYTES / len(small)))
    seconds = our_seconds(large, 1)
    growth = seconds / len(large) / (our_seconds(small, REPEATS) / len(small))
    print(f"{len(large)} bytes: {seconds:.1f} s, {growth:.2f} times as long for each byte")
    return int(ours > MAX_SECONDS or growth > MAX_GROWTH)


if __name__ == "__main__":
    sys.exit(main())

"""Grading beside GNU Backgammon's 2-ply analysis, on a folder of match files.

    python -m benchmarks.review FOLDER [--files N]

It takes the files, shortest first, that hold a real match and in which both programs read the same
plays. Each row ends with the figures so far. It exits non-zero when a target is missed.
"""

import argparse
import resource
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.gnubg_runner import GnubgFailed, ask_gnubg
from games.engine.grading import grade_events
from games.engine.results import PlayGrade
from games.engine.summary import summarise
from games.formats.gnubg_id import write_position_id
from games.formats.mat import read_match
from games.formats.problems import FormatError
from games.rules.events import Event, Kind
from games.rules.state import SEATS

MIN_PLAYS = 50
MAX_CPU_SHARE = 0.35
MAX_MEGABYTES = 300
MIN_CORRELATION = 0.95
BAD_PLAY = 0.12
MIN_MARKED = 0.9


@dataclass
class Findings:
    cpu: float = 0
    equity_lost: list[float] = field(default_factory=list)
    luck: list[float] = field(default_factory=list)
    """These two hold one total for each player of each match."""
    play_losses: list[float] = field(default_factory=list)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--files", type=int, help="stop after so many")
    options = parser.parse_args()
    ours, peer, marked = Findings(), Findings(), []
    print(f"{'':20}{'CPU s':>7}{'GNU':>7}{'equity lost':>16}{'GNU':>16}  CPU, correlation, marked")
    for path in islice(comparable(options.folder), options.files):
        [analysis] = ask_gnubg("analyse", [str(path.resolve())])
        cpu, plays = grade(path, ours)
        peer.cpu += analysis["cpu"]
        peer.equity_lost += analysis["equity_lost"]
        peer.luck += analysis["luck"]
        for own, theirs in zip(plays, analysis["plays"], strict=True):
            ours.play_losses.append(own["loss"] if own else 0)
            peer.play_losses.append(theirs["loss"])
            if theirs["loss"] >= BAD_PLAY:
                marked.append(bool(own and own["mark"]))
        lost = "".join(f"{total:8.2f}" for side in (ours, peer) for total in side.equity_lost[-2:])
        correlation = statistics.correlation(ours.equity_lost, peer.equity_lost)
        so_far = f"{ours.cpu / peer.cpu:.0%}, {correlation:.3f}, {sum(marked)} of {len(marked)}"
        print(f"{path.name:20}{cpu:7.1f}{analysis['cpu']:7.1f}{lost}  {so_far}", flush=True)
    if not marked:
        raise SystemExit("The folder has too little to compare")
    report(ours, peer, marked)


def comparable(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("*.mat"), key=lambda path: (path.stat().st_size, path.name)):
        try:
            events = read_match(path.read_bytes()).events
        except FormatError:
            events = []
        plays = [_identify(events, index) for index in _play_indexes(events)]
        if len(plays) < MIN_PLAYS:
            print(f"Left out {path.name}: under {MIN_PLAYS} plays", file=sys.stderr)
            continue
        try:
            [theirs] = ask_gnubg("read", [str(path.resolve())])
        except GnubgFailed:
            print(f"Left out {path.name}: GNU Backgammon crashes on it", file=sys.stderr)
            continue
        if plays == [(play["seat"], play["position"], play["dice"]) for play in theirs]:
            yield path
        else:
            print(f"Left out {path.name}: the programs read different plays", file=sys.stderr)


def grade(path: Path, ours: Findings) -> tuple[float, list[PlayGrade | None]]:
    """Our time includes reading the file and, for the first, loading the engine."""
    started = time.process_time()
    events = read_match(path.read_bytes()).events
    grades = grade_events(events[0].state, events)
    summaries = [summarise(grades, seat) for seat in SEATS]
    cpu = time.process_time() - started
    ours.cpu += cpu
    ours.equity_lost += [summary["equity_lost"] for summary in summaries]
    ours.luck += [summary["luck"] for summary in summaries]
    return cpu, [grades[index].get("play") for index in _play_indexes(events)]


def report(ours: Findings, peer: Findings, marked: list[bool]) -> None:
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    correlation = statistics.correlation(ours.equity_lost, peer.equity_lost)
    share = statistics.fmean(marked)
    print(
        f"{len(ours.luck) // 2} files, {len(ours.play_losses)} plays",
        f"CPU: {ours.cpu:.1f} s, {ours.cpu / peer.cpu:.0%} of GNU Backgammon's {peer.cpu:.1f} s",
        f"Peak memory: {megabytes:.0f} MB",
        f"Equity lost in all: {sum(ours.equity_lost):.1f} against {sum(peer.equity_lost):.1f}",
        f"Correlation of each player's equity lost: {correlation:.3f}",
        f"  of each play's: {statistics.correlation(ours.play_losses, peer.play_losses):.3f}",
        f"  of each player's luck: {statistics.correlation(ours.luck, peer.luck):.3f}",
        f"Plays that lose {BAD_PLAY} or more, marked: {sum(marked)} of {len(marked)}, {share:.1%}",
        sep="\n",
    )
    targets = {
        "CPU": ours.cpu <= MAX_CPU_SHARE * peer.cpu,
        "memory": megabytes < MAX_MEGABYTES,
        "correlation": correlation >= MIN_CORRELATION,
        "marks": share >= MIN_MARKED,
    }
    if missed := [name for name, met in targets.items() if not met]:
        raise SystemExit(f"Missed: {', '.join(missed)}")


def _play_indexes(events: Sequence[Event]) -> list[int]:
    return [index for index, event in enumerate(events) if event.kind is Kind.PLAY and event.steps]


def _identify(events: Sequence[Event], index: int) -> tuple[Any, ...]:
    seat, before = events[index].seat or 0, events[index - 1].state
    return seat, write_position_id(before.position.seen_by(seat)), sorted(events[index].dice or ())


if __name__ == "__main__":
    main()

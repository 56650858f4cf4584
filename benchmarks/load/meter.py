"""Setting the pace of a crowd, and reading what it costs."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

from deploy.local.processes import Process


@dataclass
class Reading:
    latencies: list[float]
    seconds: float
    cpu_seconds: dict[str, float]

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def cpu_ms(self, name: str = "server") -> float:
        return 1000 * self.cpu_seconds[name] / len(self.latencies)

    def __str__(self) -> str:
        cpu = ", ".join(f"{name} {self.cpu_ms(name):.2f}" for name in self.cpu_seconds)
        return f"{self.rate:.0f} actions/s; {spread(self.latencies)}; CPU ms an action: {cpu}"


@dataclass
class Meter:
    """Each match acts once a `period`, at its own `phase` of it, and reports the latency here."""

    processes: dict[str, Process]
    period: float = 0
    latencies: list[float] = field(default_factory=list)
    running: asyncio.Event = field(default_factory=asyncio.Event)
    endings: Counter[str] = field(default_factory=Counter)
    _paced_from: float = 0

    async def turn(self, phase: float, last_due_at: float | None = None) -> float:
        """Wait until a match's next action is due, and return that time, which may have passed.

        The timetable does not wait for a slow server, so what that holds up counts as its delay.
        """
        await self.running.wait()
        now = time.perf_counter()
        if not self.period:
            return now
        if last_due_at and last_due_at > self._paced_from:
            due_at = last_due_at + self.period
        else:
            due_at = now + (phase * self.period - now) % self.period
        await asyncio.sleep(due_at - now)
        return due_at

    async def read(self, period: float, seconds: float) -> Reading:
        settling = max(period, self.period)
        self.period, self._paced_from = period, time.perf_counter()
        self.running.set()
        await asyncio.sleep(settling + 0.5)
        self.latencies, self.endings = [], Counter()
        start, before = time.perf_counter(), self.cpu()
        await asyncio.sleep(seconds)
        used = {name: now - before[name] for name, now in self.cpu().items()}
        return Reading(list(self.latencies), time.perf_counter() - start, used)

    def memory_kb(self) -> float:
        return memory_kb(self.processes["server"])

    def cpu(self) -> dict[str, float]:
        used = {name: _cpu_seconds(process) for name, process in self.processes.items()}
        return used | {"load client": time.process_time()}


def memory_kb(process: Process) -> float:
    return psutil.Process(process.pid).memory_info().rss / 1000


def percentile_ms(latencies: Sequence[float], percent: int) -> float:
    return 1000 * sorted(latencies)[math.ceil(len(latencies) * percent / 100) - 1]


def spread(latencies: Sequence[float]) -> str:
    return ", ".join(f"p{each} {percentile_ms(latencies, each):.1f} ms" for each in (50, 99))


def _cpu_seconds(process: Process) -> float:
    """With its children, living and dead."""
    parent, total = psutil.Process(process.pid), 0.0
    for each in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total

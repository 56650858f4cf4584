"""Setting the pace of a crowd, and reading what it costs."""

import asyncio
import gc
import math
import time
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

    async def turn(self, phase: float) -> None:
        await self.running.wait()
        if self.period:
            await asyncio.sleep((phase * self.period - time.perf_counter()) % self.period)

    async def read(self, period: float, seconds: float) -> Reading:
        settling = max(period, self.period)
        self.period = period
        self.running.set()
        # A collection in this process would be counted as the server's delay.
        gc.collect()
        gc.disable()
        await asyncio.sleep(settling + 0.5)
        self.latencies = []
        before = self._cpu()
        await asyncio.sleep(seconds)
        used = {name: now - before[name] for name, now in self._cpu().items()}
        gc.enable()
        return Reading(list(self.latencies), seconds, used)

    def memory_kb(self) -> float:
        return memory_kb(self.processes["server"])

    def _cpu(self) -> dict[str, float]:
        return {name: _cpu_seconds(process) for name, process in self.processes.items()}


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

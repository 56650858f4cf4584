"""A rate limit for one connection."""

import time


class Allowance:
    """So many a second, which may be saved up for a burst."""

    __slots__ = ("_burst", "_left", "_rate", "_spent_at")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._spent_at = burst, time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        earned = (now - self._spent_at) * self._rate
        self._left, self._spent_at = min(self._left + earned, self._burst) - 1, now
        return self._left >= 0

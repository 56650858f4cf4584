"""The AI's five levels. `benchmarks/engine.py` measures the rating that each one plays at."""

from typing import NamedTuple


class Level(NamedTuple):
    pr: float
    """The performance rating it aims at: lower is stronger."""
    temperature: float
    """How loosely it chooses, in equity; 0 is full strength."""


LEVELS = {
    1: Level(pr=30, temperature=0.11),
    2: Level(pr=18, temperature=0.07),
    3: Level(pr=10, temperature=0.045),
    4: Level(pr=5, temperature=0.024),
    5: Level(pr=0.5, temperature=0),
}
TOP_LEVEL = max(LEVELS)

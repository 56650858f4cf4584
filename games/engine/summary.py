"""A player's grades added up. This needs no engine."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import fsum

from typing_extensions import TypedDict

from .results import EventGrade, Verdict

PR_SCALE = 500


class Band(StrEnum):
    WORLD_CHAMPION = "world_champion"
    WORLD_CLASS = "world_class"
    EXPERT = "expert"
    ADVANCED = "advanced"
    INTERMEDIATE = "intermediate"
    CASUAL = "casual"
    BEGINNER = "beginner"


BAND_LIMITS = dict(zip(Band, (2.5, 5, 7.5, 12.5, 17.5, 22.5), strict=False))
"""Each band ends just below its limit; the last has none."""


class Tally(TypedDict):
    pr: float | None
    """None without a decision."""
    band: Band | None
    decisions: int
    equity_lost: float
    errors: int
    """Not counting the blunders."""
    blunders: int


class Summary(Tally):
    checker: Tally
    cube: Tally
    luck: float


def band_for(pr: float) -> Band:
    return next((band for band, limit in BAND_LIMITS.items() if pr < limit), Band.BEGINNER)


def performance(equity_lost: float, decisions: int) -> float | None:
    return round(PR_SCALE * equity_lost / decisions, 2) if decisions else None


def summarise(grades: Iterable[EventGrade], seat: int) -> Summary:
    own = [grade for grade in grades if grade["seat"] == seat]
    plays: list[Verdict] = [grade["play"] for grade in own if "play" in grade]
    cubes: list[Verdict] = [grade["cube"] for grade in own if "cube" in grade]
    return {
        **_tally(plays + cubes),
        "checker": _tally(plays),
        "cube": _tally(cubes),
        "luck": round(fsum(grade.get("luck", 0) for grade in own), 4),
    }


def _tally(verdicts: Sequence[Verdict]) -> Tally:
    decisions = sum(verdict["counted"] for verdict in verdicts)
    lost = round(fsum(verdict["loss"] for verdict in verdicts), 4)
    pr = performance(lost, decisions)
    return {
        "pr": pr,
        "band": None if pr is None else band_for(pr),
        "decisions": decisions,
        "equity_lost": lost,
        "errors": sum(verdict["mark"] == "error" for verdict in verdicts),
        "blunders": sum(verdict["mark"] == "blunder" for verdict in verdicts),
    }

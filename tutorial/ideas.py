"""Where the idea behind each of a review's explanations is taught."""

from collections.abc import Iterable
from typing import NamedTuple

from games.facts.reasons import Fact
from games.rules.position import START
from games.rules.state import MatchState

from . import glossary
from .course.lesson import Lesson, strategy_lessons
from .course.words import Words

_TAUGHT_IN = {
    Fact.HITS: ("safe-or-bold", "blot"),
    Fact.HITS_FEWER: ("safe-or-bold", "hit"),
    Fact.NEEDLESS_SHOTS: ("shots", "shot"),
    Fact.MORE_SHOTS: ("shots", "shot"),
    Fact.MAKES_POINT: ("points", "make-a-point"),
    Fact.GIVES_UP_POINT: ("points", "make-a-point"),
    Fact.MAKES_ANCHOR: ("anchors", "anchor"),
    Fact.GIVES_UP_ANCHOR: ("anchors", "anchor"),
    Fact.SHORTER_PRIME: ("primes-and-blitzes", "prime"),
    Fact.WINS_FEWER_GAMMONS: ("primes-and-blitzes", "gammon"),
    Fact.RISKS_GAMMON: ("safe-or-bold", "gammon"),
    Fact.RISKS_BACKGAMMON: ("bearing-off-well", "backgammon"),
    Fact.WINS_FEWER_BACKGAMMONS: ("equity", "backgammon"),
    Fact.RUNS_WHILE_BEHIND: ("holding-and-back-games", "race"),
    Fact.STAYS_WHILE_AHEAD: ("race", "race"),
    Fact.RACE: ("race", "pip"),
    Fact.BEARS_OFF_FEWER: ("bearing-off-well", "bear-off"),
    Fact.FEWER_HOME: ("bearing-off-well", "home-board"),
    Fact.ENOUGH_TO_TAKE: ("doubling", "take-point"),
    Fact.TOO_LITTLE_TO_TAKE: ("doubling", "take-point"),
    Fact.GAMMON_THREAT: ("doubling", "gammon"),
    Fact.DOUBLE_AND_TAKE: ("doubling", "take"),
    Fact.DOUBLE_AND_DROP: ("doubling", "drop"),
    Fact.OPTIONAL: ("doubling", "double"),
    Fact.TOO_GOOD: ("doubling", "too-good-to-double"),
    Fact.TOO_WEAK: ("doubling", "double"),
    Fact.NOTHING_TO_LOSE: ("match-score", "dead-cube"),
}
"""A lesson, and a term of the glossary."""


class Reading(NamedTuple):
    lessons: list[Lesson]
    terms: list[tuple[Words, str]]
    """Each with its address."""


def reading(state: MatchState, facts: Iterable[Fact], *, is_cube: bool = False) -> Reading:
    """A mistake that no fact explains is shown by its equities, so it leads to those."""
    ideas = [_TAUGHT_IN[fact] for fact in facts]
    if state.position == START and not is_cube:
        ideas.append(("openings", "equity"))
    ideas = ideas or [("doubling" if is_cube else "equity", "equity")]
    if is_cube and state.length:
        ideas.append(("match-score", "match-equity"))
    slugs, keys = (dict.fromkeys(column) for column in zip(*ideas, strict=True))
    return Reading(
        [strategy_lessons()[slug] for slug in slugs],
        [(glossary.terms()[key], glossary.address(key)) for key in keys],
    )

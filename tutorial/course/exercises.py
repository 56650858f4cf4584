"""The exercises that the rules can judge. None stores its answer."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from games.fairness.dice import is_hex_256
from games.rules.codec import dump_position
from games.rules.errors import RuleError
from games.rules.graph import step_graph
from games.rules.plays import judge_play, legal_plays
from games.rules.position import BAR, OFF, START, Dice, Position, Step, Steps
from games.rules.state import MatchState
from games.wording import explain

from . import sample_match
from .parts import Diagram, Part
from .scenes import Checkers
from .words import Words

_NUMBERS = re.compile(r"\d{1,2}([ /]\d{1,2}){0,29}", re.ASCII)


class MalformedAnswerError(Exception):
    """Not something that the exercise's own controls could have sent."""


@dataclass(frozen=True, kw_only=True)
class Exercise(Part, ABC):
    slug: str
    """Its name in players' progress: it never changes."""
    task: Words
    hint: Words
    why: Words
    """Explains the solution, once it is found or shown."""

    @abstractmethod
    def fault(self, answer: str) -> Words | None:
        """What is wrong with an answer, if anything."""

    @property
    @abstractmethod
    def solution(self) -> str:
        """A right answer."""

    def for_browser(self) -> dict[str, Any]:
        return {"kind": self.kind, "solution": self.solution, "hint": self.hint, "why": self.why}


def _numbers(answer: str) -> list[int]:
    if not _NUMBERS.fullmatch(answer):
        raise MalformedAnswerError
    return [int(number) for number in re.split("[ /]", answer)]


def _number(answer: str, among: Container[int]) -> int:
    number, *more = _numbers(answer)
    if more or number not in among:
        raise MalformedAnswerError
    return number


@dataclass(frozen=True, kw_only=True)
class Find(Exercise):
    """Tap a place on the board. The answer is its number: `19`."""

    kind = "find"
    state: MatchState
    points: tuple[int, ...]

    def fault(self, answer: str) -> Words | None:
        point = _number(answer, range(BAR + 1))
        if point in self.points:
            return None
        if point == BAR:
            return _("That is the bar.")
        if point == OFF:
            return _("That is the tray, where checkers go at the end.")
        sentence = _("That is your %(point)s point, and your opponent’s %(theirs)s point.")
        return sentence % {"point": point, "theirs": BAR - point}

    @property
    def solution(self) -> str:
        return str(self.points[0])

    def for_browser(self) -> dict[str, Any]:
        position = dump_position(self.state.position)
        return super().for_browser() | {"position": position, "points": self.points}


@dataclass(frozen=True, kw_only=True)
class Place(Exercise):
    """Fill points of the starting position. The answer has a point for each checker: `24 24`."""

    kind = "place"
    points: tuple[int, ...]
    filled: tuple[int, ...] = ()
    """The points that earlier steps have filled."""

    def fault(self, answer: str) -> Words | None:
        placed = Counter(_numbers(answer))
        for point in placed:
            if point not in self.points:
                return _("These checkers do not start on the %(point)s point.") % {"point": point}
        for point in self.points:
            if placed[point] != START.mine[point]:
                sentence = _("The %(point)s point starts with %(count)s checkers.")
                return sentence % {"point": point, "count": START.mine[point]}
        return None

    @property
    def solution(self) -> str:
        return _starting_checkers(self.points)

    def for_browser(self) -> dict[str, Any]:
        return super().for_browser() | {"placed": _starting_checkers(self.filled)}


def _starting_checkers(points: tuple[int, ...]) -> str:
    return " ".join(str(point) for point in points for _checker in range(START.mine[point]))


@dataclass(frozen=True)
class Goal:
    """What a play must achieve, beyond being legal."""

    missed: Words
    hold: Checkers = field(default_factory=dict)
    """At least this many checkers on each of these points."""
    hits: int = 0

    def is_met(self, after: Position) -> bool:
        held = all(after.mine[point] >= count for point, count in self.hold.items())
        return held and after.theirs[BAR] >= self.hits


@dataclass(frozen=True, kw_only=True)
class Play(Exercise):
    """Play a roll. The answer is its steps, with 25 for the bar and 0 for off: `25/23 13/7`."""

    kind = "play"
    state: MatchState
    goal: Goal | None = None

    @property
    def dice(self) -> Dice:
        assert self.state.dice is not None
        return self.state.dice

    def fault(self, answer: str) -> Words | None:
        try:
            steps = self._judged(answer)
        except RuleError as error:
            return explain(error)
        if self.goal and not self.goal.is_met(self.state.position.after_all(steps)):
            return self.goal.missed
        return None

    def _judged(self, answer: str) -> Steps:
        points = _numbers(answer)
        if len(points) % 2:
            raise MalformedAnswerError
        steps = list(map(Step, points[::2], points[1::2]))
        return judge_play(self.state.position, self.dice, steps)

    @property
    def solution(self) -> str:
        plays = legal_plays(self.state.position, self.dice)
        after = next(after for after in plays if not self.goal or self.goal.is_met(after))
        return " ".join(f"{origin}/{target}" for origin, target in plays[after])

    def for_browser(self) -> dict[str, Any]:
        return super().for_browser() | {
            "position": dump_position(self.state.position),
            "dice": self.dice,
            "graph": step_graph(self.state.position, self.dice),
        }


@dataclass(frozen=True, kw_only=True)
class Question(Exercise):
    """Choose what `fact` gives for the scene. The answer is the choice's index: `0`."""

    kind = "question"
    state: MatchState
    fact: Callable[[MatchState], object]
    choices: Mapping[Any, Words]
    rule: Words
    """What a wrong choice overlooks."""
    board: bool = True
    cube: bool = False

    @property
    def diagram(self) -> Diagram:
        return Diagram("", self.state, cube=self.cube)

    def fault(self, answer: str) -> Words | None:
        chosen = _number(answer, range(len(self.choices)))
        return None if str(chosen) == self.solution else self.rule

    @property
    def solution(self) -> str:
        return str(list(self.choices).index(self.fact(self.state)))


@dataclass(frozen=True, kw_only=True)
class Tamper(Exercise):
    """Make the dice check fail. The answer is a server seed to put in the real one's place."""

    kind = "tamper"

    def fault(self, answer: str) -> Words | None:
        if not is_hex_256(answer):
            return _("A seed has exactly 64 characters, each from 0 to 9 or from a to f.")
        if sample_match.holds(sample_match.record(server_seed=answer)):
            return _("That is still the real seed, so the check passes.")
        return None

    @property
    def solution(self) -> str:
        return "0" + sample_match.SEEDS.server[1:]

    def for_browser(self) -> dict[str, Any]:
        return super().for_browser() | {"record": sample_match.record()}

"""Exercises of judgement. The lesson names the answer, and the engine's figures price the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.translation import gettext as _

from games import review_wording
from games.engine import results
from games.engine.cube import DOUBLE_DROP
from games.engine.results import CubeAction, CubeAnalysis
from games.facts.plays import explain_play, small_differences
from games.formats.notation import write_play
from games.rules.plays import legal_plays
from games.rules.state import MatchState, Phase
from games.templatetags.verdicts import percentage

from . import figures
from .exercises import Exercise, Play, _number
from .parts import Diagram, Part
from .words import Words

_ROWS = 3


@dataclass(frozen=True)
class Figures(Part):
    """The engine's table of the best plays, as a review shows it."""

    kind = "figures"
    state: MatchState
    also: tuple[str, ...] = ()
    """Plays to list even if they are not among the best few."""

    @property
    def plays(self) -> dict[str, results.Play]:
        ranked = enumerate(figures.plays(self.state).items())
        return {name: play for rank, (name, play) in ranked if rank < _ROWS or name in self.also}


@dataclass(frozen=True, kw_only=True)
class BestPlay(Play):
    """Find the best play. Plays are named in standard notation."""

    answers: tuple[str, ...]
    """The best play, and any other that is as good."""
    traps: Mapping[str, Words] = field(default_factory=dict)
    """What is wrong with each tempting play. Any other mistake is explained as in a review."""

    @property
    def template(self) -> str:
        return "tutorial/parts/best_play.html"

    @property
    def figures(self) -> Figures:
        return Figures(self.state, also=(*self.answers, *self.traps))

    def fault(self, answer: str) -> Words | None:
        if illegal := super().fault(answer):
            return illegal
        position = self.state.position
        ending = position.after_all(self._judged(answer))
        played = write_play(position, legal_plays(position, self.dice)[ending])
        if played in self.answers:
            return None
        plays = figures.plays(self.state)
        why = self.traps.get(played) or self._compare(plays[played], plays[self.answers[0]])
        return f"{_price(played, plays[played]['loss'])} {why}"

    @property
    def solution(self) -> str:
        steps = figures.written_plays(self.state)[self.answers[0]]
        return " ".join(f"{origin}/{target}" for origin, target in steps)

    def for_browser(self) -> dict[str, Any]:
        cube = None if self.state.crawford else self.state.cube._asdict()
        return super().for_browser() | {"cube": cube}

    def _compare(self, played: results.Play, best: results.Play) -> Words:
        if reasons := explain_play(self.state, played, best):
            return " ".join(map(review_wording.sentence, reasons))
        reasons = small_differences(self.state, played, best)
        sentences = [*_fewer_wins(played, best), *map(review_wording.sentence, reasons)]
        return " ".join([*sentences, str(self.hint)])


@dataclass(frozen=True, kw_only=True)
class CubeDecision(Exercise):
    """Double or not, or else take or drop. The answer is the choice's index: `0`."""

    kind = "question"
    state: MatchState
    answer: CubeAction
    trap: Words
    """What is wrong with the other choice."""

    @property
    def template(self) -> str:
        return "tutorial/parts/cube_decision.html"

    @property
    def diagram(self) -> Diagram:
        return Diagram("", self.state, cube=True)

    @property
    def choices(self) -> dict[str, Words]:
        actions = ("take", "drop") if self.state.phase is Phase.DOUBLED else ("double", "roll")
        return {action: review_wording.CUBE_ACTIONS[action] for action in actions}

    @property
    def analysis(self) -> CubeAnalysis:
        return figures.cube(self.state)

    @property
    def cost(self) -> float:
        """What the wrong choice loses."""
        taken = self.analysis["double_take"]
        if self.state.phase is Phase.DOUBLED:
            return abs(taken - DOUBLE_DROP)
        return abs(min(taken, DOUBLE_DROP) - self.analysis["no_double"])

    def fault(self, answer: str) -> Words | None:
        chosen = list(self.choices)[_number(answer, range(len(self.choices)))]
        if chosen == self.answer:
            return None
        return f"{_price(self.choices[chosen], self.cost)} {self.trap}"

    @property
    def solution(self) -> str:
        return str(list(self.choices).index(self.answer))


def _price(choice: Words, loss: float) -> str:
    if results.mark_for(loss) == "blunder":
        sentence = _("“%(choice)s” is a blunder: it costs %(loss)s of equity.")
    else:
        sentence = _("“%(choice)s” is an error: it costs %(loss)s of equity.")
    return sentence % {"choice": choice, "loss": floatformat(loss, 3)}


def _fewer_wins(played: results.Play, best: results.Play) -> Iterator[str]:
    wins = {"played": played["chances"]["win"], "best": best["chances"]["win"]}
    if wins["played"] < wins["best"]:
        sentence = _("You win %(played)s of games after this play, and %(best)s after the best.")
        yield sentence % {name: percentage(chance) for name, chance in wins.items()}

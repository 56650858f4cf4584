"""A whole game with a note on each turn, in which the learner makes some of the decisions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.engine.results import CubeAction
from games.review_wording import CUBE_ACTIONS
from games.rules.codec import dump_position
from games.rules.position import Dice
from games.rules.state import Cube, MatchState, Phase

from . import figures
from .parts import Part
from .problems import BestPlay, CubeDecision
from .scenes import YOU, scene
from .words import Words


@dataclass(frozen=True)
class Ask:
    """Makes an exercise of one of the learner's turns. The turn's note explains its answer."""

    slug: str
    task: Words
    hint: Words
    traps: Mapping[str, Words] = field(default_factory=dict)
    """By notation, or by the wrong cube action."""


class Move(NamedTuple):
    dice: Dice
    play: str
    """In standard notation; empty if the roll cannot be played."""
    note: Words
    ask: Ask | None = None


class CubeMove(NamedTuple):
    action: CubeAction
    note: Words
    ask: Ask | None = None


class Moment(NamedTuple):
    state: MatchState
    """Before the move."""
    move: Move | CubeMove

    @property
    def heading(self) -> str:
        if isinstance(self.move, Move):
            high, low = self.move.dice
            done = f"{high}-{low} · {self.move.play or _('No legal move')}"
        else:
            done = str(CUBE_ACTIONS[self.move.action])
        if self.state.awaited == YOU:
            return _("You: %(move)s") % {"move": done}
        return _("Your opponent: %(move)s") % {"move": done}

    def for_browser(self) -> dict[str, Any]:
        """A part of the board's scene."""
        state, seat = self.state, self.state.awaited
        shown: dict[str, Any] = {
            "position": dump_position(state.position),
            "numbering": "bottom" if seat == YOU else "top",
        }
        if isinstance(self.move, CubeMove):
            offer = {"value": state.cube.value * 2, "owner": None, "offered": True}
            return shown | {"cube": offer, "dice": None, "arrows": []}
        steps = figures.written_plays(state).get(self.move.play, ())
        return shown | {
            "cube": state.cube._asdict(),
            "dice": {"seat": seat, "values": state.dice},
            "arrows": [{"seat": seat, "steps": steps}],
        }


@dataclass(frozen=True)
class Commentary(Part):
    """Some turns in a row, to step through on one board."""

    kind = "commentary"
    moments: tuple[Moment, ...]

    @property
    def scenes(self) -> list[dict[str, Any]]:
        return [moment.for_browser() for moment in self.moments]


def moments(starter: int, moves: Sequence[Move | CubeMove]) -> Iterator[Moment]:
    state = replace(scene(), turn=starter)
    for move in moves:
        if isinstance(move, Move):
            state = replace(state, phase=Phase.MOVE, dice=move.dice)
        yield Moment(state, move)
        state = _after(state, move)


def annotated(starter: int, *moves: Move | CubeMove) -> Iterator[Part]:
    """The parts of a lesson that tell this game."""
    game = moments(starter, moves)
    for ask, run in groupby(game, key=lambda moment: moment.move.ask):
        turns = tuple(run)
        yield _exercise(turns[0], ask) if ask else Commentary(turns)


def _after(state: MatchState, move: Move | CubeMove) -> MatchState:
    assert state.turn is not None
    if isinstance(move, Move):
        steps = figures.written_plays(state)[move.play] if move.play else ()
        position = state.position.seen_by(state.turn).after_all(steps).seen_by(state.turn)
        return replace(state, position=position, phase=Phase.ROLL, dice=None, turn=1 - state.turn)
    if move.action == "double":
        return replace(state, phase=Phase.DOUBLED)
    if move.action == "take":
        return replace(state, phase=Phase.ROLL, cube=Cube(state.cube.value * 2, state.awaited))
    return state


def _exercise(moment: Moment, ask: Ask) -> BestPlay | CubeDecision:
    state, move = moment
    words: dict[str, Any] = {"slug": ask.slug, "task": ask.task, "hint": ask.hint, "why": move.note}
    if isinstance(move, Move):
        return BestPlay(**words, state=state, answers=(move.play,), traps=ask.traps)
    [trap] = ask.traps.values()
    return CubeDecision(**words, state=state, answer=move.action, trap=trap)

"""The positions that ship with the site, each with the engine's analysis.

`data/` has one file for each collection and one position on each line. Seat 0 always decides.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from games.engine.results import (
    Analysis,
    Chances,
    CubeAnalysis,
    CubeGrade,
    Play,
    PlayGrade,
    Verdict,
    mark_for,
)
from games.engine.verdicts import chances, rounded
from games.facts.cube import best_action
from games.facts.plays import ending_of
from games.facts.topics import Topic, cube_topic, play_topic
from games.formats.ids import Setup, write_xgid
from games.formats.xgid import read_xgid
from games.rules.actions import Action
from games.rules.position import Steps
from games.rules.state import MatchState, Phase

DATA = Path(__file__).parent / "data"


class Collection(StrEnum):
    PUZZLES = "puzzles"
    OPENINGS = "openings"
    MIDDLE_GAME = "middle-game"
    CUBE = "cube"
    RACES = "races"


@dataclass(frozen=True)
class Solved:
    """A decision and its answer. It can be judged without the engine."""

    xgid: str
    plays: list[Play]
    """Best first, with every play that is no error. Empty for a cube decision."""
    cube: CubeAnalysis | None = None
    game: int = 0
    """The seed of the self-play game that it comes from."""
    obvious: int = 0
    """In a puzzle, the index in `plays` of the play that tempts."""

    @classmethod
    def of(cls, state: MatchState, analysis: Analysis) -> "Solved":
        return cls(write_xgid(Setup(state)), analysis["plays"], analysis["cube"])

    @cached_property
    def state(self) -> MatchState:
        return read_xgid(self.xgid).state

    @cached_property
    def topic(self) -> Topic:
        if self.cube:
            return cube_topic(best_action(self.state, self.cube))
        return play_topic(self.state.position)

    @property
    def margin(self) -> float:
        """What the second-best choice loses."""
        if self.cube is None:
            return self.plays[1]["loss"]
        take, drop = self.cube["double_take"], self.cube["double_drop"]
        if self.state.phase is Phase.DOUBLED:
            return rounded(abs(drop - take))
        return rounded(abs(min(take, drop) - self.cube["no_double"]))

    def rank(self, steps: Steps) -> int | None:
        """A legal play's index in `plays`, if it is listed."""
        before = self.state.position
        endings = [ending_of(before, play) for play in self.plays]
        return endings.index(ending) if (ending := before.after_all(steps)) in endings else None

    def grade(self, action: Action) -> PlayGrade | CubeGrade | None:
        """The verdict on a legal action; None for a play that is too weak to be listed."""
        if self.cube:
            best = best_action(self.state, self.cube)
            made: Any = action.verb.value
            verdict = _verdict(0 if made == best else self.margin)
            return {**verdict, "action": made, "best": best, "analysis": self.cube}
        if (rank := self.rank(action.steps)) is None:
            return None
        return {**_verdict(self.plays[rank]["loss"]), "plays": self.plays, "played": rank}


@cache
def positions(collection: Collection) -> Sequence[Solved]:
    return read(DATA / f"{collection}.jsonl")


def read(path: Path) -> list[Solved]:
    return [_load(json.loads(line)) for line in path.read_text("utf-8").splitlines()]


def line_for(solved: Solved) -> str:
    plays = [
        [play["steps"], play["equity"], _odds(play["chances"]), play["plies"]]
        for play in solved.plays
    ]
    fields = {"xgid": solved.xgid, "game": solved.game, "obvious": solved.obvious}
    kept = {
        name: value
        for name, value in (fields | {"plays": plays, "cube": solved.cube}).items()
        if value
    }
    return json.dumps(kept, separators=(",", ":")) + "\n"


def _load(fields: dict[str, Any]) -> Solved:
    rows = fields.pop("plays", [])
    plays: list[Play] = [
        {
            "steps": steps,
            "equity": equity,
            "loss": rounded(rows[0][1] - equity),
            "chances": chances(odds),
            "plies": plies,
        }
        for steps, equity, odds, plies in rows
    ]
    return Solved(plays=plays, **fields)


def _odds(odds: Chances) -> list[object]:
    return list(odds.values())


def _verdict(loss: float) -> Verdict:
    return {"seat": 0, "loss": loss, "counted": True, "mark": mark_for(loss)}

"""The engine's figures for the course's positions.

`evaluate_course` stores them, so that a lesson answers at once, even on a site with no engine.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from games.engine import verdicts
from games.engine.analysis import analyse
from games.engine.native import board_of
from games.engine.results import CubeAnalysis, Play
from games.engine.search import FULL_DEPTH, Search
from games.engine.stakes import Stakes
from games.formats.ids import Setup, write_xgid
from games.formats.notation import write_play
from games.rules.plays import legal_plays
from games.rules.position import Step, Steps
from games.rules.state import MatchState

STORE = Path(__file__).with_name("figures.json")


def key(state: MatchState) -> str:
    return write_xgid(Setup(state))


@cache
def written_plays(state: MatchState) -> dict[str, Steps]:
    """The legal plays of the player on roll, by their notation."""
    assert state.dice is not None
    assert state.turn is not None
    position = state.position.seen_by(state.turn)
    plays = legal_plays(position, state.dice).values()
    return {write_play(position, steps): steps for steps in plays}


def plays(state: MatchState) -> dict[str, Play]:
    """Every legal play by its notation, the best first."""
    rows = stored()[key(state)]
    best = max(equity for equity, *_odds in rows.values())
    return {
        notation: {
            "steps": [list(step) for step in written_plays(state)[notation]],
            "equity": equity,
            "loss": verdicts.rounded(best - equity),
            "chances": verdicts.chances(odds),
            "plies": FULL_DEPTH,
        }
        for notation, (equity, *odds) in rows.items()
    }


def cube(state: MatchState) -> CubeAnalysis:
    analysis: CubeAnalysis = stored()[key(state)]
    return analysis


def evaluate(state: MatchState) -> object:
    """Ask the engine for what is stored of a position, with every play at full depth."""
    if state.dice is None:
        return analyse(state)["cube"]
    assert state.turn is not None
    position = state.position.seen_by(state.turn)
    search = Search(board_of(position), state.dice, Stakes.of(state, state.turn))
    search.deepen(search.plays, FULL_DEPTH)
    return {
        write_play(position, (Step(*step) for step in play["steps"])): [
            play["equity"],
            *play["chances"].values(),
        ]
        for play in verdicts.describe_plays(position, state.dice, search, search.plays)
    }


@cache
def stored() -> dict[str, Any]:
    by_key: dict[str, Any] = json.loads(STORE.read_text())
    return by_key

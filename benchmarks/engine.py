"""The AI beside GNU Backgammon 2-ply on the same positions, judged by GNU Backgammon 3-ply.

    python -m benchmarks.engine [--plays 500] [--seed 1]

It exits non-zero when the top level misses a target.
"""

import argparse
import math
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.engine_referee import judge
from benchmarks.gnubg_runner import ask_gnubg
from games.engine import native
from games.engine.ai import deadline_for, decide
from games.engine.levels import LEVELS, TOP_LEVEL
from games.engine.pool import EnginePool
from games.engine.summary import PR_SCALE
from games.formats.gnubg_id import write_gnubg_id
from games.formats.setup import Setup
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.plays import legal_plays
from games.rules.position import Dice, Step
from games.rules.state import MatchState, Phase

PEER = "GNU Backgammon 2-ply"
HURRIED = f"Level {TOP_LEVEL}, out of time"
MAX_PR = 0.6
MATCH_LENGTH = 7
SELF_PLAY_LEVEL = 4
USUAL_WAIT_SECONDS = 0.05
SHARE_KEPT = 0.25
"""Of the decisions met in self-play, so that the sample spans many games."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=500, help="cube decisions come on top")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    states = sample(options.plays, options.seed)
    print(f"{options.plays} plays and {len(states) - options.plays} cube positions")

    peer = ask_gnubg("choose", [write_gnubg_id(Setup(_as_doubler(state))) for state in states])
    choices = {PEER: [_peer_action(*pair) for pair in zip(states, peer, strict=True)]}
    cpu = {PEER: [answer["cpu"] for answer in peer]}
    native.works()
    for level in sorted(LEVELS, reverse=True):
        name = _name(level)
        choices[name], cpu[name] = play_level(states, level, options.seed)
    choices[HURRIED], cpu[HURRIED] = play_level(states, TOP_LEVEL, options.seed, waited=math.inf)
    print("Judging at 3-ply takes some minutes", file=sys.stderr)
    losses = judge(states, [answer.get("plays", []) for answer in peer], choices)

    print(f"{'':22}{'CPU s':>7}{'median ms':>11}{'most ms':>9}{'decisions':>11}{'PR':>7}")
    for name, lost in losses.items():
        error = PR_SCALE * statistics.stdev(lost) / math.sqrt(len(lost))
        print(
            f"{name:22}{sum(cpu[name]):7.1f}{statistics.median(cpu[name]) * 1000:11.1f}"
            f"{max(cpu[name]) * 1000:9.0f}{len(lost):11}{rating(lost):7.2f} ± {error:.2f}"
        )
    top = _name(TOP_LEVEL)
    if sum(cpu[top]) > sum(cpu[PEER]) or rating(losses[top]) >= MAX_PR:
        raise SystemExit(f"Missed: no more CPU than {PEER}, and PR under {MAX_PR}")


def rating(losses: list[float]) -> float:
    return PR_SCALE * statistics.fmean(losses)


def sample(plays: int, seed: int) -> list[MatchState]:
    chance, states = Random(seed), []
    # A child plays these games, so that they warm no cache of the engine that is timed.
    with closing(EnginePool(size=1, nice=0)) as pool:
        decisions = _self_play(pool, chance)
        while plays:
            state = next(decisions)
            if chance.random() < SHARE_KEPT and _has_choice(state):
                states.append(state)
                plays -= state.phase is Phase.MOVE
    return states


def play_level(
    states: list[MatchState], level: int, seed: int, waited: float = USUAL_WAIT_SECONDS
) -> tuple[list[Action], list[float]]:
    """With the site's deadline, of which `waited` seconds have gone when the engine is asked."""
    actions, seconds, chance = [], [], Random(seed * level)
    for state in states:
        started, deadline = time.process_time(), deadline_for(state, time.time() - waited)
        actions.append(decide(state, level, chance, deadline))
        seconds.append(time.process_time() - started)
    return actions, seconds


def _name(level: int) -> str:
    return f"Level {level} (aim {LEVELS[level].pr:g})"


def _self_play(pool: EnginePool, chance: Random) -> Iterator[MatchState]:
    def dice(game: int, roll: int) -> Dice:
        return chance.randint(1, 6), chance.randint(1, 6)

    state = MatchState(MATCH_LENGTH)
    while True:
        if state.phase is Phase.MATCH_OVER:
            state = MatchState(MATCH_LENGTH)
        elif state.awaited is None:
            state = begin_game(state, dice)[-1].state
        else:
            yield state
            action = pool.call(decide, state, SELF_PLAY_LEVEL, Random(chance.random()), timeout=60)
            state = apply(state, state.awaited, action, dice)[-1].state


def _has_choice(state: MatchState) -> bool:
    assert state.turn is not None
    return not state.dice or len(legal_plays(state.position.seen_by(state.turn), state.dice)) > 1


def _as_doubler(state: MatchState) -> MatchState:
    return replace(state, phase=Phase.ROLL) if state.phase is Phase.DOUBLED else state


def _peer_action(state: MatchState, answer: dict[str, Any]) -> Action:
    if state.phase is Phase.MOVE:
        return Action(Verb.PLAY, tuple(Step(*step) for step in answer["play"] if step[0]))
    no_double, double_take = answer["cube"]
    if state.phase is Phase.DOUBLED:
        return Action(Verb.TAKE if double_take <= 1 else Verb.DROP)
    return Action(Verb.DOUBLE if min(double_take, 1) > no_double else Verb.ROLL)


if __name__ == "__main__":
    main()

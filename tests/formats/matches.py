"""Matches for the format tests: a composed file, and random ones played by the rules."""

import random
from pathlib import Path

from games.rules.actions import Action, Verb, apply, begin_game, resignations
from games.rules.events import Kind
from games.rules.state import MatchState, Phase
from tests.play import random_action

SAMPLE_PATH = Path(__file__).with_name("sample.mat")
SAMPLE = SAMPLE_PATH.read_text(encoding="utf-8")


def one_game(*rows, length=5, score="0                         Bo : 0"):
    """A file whose first row is on line 4."""
    return "\n".join([f" {length} point match", " Game 1", f" Ada : {score}", *rows])


def random_match(seed, length, forfeit_after=None):
    """Events with doubles, drops and resignations, some of them rejected."""
    rng = random.Random(seed)

    def dice(game, number):
        return rng.randint(1, 6), rng.randint(1, 6)

    state, events = MatchState(length), []
    while not state.result:
        if forfeit_after and len(events) >= forfeit_after:
            events += apply(state, rng.randrange(2), Action(Verb.RESIGN_MATCH), dice)
        elif state.phase is Phase.GAME_OVER:
            events += begin_game(state, dice)
        else:
            offers = resignations(state, state.awaited)
            resigns = offers and rng.random() < 0.015
            action = Action(Verb.RESIGN, win=rng.choice(offers)) if resigns else None
            events += apply(state, state.awaited, action or random_action(state, rng), dice)
        state = events[-1].state
    return events


def as_a_file_holds(events):
    """All that the format keeps: it has no opening ties, no rejected offers and no dice order."""
    kept = (Kind.GAME_START, Kind.PLAY, Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.GAME_END)
    return [
        (
            (event.kind, event.seat, sorted(event.dice or ()), event.steps, event.illegal),
            (event.state.position, event.state.cube, event.state.score, event.state.crawford),
        )
        for event in events
        if event.kind in kept
    ]

"""The server's answers, for the tests of the scripts. It prints a function's result as JSON.

python -m tests.js.oracle FUNCTION ARGUMENTS_AS_JSON
"""

import json
import random
import sys

from games.formats.notation import write_play
from games.rules.actions import (
    Action,
    Verb,
    apply_until_roll,
    begin_game_until_roll,
    make_roll,
    resignations,
)
from games.rules.codec import dump_event, dump_position
from games.rules.cube import cube_obstacle
from games.rules.graph import step_graph
from games.rules.plays import legal_plays
from games.rules.position import Position, side
from games.rules.state import MatchState, Phase


def turn(mine, theirs, dice):
    """A position, with each side as `{point: checkers}`, and seat 0's steps in it."""
    position = Position(*(side({int(at): n for at, n in each.items()}) for each in (mine, theirs)))
    return {"position": dump_position(position), "graph": step_graph(position, tuple(dice))}


def match(seed, length):
    """A sealed match of random decisions. Each roll has its graph, and every play of it."""
    chance, state, events = random.Random(seed), MatchState(length), []
    while state.phase is not Phase.MATCH_OVER:
        following = _following(state, chance)
        events += [dump_event(event) | _choices(event) for event in following]
        state = following[-1].state
    return events


def _following(state, chance):
    seat = state.awaited
    if state.roll_due:
        return make_roll(state, (chance.randint(1, 6), chance.randint(1, 6)))
    if seat is None:
        return begin_game_until_roll(state)
    return apply_until_roll(state, seat, _decision(state, seat, chance))


def _decision(state, seat, chance):
    if state.phase is Phase.DOUBLED:
        return Action(chance.choice([Verb.TAKE, Verb.DROP]))
    if state.phase is Phase.RESIGNING:
        return Action(chance.choice([Verb.ACCEPT, Verb.REJECT, Verb.REJECT]))
    if (wins := resignations(state, seat)) and chance.random() < 0.01:
        return Action(Verb.RESIGN, win=wins[0])
    if state.phase is Phase.ROLL:
        doubles = not cube_obstacle(state, seat) and chance.random() < 0.03
        return Action(Verb.DOUBLE if doubles else Verb.ROLL)
    plays = legal_plays(state.position.seen_by(seat), state.dice)
    return Action(Verb.PLAY, chance.choice(list(plays.values())))


def _choices(event):
    state = event.state
    if event.kind not in ("opening", "roll") or state.dice is None:
        return {}
    position = state.position.seen_by(state.turn)
    plays = legal_plays(position, state.dice).values()
    return {
        "graph": step_graph(position, state.dice),
        "plays": [[steps, write_play(position, steps)] for steps in plays],
    }


if __name__ == "__main__":
    json.dump({"turn": turn, "match": match}[sys.argv[1]](*json.loads(sys.argv[2])), sys.stdout)

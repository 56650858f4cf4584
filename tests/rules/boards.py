"""Short ways to write positions, states and dice."""

from games.rules.actions import Action, Verb, apply
from games.rules.position import Position, Step, side
from games.rules.state import MatchState, Phase


def position(mine, enemy_on_my_points=None, theirs=None):
    enemy = {25 - point: count for point, count in (enemy_on_my_points or {}).items()}
    return Position(side(mine), side(enemy | (theirs or {}) or {6: 2}))


def steps(text):
    places = {"bar": 25, "off": 0}
    return tuple(
        Step(*(places[end] if end in places else int(end) for end in hop.split("/")))
        for hop in text.split()
    )


def state(length=5, **fields):
    phase = Phase.MOVE if fields.get("dice") else Phase.ROLL
    return MatchState(length, **{"game": 1, "turn": 0, "phase": phase, "rolls": 4} | fields)


def always(*dice):
    return lambda game, number: dice


def do(before, seat, verb, dice=(2, 1), **details):
    return apply(before, seat, Action(Verb(verb), **details), always(*dice))

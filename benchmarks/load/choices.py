"""What a simulated player does. It knows no rules: the server's options are enough."""

import random

from games.rules.codec import Json

_ANSWERS = {"roll": "roll", "doubled": "take", "resigning": "accept"}


def choose(state: Json, options: Json, rng: random.Random) -> Json:
    if state["phase"] != "move":
        return {"type": _ANSWERS[state["phase"]]}
    checkers = [int(digit, 16) for digit in state["position"][options["awaited"]]]
    return {"type": "play", "steps": _steps(options["graph"]["nodes"], checkers, rng)}


def _steps(nodes: list[Json], checkers: list[int], rng: random.Random) -> list[list[int]]:
    """At random, but onto its own points where it can, so that positions look like people's."""
    steps: list[list[int]] = []
    node = nodes[0]
    while open_steps := [
        (int(origin), max(int(origin) - int(die), 0), following)
        for die, edges in node.items()
        for origin, following in edges.items()
        if isinstance(following, int)
    ]:
        safe = [step for step in open_steps if checkers[step[1]] or not step[1]]
        origin, target, following = rng.choice(safe or open_steps)
        checkers[origin] -= 1
        checkers[target] += 1
        steps.append([origin, target])
        node = nodes[following]
    return steps

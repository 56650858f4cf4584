"""Plays in standard notation, such as `bar/22* 13/8(2) 6/off`."""

from collections import Counter
from collections.abc import Iterable

from games.rules.position import BAR, OFF, Position, Step

_NAMES = {BAR: "bar", OFF: "off"}


def write_play(position: Position, steps: Iterable[Step]) -> str:
    """A play from a position as the mover sees it; empty if nothing moves.

    The order of the steps makes no difference, and a checker's stops are named only where it hits.
    """
    ordered = sorted(steps, reverse=True)
    blots = {step.target for step in ordered if position.enemies_on(step.target) == 1}
    paths: list[list[int]] = []
    for origin, target in ordered:
        if path := next((path for path in paths if path[-1] == origin), None):
            path.append(target)
        else:
            paths.append([origin, target])

    landings = {path[-1] for path in paths}
    routes: Counter[tuple[int, ...]] = Counter()
    to_hit = blots - landings
    for origin, *stops, target in paths:
        routes[origin, *(stop for stop in stops if stop in to_hit), target] += 1
        to_hit -= set(stops)

    words = []
    for route, count in sorted(routes.items(), reverse=True):
        origin, *stops = route
        names = [_name(origin), *(_name(stop) + "*" * (stop in blots) for stop in stops)]
        blots -= set(stops)
        words.append("/".join(names) + (f"({count})" if count > 1 else ""))
    return " ".join(words)


def _name(point: int) -> str:
    return _NAMES.get(point, str(point))

"""A roll's legal steps as a graph, so that a board can lead a turn without knowing the rules."""

from collections.abc import Iterator
from typing import TypedDict

from .errors import Rule
from .plays import can_play, dice_to_play, legal_plays, obstacles, open_steps, step_for
from .position import OFF, Dice, Position, Side, Step, Steps, moved

Node = dict[int, dict[int, int | Rule]]
"""`node[die][origin]` is the index of the node after that step, or the rule that refuses it."""


class StepGraph(TypedDict):
    nodes: list[Node]
    """The turn starts at node 0 and is complete at a node with no step to take."""
    forced: Steps | None
    """The play, if the roll allows only one."""


def step_graph(position: Position, dice: Dice) -> StepGraph:
    walk = _Walk(position.theirs, _spoilers(position, dice))
    walk.visit(position.mine, dice_to_play(dice))
    return {"nodes": walk.nodes, "forced": _forced_play(position, walk.nodes)}


class _Walk:
    """A recursive closure would hold each graph in a cycle, for the collector to pause over."""

    def __init__(self, theirs: Side, spoilers: dict[tuple[int, int], Rule]) -> None:
        self.nodes: list[Node] = []
        self._indexes: dict[tuple[Side, tuple[int, ...]], int] = {}
        self._theirs = theirs
        self._spoilers = spoilers

    def visit(self, mine: Side, unused: tuple[int, ...]) -> int:
        # Hits never change what may be played, so my own side identifies a node.
        key = (mine if unused else (), unused)
        if key in self._indexes:
            return self._indexes[key]
        index = self._indexes[key] = len(self.nodes)
        node: Node = {}
        self.nodes.append(node)
        for die in dict.fromkeys(unused):
            rest = unused[1:] if die == unused[0] else unused[:1]
            edges = node[die] = {}
            for origin, obstacle in obstacles(Position(mine, self._theirs), die).items():
                refusal = obstacle or (self._spoilers.get((die, origin)) if index == 0 else None)
                edges[origin] = refusal or self.visit(
                    moved(mine, origin, max(origin - die, OFF)) if rest else mine, rest
                )
        return index


def _spoilers(position: Position, dice: Dice) -> dict[tuple[int, int], Rule]:
    """First steps that are open, yet waste a die. The order of doublets never wastes one."""
    if dice[0] == dice[1]:
        return {}
    dead_ends = {
        (die, step.origin): after
        for die, other in (dice, dice[::-1])
        for step in open_steps(position, die)
        if not can_play(after := position.after(step), [other])
    }
    if not dead_ends:
        return {}
    plays = legal_plays(position, dice)
    both_play = len(next(iter(plays.values()))) == 2
    rule = Rule.BOTH_DICE if both_play else Rule.LARGER_DIE
    return {step: rule for step, after in dead_ends.items() if after not in plays}


def _forced_play(position: Position, nodes: list[Node]) -> Steps | None:
    paths = _paths(nodes, 0)
    first = next(paths)
    ending = position.after_all(first)
    return first if all(position.after_all(path) == ending for path in paths) else None


def _paths(nodes: list[Node], index: int) -> Iterator[Steps]:
    complete = True
    for die, edges in nodes[index].items():
        for origin, following in edges.items():
            if isinstance(following, int):
                complete = False
                step: Step = step_for(origin, die)
                yield from ((step, *rest) for rest in _paths(nodes, following))
    if complete:
        yield ()

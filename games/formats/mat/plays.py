"""What a written play did to the board."""

from typing import NamedTuple

from games.rules.errors import RuleError
from games.rules.plays import judge_play, legal_plays, step_for
from games.rules.position import BAR, Position, Steps

from ..problems import FormatError, Problem
from .cells import Cell


class Played(NamedTuple):
    steps: Steps
    after: Position
    fault: Problem | None = None


def work_out(before: Position, cell: Cell) -> Played:
    """Play a cell from a position as the mover sees it. An illegal play is kept as written."""
    if cell.outcome:
        return Played((), cell.outcome, Problem.ILLEGAL_PLAY)
    try:
        steps = judge_play(before, cell.dice, _one_die_each(cell))
    except RuleError:
        pass
    else:
        return Played(steps, before.after_all(steps))

    written = _as_written(before, cell.steps)
    plays = legal_plays(before, cell.dice)
    if not cell.steps:
        meant = list(plays) if len(plays) == 1 and not cell.passes else []
    elif written.fault is Problem.NO_CHECKER:
        meant = []
    elif written.after in plays:
        meant = [written.after]
    else:
        # A hop over both dice may leave out a hit on the way.
        hit = written.after.theirs
        meant = [
            after
            for after in plays
            if after.mine == written.after.mine
            and all(after.theirs[point] <= hit[point] for point in range(BAR))
        ]
    if len(meant) > 1:
        raise FormatError(Problem.AMBIGUOUS_PLAY, cell.line, text=cell.text)
    return Played(plays[meant[0]], meant[0]) if meant else written


def _one_die_each(cell: Cell) -> Steps:
    """Split the long hops of doublets, which spares a search through their many plays."""
    die = cell.dice[0]
    if die != cell.dice[1] or any(
        origin <= target or (target and (origin - target) % die) for origin, target in cell.steps
    ):
        return cell.steps
    steps = tuple(
        step_for(point, die)
        for origin, target in cell.steps
        for point in range(origin, target, -die)
    )
    return steps if steps == cell.steps else tuple(sorted(steps, reverse=True))


def _as_written(position: Position, steps: Steps) -> Played:
    """Make the hops in any order that has a checker for each."""
    waiting = list(steps)
    while step := next((step for step in waiting if position.mine[step.origin]), None):
        waiting.remove(step)
        position = position.after(step)
    return Played(steps, position, Problem.NO_CHECKER if waiting else Problem.ILLEGAL_PLAY)

"""Which checker plays are legal, and why the others are not."""

from collections.abc import Iterator, Sequence

from .errors import Rule, RuleError
from .position import BAR, HOME, OFF, Dice, Position, Step, Steps, rearmost


def dice_to_play(dice: Dice) -> tuple[int, ...]:
    """The dice of a roll, the larger first; doublets give four."""
    high, low = max(dice), min(dice)
    return (high,) * 4 if high == low else (high, low)


def step_for(origin: int, die: int) -> Step:
    return Step(origin, max(origin - die, OFF))


def obstacles(position: Position, die: int) -> dict[int, Rule | None]:
    """For each point that I occupy, rearmost first, what stops this die from moving a checker."""
    mine, theirs = position
    last = rearmost(mine)
    found: dict[int, Rule | None] = {}
    for origin in range(last, OFF, -1):
        if not mine[origin]:
            continue
        if last == BAR and origin != BAR:
            found[origin] = Rule.BAR_FIRST
        elif origin > die:
            found[origin] = Rule.BLOCKED if theirs[BAR - origin + die] > 1 else None
        elif last > HOME:
            found[origin] = Rule.NOT_ALL_HOME
        else:
            found[origin] = None if origin in (die, last) else Rule.HIGHER_CHECKER
    return found


def open_steps(position: Position, die: int) -> Iterator[Step]:
    """The steps that one die allows, whatever they do to the rest of the roll."""
    for origin, obstacle in obstacles(position, die).items():
        if obstacle is None:
            yield step_for(origin, die)


def can_play(position: Position, dice: Sequence[int]) -> bool:
    return any(None in obstacles(position, die).values() for die in set(dice))


def legal_plays(position: Position, dice: Dice) -> dict[Position, Steps]:
    """Every position that the roll can lead to, with one way there; empty if there is no play."""
    order = dice_to_play(dice)
    plays: dict[Position, Steps] = {}
    most_used = 0
    for sequence in dict.fromkeys((order, order[::-1])):
        # Counting the pips of the dice used ranks both dice over the larger over the smaller.
        used, reached = _play_in_order(position, sequence)
        if used > most_used:
            most_used, plays = used, reached
        elif used and used == most_used:
            plays = reached | plays
    return plays


def _play_in_order(position: Position, dice: Sequence[int]) -> tuple[int, dict[Position, Steps]]:
    reached: dict[Position, Steps] = {position: ()}
    used = 0
    for die in dice:
        further: dict[Position, Steps] = {}
        for start, steps in reached.items():
            for step in open_steps(start, die):
                further.setdefault(start.after(step), (*steps, step))
        if not further:
            break
        reached, used = further, used + die
    return used, reached


def judge_play(position: Position, dice: Dice, steps: Sequence[Step]) -> Steps:
    """Return a legal play as one step for each die, or raise the rule that it breaks.

    A play is legal when it ends in the same position as a legal one, so a step may span both dice.
    """
    to_play = dice_to_play(dice)
    if len(steps) > len(to_play):
        raise RuleError(Rule.TOO_MANY_STEPS)
    fault = None
    try:
        unused = _walk(position, to_play, steps)
    except RuleError as error:
        fault = error
    else:
        if not unused:
            return tuple(steps)
    plays = legal_plays(position, dice)
    if not plays and not steps:
        return ()
    ending = _ending(position, steps)
    if ending is not None and ending in plays:
        return plays[ending]
    raise fault or RuleError(_shortfall(plays, steps))


def _walk(position: Position, dice: Sequence[int], steps: Sequence[Step]) -> list[int]:
    """Play each step with one die and return the dice left over."""
    unused = sorted(dice)
    for step in steps:
        if not OFF < step.origin <= BAR or not position.mine[step.origin]:
            raise RuleError(Rule.NO_CHECKER, step.origin)
        die = next((die for die in unused if step_for(step.origin, die) == step), None)
        if die is None:
            raise RuleError(Rule.NO_SUCH_DIE)
        if obstacle := obstacles(position, die)[step.origin]:
            raise RuleError(obstacle, step.target)
        unused.remove(die)
        position = position.after(step)
    return unused


def _ending(position: Position, steps: Sequence[Step]) -> Position | None:
    for step in steps:
        if not OFF <= step.target < step.origin <= BAR or not position.mine[step.origin]:
            return None
        position = position.after(step)
    return position


def _shortfall(plays: dict[Position, Steps], steps: Sequence[Step]) -> Rule:
    """Name what is missing from sound steps that leave dice unused."""
    if not steps:
        return Rule.MUST_PLAY
    needed = len(next(iter(plays.values())))
    if needed == len(steps):
        return Rule.LARGER_DIE
    return Rule.BOTH_DICE if needed == 2 else Rule.ALL_FOUR

"""About how long an event takes. The figures are rules of thumb for planning an evening."""

from math import comb

from . import round_robin, swiss
from .event import MOST_ROUNDS, Format, Plan

BOARD_MINUTES_A_POINT = 9
ONLINE_MINUTES_A_POINT = 6
TURN_LIMITS_A_POINT = 7
"""By days: most turns come well before the limit."""

_MINUTES_BETWEEN_ROUNDS = 5


def expected_rounds(plan: Plan, players: int) -> int:
    """
    >>> expected_rounds(Plan(Format.SWISS, lives=2), 16)
    7
    """
    if plan.format is Format.ROUND_ROBIN:
        return round_robin.total_rounds(players, plan.legs)
    if plan.format is Format.KNOCKOUT or not plan.lives:
        return plan.rounds or swiss.usual_rounds(players)
    rounds = plan.lives
    # Until, with even chances, one player is expected to have a life left.
    while players * sum(comb(rounds, lost) for lost in range(plan.lives)) > 2**rounds:
        rounds += 1
    return min(rounds, plan.rounds or 2 * MOST_ROUNDS)


def expected_minutes(plan: Plan, players: int, lengths: tuple[int, int], pace: int) -> int:
    """`lengths` are those of the main stage and the consolation, and `pace` is minutes a point."""
    main, consolation = (length * pace + _MINUTES_BETWEEN_ROUNDS for length in lengths)
    rounds = expected_rounds(plan, players)
    if not plan.consolation or players < 4:
        return rounds * main
    # Those who had a bye play their first match in the second round.
    before_it = 1 if players == 2**rounds else 2
    return max(rounds * main, before_it * main + swiss.usual_rounds(players // 2) * consolation)

"""Why the rules refuse something. The codes are part of the socket protocol."""

from enum import StrEnum


class Rule(StrEnum):
    NO_CHECKER = "no_checker"
    BAR_FIRST = "bar_first"
    BLOCKED = "blocked"
    NOT_ALL_HOME = "not_all_home"
    HIGHER_CHECKER = "higher_checker"
    BOTH_DICE = "both_dice"
    ALL_FOUR = "all_four"
    LARGER_DIE = "larger_die"
    NO_SUCH_DIE = "no_such_die"
    TOO_MANY_STEPS = "too_many_steps"
    MUST_PLAY = "must_play"

    NOT_YOUR_TURN = "not_your_turn"
    NOT_NOW = "not_now"
    MATCH_OVER = "match_over"

    CUBE_OFF = "cube_off"
    CRAWFORD = "crawford"
    NOT_YOUR_CUBE = "not_your_cube"
    CUBE_DEAD = "cube_dead"
    ALREADY_ROLLED = "already_rolled"

    ALREADY_OFFERED = "already_offered"
    IMPOSSIBLE_RESULT = "impossible_result"


class RuleError(Exception):
    """An action that the rules do not allow. `point` is the point at fault, if there is one."""

    def __init__(self, rule: Rule, point: int | None = None) -> None:
        super().__init__(rule, point)
        self.rule = rule
        self.point = point

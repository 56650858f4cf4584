import random
from functools import cache
from itertools import combinations_with_replacement

import pytest

from games.rules.gin import _most_turns, has_gin
from games.rules.plays import legal_plays
from games.rules.position import CHECKERS, OFF, START, Position, side
from games.rules.state import Cube, Phase
from tests.rules.boards import state

ROLLS = list(combinations_with_replacement(range(1, 7), 2))


def gin(mine, theirs, length=1, **fields):
    return has_gin(state(length, position=Position(side(mine), side(theirs)), **fields), 0)


def after_any_roll(position):
    return {after for dice in ROLLS for after in legal_plays(position, dice) or [position]}


@pytest.mark.parametrize(
    ("mine", "theirs", "fields", "expected"),
    [
        ({1: 2}, {1: 1}, {}, True),
        ({1: 2}, {1: 1}, {"turn": 1}, False),
        ({3: 1}, {1: 1}, {}, True),
        ({4: 1}, {1: 1}, {}, False),
        ({4: 1}, {1: 1}, {"dice": (3, 1)}, True),
        ({1: 4}, {6: 5}, {}, True),
        ({1: 4}, {6: 4}, {}, False),
        ({1: 2}, {6: 4}, {"turn": 1, "dice": (6, 5)}, True),
        ({1: 2}, {6: 4}, {"turn": 1, "dice": (6, 6)}, False),
        # The worst legal play counts: 6/1 1/off would leave one checker, and 6/5 5/off two.
        ({6: 1, 1: 3}, {1: 5}, {"dice": (5, 1)}, False),
        # With contact.
        ({1: 4}, {25: 1, 6: 14}, {}, True),
        ({1: 3}, {25: 1, 6: 14}, {}, False),
        ({1: 3}, {25: 1, 6: 14}, {"dice": (1, 1)}, True),
        ({2: 2}, {25: 1, 6: 14}, {}, False),
        ({3: 1}, {24: 2, 23: 2, 6: 11}, {}, False),
        ({3: 1}, {24: 2, 6: 13}, {}, False),
        ({3: 1}, {24: 1, 6: 14}, {}, True),
    ],
)
def test_gin_means_that_nothing_can_go_wrong(mine, theirs, fields, expected):
    assert gin(mine, theirs, **fields) is expected


@pytest.mark.parametrize(
    ("theirs", "fields", "expected"),
    [
        ({6: 14}, {"length": 3}, False),
        ({6: 14}, {"length": 3, "score": (2, 0)}, True),
        ({6: 14}, {"length": 3, "cube": Cube(4, 1)}, True),
        ({6: 14}, {"length": 3, "cube": Cube(2, 1), "turn": 1, "phase": Phase.DOUBLED}, True),
        ({7: 4, 6: 11}, {"length": 3, "score": (1, 0)}, True),
        ({7: 3, 6: 12}, {"length": 3, "score": (1, 0)}, False),
        ({19: 5, 6: 10}, {"length": 3}, True),
        ({19: 4, 6: 11}, {"length": 3}, False),
        ({19: 5, 6: 10}, {"length": 5}, False),
    ],
)
def test_being_sure_of_the_game_is_not_enough(theirs, fields, expected):
    assert gin({1: 4}, theirs, **fields) is expected


def test_nobody_has_gin_at_the_start():
    assert not any(has_gin(state(1, position=START), seat) for seat in (0, 1))


def test_the_slowest_bearing_off_agrees_with_trying_every_roll_and_play():
    @cache
    def slowest(mine):
        if mine[OFF] == CHECKERS:
            return 0
        return 1 + max(
            slowest(after.mine) for after in after_any_roll(Position(mine, side({1: 1})))
        )

    rng = random.Random(1)
    for _ in range(40):
        points = [rng.randint(1, 8) for _ in range(rng.randint(1, 5))]
        mine = side({point: points.count(point) for point in points})
        assert _most_turns(mine) == slowest(mine), points


def test_small_endings_agree_with_trying_every_roll_and_play():
    def can_lose(start):
        waiting, seen = [(start, True)], set()
        while waiting:
            position, is_my_roll = waiting.pop()
            if position.theirs[OFF] == CHECKERS or position.mine[25]:
                return True
            if position.mine[OFF] < CHECKERS:
                reached = after_any_roll(position if is_my_roll else position.flipped())
                fresh = {
                    (each if is_my_roll else each.flipped(), not is_my_roll) for each in reached
                }
                waiting += fresh - seen
                seen |= fresh
        return False

    rng, answers = random.Random(2), []
    for _ in range(60):
        mine = [rng.choice([1, 1, 1, 2, 3]) for _ in range(rng.randint(1, 4))]
        free = [point for point in (2, 6, 7, 23, 24, 25) if 25 - point not in mine]
        theirs = [rng.choice(free) for _ in range(rng.randint(1, 2))]
        sides = [{point: points.count(point) for point in points} for points in (mine, theirs)]
        answers.append(gin(*sides))
        assert answers[-1] is not can_lose(Position(*map(side, sides))), sides
    assert set(answers) == {True, False}

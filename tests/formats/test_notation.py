from itertools import permutations

import pytest

from games.formats.notation import write_play
from games.rules.position import BAR, Position, Step, side


@pytest.mark.parametrize(
    ("blots", "steps", "written"),
    [
        ([], [], ""),
        ([], [(6, 5), (8, 5)], "8/5 6/5"),
        ([], [(24, 18), (18, 13)], "24/13"),
        ([18], [(24, 18), (18, 13)], "24/18*/13"),
        ([18, 13], [(24, 18), (18, 13)], "24/18*/13*"),
        ([5], [(8, 5), (6, 5)], "8/5* 6/5"),
        ([5], [(8, 5), (8, 5), (6, 3), (6, 3)], "8/5*(2) 6/3(2)"),
        ([], [(13, 9), (13, 9), (9, 5), (9, 5)], "13/5(2)"),
        ([9], [(13, 9), (13, 9), (9, 5), (9, 5)], "13/9*/5 13/5"),
        ([9], [(13, 9), (13, 9), (9, 5), (8, 4)], "13/9* 13/5 8/4"),
        ([22], [(25, 22), (6, 0)], "bar/22* 6/off"),
    ],
)
def test_a_play_is_written_the_same_in_any_order(blots, steps, written):
    position = Position(side({}), side({BAR - point: 1 for point in blots}))
    for order in permutations(steps):
        assert write_play(position, [Step(*step) for step in order]) == written

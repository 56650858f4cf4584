import pytest

from games.formats.gnubg_id import read_position_id, write_position_id
from games.rules.errors import Rule, RuleError
from games.rules.graph import step_graph
from games.rules.plays import judge_play, legal_plays, step_for
from games.rules.position import CHECKERS, START
from games.services.outbox import encode
from tavlino.operations.guards import UNREAD_BYTES
from tests.programs import ROOT
from tests.rules.boards import position, steps


@pytest.fixture(scope="module")
def vectors():
    rows = (
        line.split("\t") for line in (ROOT / "tests/vectors/plays.tsv").read_text().splitlines()
    )
    return [
        (read_position_id(before), (int(dice[0]), int(dice[1])), set(after.split()))
        for before, dice, after in rows
    ]


def graph_endings(before, nodes):
    endings, seen, frontier = set(), set(), [(0, before)]
    while frontier:
        index, reached = frontier.pop()
        onward = {
            (following, reached.after(step_for(origin, die)))
            for die, edges in nodes[index].items()
            for origin, following in edges.items()
            if isinstance(following, int)
        }
        if not onward:
            endings.add(reached)
        frontier += onward - seen
        seen |= onward
    return endings - {before}


def test_legal_plays_agree_with_gnu_backgammon(vectors):
    assert len(vectors) == 3997
    for before, dice, expected in vectors:
        assert set(map(write_position_id, legal_plays(before, dice))) == expected


def test_the_graph_leads_to_the_legal_plays_and_nowhere_else(vectors):
    for before, dice, expected in vectors:
        graph = step_graph(before, dice)
        assert graph_endings(before, graph["nodes"]) == set(legal_plays(before, dice))
        assert (graph["forced"] is not None) == (len(expected) <= 1)


def test_the_judge_accepts_every_legal_play(vectors):
    for before, dice, _ in vectors[::5]:
        for after, play in legal_plays(before, dice).items():
            assert before.after_all(judge_play(before, dice, play)) == after


def test_the_largest_graph_is_not_taken_for_a_backlog():
    spread = position(dict.fromkeys((24, 22, 20, 18, 16, 14, 12, 10, 8, 7, 6, 5, 4, 3, 2), 1))
    graph = step_graph(spread._replace(theirs=(15,) + (0,) * 25), (1, 1))
    assert len(encode(graph)) < UNREAD_BYTES - 50_000


LONE_RUNNER = {24: 1, 1: 14}
WALLED_IN = position({24: 1, 8: 1, 6: 1}, dict.fromkeys((4, 16, 18, 19, 20), 2))


@pytest.mark.parametrize(
    ("before", "dice", "expected"),
    [
        (position(LONE_RUNNER, {13: 2}), (6, 5), ["24/18"]),
        (position(LONE_RUNNER, {13: 2, 18: 2}), (6, 5), ["24/19"]),
        (WALLED_IN, (6, 2), ["24/22 8/2"]),
        (position({5: 1, 2: 1}), (4, 2), ["5/1 2/off", "5/off"]),
        (position({4: 1}), (6, 1), ["4/off"]),
        (position({4: 1}, {3: 1}), (6, 1), ["4/3 3/off"]),
        (position({25: 2, 6: 3}, {19: 2}), (6, 3), ["bar/22"]),
    ],
)
def test_cases_that_other_programs_got_wrong(before, dice, expected):
    endings = {before.after_all(steps(play)) for play in expected}
    assert set(legal_plays(before, dice)) == endings
    assert {before.after_all(judge_play(before, dice, steps(play))) for play in expected} == endings


@pytest.mark.parametrize(
    ("before", "dice", "play", "rule"),
    [
        (START, (6, 5), "24/18 18/13 13/8", Rule.TOO_MANY_STEPS),
        (START, (6, 5), "24/19 24/18", Rule.BLOCKED),
        (START, (6, 5), "23/17 13/8", Rule.NO_CHECKER),
        (START, (6, 5), "24/20 13/8", Rule.NO_SUCH_DIE),
        (START, (6, 5), "8/13 13/7", Rule.NO_SUCH_DIE),
        (START, (6, 5), "24/18 13/7", Rule.NO_SUCH_DIE),
        (START, (6, 5), "24/18", Rule.BOTH_DICE),
        (START, (6, 5), "", Rule.MUST_PLAY),
        (START, (6, 5), "6/off 13/8", Rule.NOT_ALL_HOME),
        (START, (6, 6), "24/18 24/18", Rule.ALL_FOUR),
        (position(LONE_RUNNER, {13: 2}), (6, 5), "24/19", Rule.LARGER_DIE),
        (position({25: 1, 13: 2}, {1: 2}), (6, 5), "13/7", Rule.BAR_FIRST),
        (position({5: 2, 2: 1}), (4, 3), "2/off 5/1", Rule.HIGHER_CHECKER),
        (position({4: 1}, {3: 1}), (6, 1), "4/off", Rule.BOTH_DICE),
        (position({24: 1, 6: 2}, {18: 2, 19: 2}), (6, 5), "24/13", Rule.NO_SUCH_DIE),
    ],
)
def test_an_illegal_play_names_its_rule(before, dice, play, rule):
    with pytest.raises(RuleError) as refusal:
        judge_play(before, dice, steps(play))
    assert refusal.value.rule is rule


def test_the_graph_says_why_a_step_is_refused():
    assert step_graph(WALLED_IN, (6, 2))["nodes"][0][2][8] is Rule.BOTH_DICE
    assert step_graph(position(LONE_RUNNER, {13: 2}), (6, 5))["nodes"][0][5] == {
        24: Rule.LARGER_DIE,
        1: Rule.NOT_ALL_HOME,
    }
    assert step_graph(START, (6, 5))["nodes"][0][5][24] is Rule.BLOCKED


def test_hitting_and_entering_keep_fifteen_checkers():
    before = position({13: 14, 8: 1}, {7: 1, 19: 14})
    hit = before.after(steps("8/7")[0])
    entered = hit.flipped().after(steps("bar/20")[0])
    assert hit.theirs[25] == 1
    assert before.theirs[25] == 0
    assert {sum(side) for each in (before, hit, entered) for side in each} == {CHECKERS}

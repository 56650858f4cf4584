"""The fast path uses bgsage's private module, so it is held against the public one."""

import pytest
from bgsage import BgBotAnalyzer

from games.engine.cube import Outlook, average
from games.engine.native import board_of
from games.engine.search import Search, on_roll
from games.engine.stakes import Owner, Stakes
from games.formats.gnubg_id import read_position_id
from games.formats.ids import read_id
from games.rules.plays import legal_plays
from games.rules.position import START, Position, side
from tests.engine.positions import CLOSED_OUT, GAMMON_RACE, LAST_ROLL, THREE_ROLLS
from tests.programs import ROOT

HOLDING_GAME = Position(
    side({13: 2, 8: 3, 6: 4, 4: 3, 3: 3}), side({20: 2, 13: 3, 8: 3, 6: 4, 3: 3})
)
STAKES = [
    Stakes(5, 5, 1, Owner.NOBODY, False, True),
    Stakes(4, 3, 2, Owner.ME, False, True),
    Stakes(6, 7, 2, Owner.THEM, False, True),
    Stakes(2, 1, 1, Owner.NOBODY, True, True),
    Stakes(4, 1, 1, Owner.NOBODY, False, True),
    Stakes(0, 0, 1, Owner.NOBODY, False, True),
]


@pytest.fixture(scope="module")
def public():
    return {plies: BgBotAnalyzer(eval_level=f"{plies}ply") for plies in (1, 2, 3)}


def terms(stakes):
    return {
        "cube_value": stakes.cube,
        "cube_owner": {Owner.NOBODY: "centered", Owner.ME: "player"}.get(stakes.owner, "opponent"),
        "away1": stakes.away,
        "away2": stakes.their_away,
        "is_crawford": stakes.crawford,
        "jacoby": False,
        "beaver": False,
    }


@pytest.mark.parametrize("stakes", STAKES)
@pytest.mark.parametrize(
    ("position", "dice", "plies"),
    [
        (START, (4, 3), 1),
        (CLOSED_OUT, (2, 1), 2),
        (HOLDING_GAME, (6, 5), 2),
        (GAMMON_RACE, (6, 2), 3),
    ],
)
def test_plays_agree_with_checker_play(public, position, dice, plies, stakes):
    board = board_of(position)
    expected = public[plies].checker_play(board, *dice, **terms(stakes)).moves
    search = Search(board, dice, stakes)
    search.deepen(search.plays, plies)
    assert len(search.plays) == len(expected)
    assert search.best.equity == pytest.approx(expected[0].equity, abs=1e-4)
    assert search.find(expected[0].board).odds[0] == pytest.approx(expected[0].probs.win, abs=1e-4)


@pytest.mark.parametrize("stakes", [STAKES[0], STAKES[1], STAKES[5]])
@pytest.mark.parametrize("position", [START, LAST_ROLL, THREE_ROLLS])
def test_cube_equities_agree_with_cube_action(public, position, stakes):
    expected = public[3].cube_action(board_of(position), **terms(stakes))
    equities = Outlook(board_of(position), stakes).cube(3)
    assert equities.no_double == pytest.approx(expected.equity_nd, abs=0.01)
    assert equities.double_take == pytest.approx(expected.equity_dt, abs=0.01)


@pytest.mark.parametrize("plies", [2, 3])
@pytest.mark.parametrize(
    "xgid",
    [
        "-bcAdBBBBbC-B--a-aa-aA----:0:0:-1:00:4:2:0:9:10",
        "-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10",
        "aa-BBBCA----cC---c-e-bA-A-:0:0:-1:00:0:0:1:0:10",
    ],
)
def test_no_double_comes_from_the_same_networks_as_double_take(xgid, plies):
    """Where not doubling is right, the engine's own look-ahead gives its equity."""
    state = read_id(xgid).state
    board, stakes = board_of(state.position.seen_by(state.turn)), Stakes.of(state, state.turn)
    equities = Outlook(board, stakes).cube(plies)
    assert not equities.should_double
    assert equities.no_double == pytest.approx(on_roll(board, stakes, plies, board)[0], abs=0.002)


def test_the_engine_and_the_rules_find_the_same_plays():
    for line in (ROOT / "tests/vectors/plays.tsv").read_text().splitlines()[::4]:
        position_id, roll, _ = line.split("\t")
        position, dice = read_position_id(position_id), (int(roll[0]), int(roll[1]))
        found = [play.board for play in Search(board_of(position), dice, STAKES[0]).plays]
        assert sorted(found) == sorted(map(board_of, legal_plays(position, dice) or [position]))


@pytest.mark.parametrize("stakes", [*STAKES, Stakes(2, 4, 1, Owner.NOBODY, False, False)])
@pytest.mark.parametrize("position", [START, LAST_ROLL, THREE_ROLLS])
def test_the_average_roll_is_the_mean_of_the_rolls(position, stakes):
    outlook = Outlook(board_of(position), stakes)
    assert outlook.average_roll == pytest.approx(average(outlook.roll_equities.items()), abs=0.001)

from dataclasses import replace
from datetime import date

import pytest

from games.file_wording import describe
from games.formats.files import read_any
from games.formats.ids import read_id, write_xgid
from games.formats.mat import read_match, write_match
from games.formats.problems import FormatError, Problem
from games.formats.sgf import write_sgf
from games.rules.events import Kind
from games.rules.position import START, Step
from games.rules.state import Cube, GameEnding, MatchState
from tests.formats import xg_files as xg
from tests.formats.matches import as_a_file_holds, random_match

MONEY = MatchState(0)
FIVE_POINT = (Step(8, 5), Step(6, 5))
AFTER = replace(MONEY, position=START.after_all(FIVE_POINT))
OPENING = [xg.game_start(MONEY), xg.move(MONEY, 0, (3, 1), FIVE_POINT, AFTER.position)]
XGID = "XGID=--ACCCC------------cbbc-b-:1:1:-1:11:0:2:0:7:10"


def read(*records, length=0):
    return read_any(xg.pack([xg.header(length), *records]))


@pytest.mark.parametrize("seed", range(6))
def test_a_match_is_read_move_for_move(seed):
    events = random_match(seed, 5)
    match = read_any(xg.pack(xg.records_of(events), stored=seed % 2))
    assert (match.names, match.played_on) == (("Iñaki", "Peña"), date(2024, 5, 1))
    assert as_a_file_holds(match.events) == as_a_file_holds(events)
    assert (match.state.result, match.warnings) == (events[-1].state.result, [])


def test_an_old_version_has_only_short_names():
    old = xg.header(0, ("Søren", "Bo"), (552, "i", 20), (880, "4s", b"junk"))
    assert read_any(xg.pack([old, *OPENING, xg.game_end((1, 0), 0, 1)])).names == ("Søren", "Bo")


@pytest.mark.parametrize("steps", [[Step(24, 13)], [], [Step(6, 1)]], ids=["one", "none", "wrong"])
def test_the_board_after_a_play_counts_whatever_its_hops_say(steps):
    after = START.after(Step(24, 13))
    match = read(
        xg.game_start(MONEY), xg.move(MONEY, 0, (6, 5), steps, after), xg.game_end((1, 0), 0, 1)
    )
    assert (match.events[2].state.position, len(match.events[2].steps)) == (after, 2)
    assert match.warnings == []


def test_an_illegal_play_is_kept_and_named_by_its_game():
    played = xg.move(MONEY, 0, (6, 1), FIVE_POINT, AFTER.position)
    match = read(xg.game_start(MONEY), played, xg.game_end((1, 0), 0, 1))
    assert (match.events[2].illegal, match.events[2].state.position) == (True, AFTER.position)
    assert match.warnings[0].details == {"text": "61: 8/5 6/5", "game": 1}
    assert "1" in describe(match.warnings[0]).partition(":")[0]


@pytest.mark.parametrize("dice", [(0, 0), (5, 3)])
def test_a_roll_and_then_a_resignation_moves_nothing(dice):
    match = read(
        *OPENING, xg.cube_turn(AFTER, 1), xg.move(AFTER, 1, dice), xg.game_end((2, 0), 0, 2)
    )
    assert (match.state.position, match.score, match.warnings) == (AFTER.position, [2, 0], [])
    assert match.state.game_result.ending is GameEnding.RESIGNED


@pytest.mark.parametrize(
    ("answers", "cube"),
    [((1, -1, -1), 2), ((2, 1, -1), 4), ((2, 2, 1), 8), ((2, 0, -1), 2), ((-1, -1, -1), 1)],
)
def test_beavers_raccoons_and_a_double_with_no_answer(answers, cube):
    match = read(*OPENING, xg.cube_turn(AFTER, 1, 1, answers), xg.game_end((cube, 0), 0, cube))
    assert (match.state.cube.value, match.warnings) == (cube, [])


def test_the_score_is_trusted_over_the_points():
    match = read(*OPENING, xg.game_end((7, 0), 0, 2008), length=7)
    assert (match.state.score, match.state.result.winner, match.warnings) == ((7, 0), 0, [])


def test_automatic_doubles_and_the_jacoby_rule():
    start = xg.game_start(MONEY, (64, "i", 1))
    header = xg.header(0, ("A", "B"), (101, "B", 1))
    match = read_any(xg.pack([header, start, OPENING[1], xg.game_end((2, 0), 0, 2)]))
    assert (match.state.cube, match.state.jacoby, match.warnings) == (Cube(2), True, [])
    assert match.events[1].kind is Kind.OPENING


def test_a_game_from_a_set_up_position_survives_both_exports():
    state = read_id(XGID).state
    steps = [Step(1, 0), Step(1, 0), Step(3, 2), Step(3, 2)]
    after = state.position.flipped().after_all(steps).flipped()
    records = (
        xg.game_start(state),
        xg.move(state, 1, (1, 1), steps, after),
        xg.game_end((0, 4), 1, 2),
    )
    match = read(*records, length=7)
    assert (match.events[0].state.position, match.state.cube) == (state.position, state.cube)
    assert [event.kind for event in match.events[1:3]] == [Kind.ROLL, Kind.PLAY]
    assert not any(event.illegal for event in match.events)
    assert read_match(write_match(match.names, match.events)).events == match.events
    assert read_any(write_sgf(match.names, match.events)).events == match.events


def test_an_unfinished_game_may_be_followed_by_another():
    match = read(*OPENING, *OPENING, xg.game_end((1, 0), 0, 1))
    assert [warning.problem for warning in match.warnings] == [Problem.NO_RESULT]
    assert (match.state.game, match.score) == (2, [1, 0])


def test_a_position_file_gives_its_last_record():
    state = read_id(XGID).state
    cube = [xg.game_start(state), xg.cube_turn(state, 1)]
    assert write_xgid(read(*cube, xg.move(state, 1, (1, 1)), length=7).setup) == XGID
    assert write_xgid(read(*cube, length=7).setup) == XGID.replace(":11:", ":00:")


WHOLE = xg.pack([xg.header(0), *OPENING, *OPENING])


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"RGMH", Problem.DAMAGED),
        (WHOLE[:-40], Problem.DAMAGED),
        (WHOLE[:8240] + b"x" + WHOLE[8241:], Problem.DAMAGED),
        (xg.pack(OPENING), Problem.DAMAGED),
        (xg.pack([bytes(5_000_000)], claimed_size=2560), Problem.DAMAGED),
        (xg.pack(OPENING, claimed_size=2**30), Problem.TOO_LONG),
        (xg.pack([xg.header(0), *OPENING * 201]), Problem.TOO_LONG),
        (xg.pack([xg.header(5)]), Problem.NO_MOVES),
        (xg.pack([xg.header(5, ("A", "B"), (96, "i", 1)), *OPENING]), Problem.NOT_STANDARD),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(data, problem):
    with pytest.raises(FormatError) as refusal:
        read_any(data, max_games=200)
    assert refusal.value.finding.problem is problem

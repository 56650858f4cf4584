from datetime import date

import pytest

from games.formats.files import read_any
from games.formats.ids import write_gnubg_id
from games.formats.mat import MAX_BYTES, read_match
from games.formats.problems import FormatError, Problem
from games.formats.sgf import write_sgf
from games.rules.events import Kind
from games.rules.position import side
from games.rules.state import Cube
from tests.formats.matches import as_a_file_holds, one_game, random_match

GAME = (
    "(;FF[4]GM[6]CA[UTF-8]MI[length:0][game:0][ws:0][bs:0]PW[Iñaki]PB[Peña \\[ES\\]]DT[2024-05-01]"
    "RU[Jacoby]RE[B+4]\n;W[31hefe]\n;B[42qusu]\n;W[double]\n;B[double]\n;W[take]\n;W[61mghg]"
    "\n;B[double]\n;W[drop])\n"
)
POSITION = (
    "(;GM[6]MI[length:7][game:0][ws:4][bs:1]PW[Ada]PB[Bo]RU[Crawford]"
    ";PL[B]AE[a:y]AW[b][c][c][y]AB[w][w][e];CV[2];CP[w];PL[B]DI[41]{})"
)


def test_a_money_game_with_a_beaver():
    match = read_any(GAME)
    assert (match.names, match.played_on) == (("Iñaki", "Peña [ES]"), date(2024, 5, 1))
    assert (match.length, match.score, match.warnings) == (0, [0, 4], [])
    assert (match.state.cube, match.state.jacoby) == (Cube(4, 1), True)
    assert [event.steps for event in match.events if event.kind is Kind.PLAY] == [
        *(((8, 5), (6, 5)), ((8, 4), (6, 4)), ((13, 7), (8, 7)))
    ]
    assert read_any(write_sgf(match.names, match.events, match.played_on)) == match


WAYS = {
    "cp1252": GAME.encode("cp1252"),
    "utf-16": GAME.encode("utf-16"),
    "a mark": GAME.encode("utf-8-sig"),
    "CRLF": GAME.replace("\n", "\r\n"),
    "spaced": GAME.replace(";", "\n; ").replace("W[", "W [").replace("][", "] ["),
    "mail": f"Subject: a match (good)\n\n{GAME}\n-- \nAda",
    "comments": GAME.replace(";B[42", ";C[(;B[66\\]) \\\\]B[42"),
    "variations": GAME.replace(";B[42", "(;B[42").replace("drop])", "drop])(;B[66])(;B[55]))"),
    "analysis": GAME.replace("hefe]", "hefe]A" + "[hefe E ver 3 0.49]" * (MAX_BYTES // 10)),
    "no match information": GAME.replace("MI[length:0][game:0][ws:0][bs:0]", ""),
    "dice set first": GAME.replace(";B[42", ";PL[B]DI[42];B[42"),
}


@pytest.mark.parametrize("way", WAYS)
def test_it_is_the_same_match(way):
    assert read_any(WAYS[way]) == read_any(GAME)


@pytest.mark.parametrize("seed", range(8))
def test_a_match_comes_back_from_its_file(seed):
    events = random_match(seed, (1, 3, 5, 7)[seed % 4])
    match = read_any(write_sgf(["a]b\\", "c:d\n(;"], events).encode())
    assert (match.names, match.warnings) == (("a]b\\", "c:d (;"), [])
    assert as_a_file_holds(match.events) == as_a_file_holds(events)
    assert match.state.result == events[-1].state.result


def test_an_illegal_play_comes_back_as_the_board_that_it_left():
    match = read_match(one_game("1) 31: 24/14     42: 8/4 6/4", "     Wins 1 point"))
    back = read_any(write_sgf(match.names, match.events))
    assert [(each.state, each.illegal) for each in back.events] == [
        (each.state, each.illegal) for each in match.events
    ]


def test_a_cube_that_is_changed_by_hand_is_kept_with_a_warning():
    match = read_any(GAME.replace(";W[61", ";CV[2];W[61").replace("B+4", "B+2"))
    assert match.state.cube == Cube(2, 1)
    assert [warning.problem for warning in match.warnings] == [Problem.BOARD_CHANGED]


@pytest.mark.parametrize("played", ["", ";B[41eiij]"])
def test_a_position_has_black_at_the_bottom(played):
    position = read_any(POSITION.format(played))
    state = position.setup.state
    assert (position.names, position.score) == (("Ada", "Bo"), (4, 1))
    assert state.position == (side({2: 2, 20: 1}), side({2: 1, 3: 2, 25: 1}))
    assert write_gnubg_id(position.setup).endswith(":QQnmAEAACAAE")


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("(;GM[1]SZ[19];B[pd])", Problem.NOT_STANDARD),
        (GAME.replace("Jacoby", "Nackgammon"), Problem.OTHER_VARIATION),
        (GAME[:-20], Problem.DAMAGED),
        (GAME + "(;F", Problem.DAMAGED),
        (GAME.replace("length:0", "length:x"), Problem.DAMAGED),
        (GAME.replace("31hefe", "71hefe"), Problem.UNREADABLE),
        (GAME.replace(";W[take]", ";CV[3]"), Problem.UNREADABLE),
        (GAME.replace(";W[double]\n;B[double]", ""), Problem.NO_DOUBLE),
        (GAME * 2, Problem.SEVERAL_MATCHES),
        ("(;GM[6]PW[Ada])", Problem.NO_MOVES),
        ("(;GM[6]" + "(;" * 300_000, Problem.TOO_LONG),
        (POSITION.format("").replace("[e]", "[b]"), Problem.IMPOSSIBLE_CHECKERS),
    ],
    ids=range(12),
)
def test_a_refusal_names_its_cause(text, problem):
    with pytest.raises(FormatError) as refusal:
        read_any(text)
    assert refusal.value.finding.problem is problem

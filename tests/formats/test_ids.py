from dataclasses import replace
from urllib.parse import quote

import pytest

from games.formats.gnubg_id import read_position_id, write_position_id
from games.formats.ids import Setup, read_id, write_gnubg_id, write_xgid
from games.formats.pasted import read_match_or_id
from games.formats.problems import FormatError, Problem
from games.rules.position import START, pips
from games.rules.state import Cube, Phase
from tests.programs import ROOT

VECTORS = [line.split("\t") for line in (ROOT / "tests/vectors/ids.tsv").read_text().splitlines()]
BOARD = "-b----E-C---eE---c-e----B-"


@pytest.mark.parametrize(("xgid", "gnubg", "counts"), VECTORS)
def test_both_ids_agree_with_gnu_backgammon(xgid, gnubg, counts):
    setup = read_id(xgid)
    assert write_xgid(setup) == xgid
    assert write_gnubg_id(setup) == gnubg
    assert read_id(gnubg).state == setup.state
    assert write_gnubg_id(read_id(gnubg)) == gnubg
    on_roll_first = setup.state.position.seen_by(setup.on_roll)
    assert "/".join(str(pips(side)) for side in on_roll_first) == counts


def test_an_offered_double_stays_the_doublers_turn():
    state = read_id(f"{BOARD}:1:-1:-1:D:0:2:0:7:10").state
    assert (state.phase, state.turn, state.awaited) == (Phase.DOUBLED, 1, 0)
    assert state.cube == Cube(2, 1)
    assert read_id(write_gnubg_id(Setup(state))).state == state
    assert write_xgid(Setup(state)) == f"XGID={BOARD}:1:-1:-1:D:0:2:0:7:10"


@pytest.mark.parametrize(
    "pasted",
    [
        f"{BOARD}:0:0:1:00:0:0:0:0:10",
        f"  XGID={BOARD}:0:0:1:00:0:0:0:0:10\n\nX:Player 1   O:Player 2\n",
        "4HPwATDgc/ABMA",
        "GNUBGID 4HPwATDgc/ABMA:cAkAAAAAAAAA",
        "4HPwATDgc/ABMA cAkAAAAAAAAE",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n      Match ID   : cAkAAAAAAAAE\n +13-14",
    ],
)
def test_ids_are_found_as_people_paste_them(pasted):
    state = read_id(pasted).state
    assert (state.position, state.turn, state.length, state.dice) == (START, 0, 0, None)


OPENING = f"XGID={BOARD}:0:0:1:31:0:0:0:7:10"
WHITE_AND_BLACK = "11ccccchhhjjjjj:66666888dddddoo"


@pytest.mark.parametrize(
    ("pasted", "xgid"),
    [
        (f"{OPENING}: what would you play?", OPENING),
        ("A long story. " * 1000 + f"(see _{OPENING}_)", OPENING),
        (f"https://example.org/?id={quote(OPENING)}&from=1", OPENING),
        (OPENING.replace("---", "—").replace("--", "–"), OPENING),
        (f"Game 1\n{OPENING}", OPENING),
        (f"{BOARD}:0:0:0:00:0:0:0:5:10", f"XGID={BOARD}:0:0:1:00:0:0:0:5:10"),
        (f"{BOARD}:0:0:1:00:0:0:1:0:10", f"XGID={BOARD}:0:0:1:00:0:0:1:0:10"),
        ("Position ID: 4HPwATDgc/ABMA", f"XGID={BOARD}:0:0:1:00:0:0:0:0:10"),
        (" Position-ID: 4HPwATDgc/ABMA    Match-ID: cInlAAAAAAAE", OPENING),
        ("Match ID: cInlAAAAAAAE\nPosition ID: 4HPwATDgc/ABMA", OPENING),
        ("cInlAAAAAAAE:4HPwATDgc/ABMA", OPENING),
        ("ID de partida «cInlAAAAAAAE», ID de posición «4HPwATDgc/ABMA»", OPENING),
        ("Congratulating him for INDEPENDENCE: 4HPwATDgc/ABMA cInlAAAAAAAE.", OPENING),
        ("https://example.org/4HPwATDgc/ABMA:cInlAAAAAAAE", OPENING),
        (f"OGID={WHITE_AND_BLACK}:N0N:13:W:R:0:0:7:0.", OPENING),
        (
            "11ccccchhjjjjkk:66666888dddddoo:W1N:52:W:R:1:2:5:3",
            "XGID=-b----E-C---eE---b-db---B-:1:-1:1:52:2:1:0:5:10",
        ),
        (f"{WHITE_AND_BLACK}:N0N:46:B:IB:0:0:3", f"XGID={BOARD}:0:0:-1:64:0:0:0:3:10"),
        (f"{WHITE_AND_BLACK}:N0N::W:IW:0:0:1:0", f"XGID={BOARD}:0:0:-1:00:0:0:0:1:10"),
        (f"{WHITE_AND_BLACK}:N0O::W:D:0:0:5", f"XGID={BOARD}:0:0:-1:D:0:0:0:5:10"),
        (f"{WHITE_AND_BLACK}:D0N::W:C:4:1:5C", f"XGID={BOARD}:0:0:1:00:1:4:1:5:10"),
        ("01:op:N0N::W", "XGID=aa----------------------AA:0:0:1:00:0:0:0:0:10"),
    ],
)
def test_an_id_is_found_wherever_it_stands_and_however_it_is_labelled(pasted, xgid):
    assert write_xgid(read_match_or_id(pasted, 200)) == xgid


def test_the_higher_die_is_written_first():
    state = replace(read_id("4HPwATDgc/ABMA").state, phase=Phase.MOVE, dice=(1, 3))
    assert ":31:" in write_xgid(Setup(state))
    assert read_id(write_gnubg_id(Setup(state))).state.dice == (3, 1)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", Problem.NOT_AN_ID),
        ("hello there", Problem.NOT_AN_ID),
        (f"{BOARD}:0:0:1:00:0:0", Problem.NOT_AN_ID),
        (f"-{BOARD}:0:0:1:00:0:0:0:0:10", Problem.NOT_AN_ID),
        ("4HPwATDgc/ABMA:cAkAAAA", Problem.NOT_AN_ID),
        (f"{BOARD.replace('B', 'C')}:0:0:1:00:0:0:0:0:10", Problem.IMPOSSIBLE_CHECKERS),
        ("A-----A------------a------:0:0:1:00:0:0:0:0:10", Problem.IMPOSSIBLE_CHECKERS),
        ("Position ID: 4HPwATDgc/ABMA Match ID: cAkAAAA", Problem.NOT_AN_ID),
        ("congratulating", Problem.NOT_AN_ID),
        (f"{WHITE_AND_BLACK}:N0N:13:W:R:0:0", Problem.NOT_AN_ID),
        (f"{WHITE_AND_BLACK}:N0P::W:G:0:0:5", Problem.NOTHING_TO_PLAY),
        ("123:mno:N0N::W:R:0:0:5:0:3", Problem.NOT_STANDARD),
        ("1p:mno:N0N::W", Problem.IMPOSSIBLE_CHECKERS),
        ("/////////////w", Problem.IMPOSSIBLE_CHECKERS),
        (f"{BOARD}:0:0:1:70:0:0:0:0:10", Problem.IMPOSSIBLE_SITUATION),
        (f"{BOARD}:99:0:1:00:0:0:0:0:10", Problem.IMPOSSIBLE_SITUATION),
        (f"{BOARD}:0:0:1:00:7:0:0:7:10", Problem.IMPOSSIBLE_SITUATION),
        ("-------------------a------:0:0:1:00:0:0:0:0:10", Problem.NOTHING_TO_PLAY),
    ],
)
def test_bad_ids_name_their_fault(text, problem):
    with pytest.raises(FormatError) as refusal:
        read_id(text)
    assert refusal.value.finding.problem is problem


def test_the_starting_position_id():
    assert write_position_id(START) == "4HPwATDgc/ABMA"
    assert read_position_id("4HPwATDgc/ABMA") == START

import csv

import pytest

from games.file_wording import PROBLEMS, describe
from games.formats.mat import read_match, write_match
from games.formats.notation import write_play
from games.formats.problems import FormatError, Problem
from games.rules.events import Kind
from games.rules.position import BAR, START, Position, side
from games.rules.state import Cube, GameEnding, MatchEnding
from tests.formats.matches import SAMPLE, as_a_file_holds, one_game
from tests.programs import ROOT

PUBLIC = ROOT.parent / "shared/matches"
OPENING = "  1) 31: 8/5 6/5                 42: 8/4 6/4"
# After it Bo has one checker on his 4 point and Ada two on her 1 point, and Bo is on roll.
ENDING = "  1) 31: Illegal play (5;0;1;0;0;Bo;Ada;0;0;0;1;0;0;0;0;0;1" + ";0" * 19 + ";-2;0;0;0;)"


def of_kind(match, kind):
    return [event for event in match.events if event.kind is kind]


def warnings(match):
    """Apart from the one that every fragment has."""
    return [(w.line, w.problem) for w in match.warnings if w.problem is not Problem.UNFINISHED]


def test_the_sample():
    match = read_match(SAMPLE)
    assert (match.names, match.length, match.score) == (("Iñaki", "Bo Li"), 5, [5, 4])
    assert match.warnings == []
    assert [event.kind for event in match.events[:8]] == [
        *("game_start", "opening", "play", "roll", "play", "double", "drop", "game_end")
    ]
    assert match.events[1].dice == (2, 4)
    starts = of_kind(match, Kind.GAME_START)
    assert [start.state.crawford for start in starts] == [False, False, False, True, False]
    assert [tuple(end.state.game_result) for end in of_kind(match, Kind.GAME_END)] == [
        (1, 1, 1, "dropped"),
        (1, 2, 1, "resigned"),
        (1, 1, 1, "resigned"),
        (0, 2, 2, "resigned"),
        (0, 4, 2, "resigned"),
    ]
    assert match.state.result == (0, MatchEnding.PLAYED)


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public match files are not here")
def test_public_files_give_their_length_and_score():
    with (PUBLIC / "expected.tsv").open() as table:
        expected = list(csv.DictReader(table, delimiter="\t"))
    read = {row["file"]: read_match((PUBLIC / row["file"]).read_bytes()) for row in expected}
    assert {name: f"{m.length} {m.score[0]}-{m.score[1]}" for name, m in read.items()} == {
        row["file"]: f"{row['length']} {row['score']}" for row in expected
    }
    one, other = ([e.state.position for e in read[f].events] for f in ("xg-06.mat", "xg-16.mat"))
    assert one == other


@pytest.mark.parametrize(
    "play",
    ["24/20*/14*", "24/20 20/14", "20/14* 24/20*", "24/20*, 20/14*", "24/20* 20/14*?!"],
)
def test_ways_to_write_a_play(play):
    match = read_match(one_game(f"  1) 21: 13/11 6/5               46: {play}"))
    assert warnings(match) == []
    assert match.state.position.mine[BAR] == 2


def test_a_hop_over_both_dice_hits_nothing_unless_it_must():
    clear = read_match(one_game("  1) 21: 13/11 6/5               64: 24/14"))
    assert clear.state.position.mine[BAR] == 1
    blocked = read_match(one_game("  1) 21: 13/11 6/5               54: 24/15"))
    assert (blocked.state.position.mine[BAR], warnings(blocked)) == (1, [])
    steps = of_kind(blocked, Kind.PLAY)[1].steps
    assert write_play(blocked.events[-3].state.position.flipped(), steps) == "24/20*/15"


def test_an_omitted_forced_play_is_made_and_the_board_gives_the_result():
    match = read_match(one_game(f"{ENDING} 65:"))
    assert match.events[2].state.position == Position(side({1: 2}), side({4: 1}))
    assert match.state.game_result == (1, 1, 1, GameEnding.BORNE_OFF)


@pytest.mark.parametrize(
    ("play", "problem"),
    [
        ("52: 13/8 6/8", Problem.ILLEGAL_PLAY),
        ("52: 24/19 13/11", Problem.ILLEGAL_PLAY),
        ("52: 13/8", Problem.ILLEGAL_PLAY),
        ("52: Cannot Move", Problem.ILLEGAL_PLAY),
        ("52: 13/8 10/8", Problem.NO_CHECKER),
        ("52:", Problem.NO_PLAY),
    ],
)
def test_an_illegal_play_is_kept_and_flagged_and_the_game_goes_on(play, problem):
    text = one_game(OPENING, f"  2) {play:28}61: 13/7 8/7", "      Wins 1 point")
    match = read_match(text)
    assert warnings(match) == [(5, problem)]
    assert [event.illegal for event in of_kind(match, Kind.PLAY)] == [False, False, True, False]
    assert match.score == [1, 0]
    again = read_match(write_match(match.names, match.events))
    assert as_a_file_holds(again.events) == as_a_file_holds(match.events)


def test_a_whole_position_survives_export():
    match = read_match(one_game(f"{ENDING} 21: 4/1"))
    again = read_match(write_match(match.names, match.events))
    assert again.state.position == match.state.position == Position(side({1: 2}), side({1: 1}))


@pytest.mark.parametrize(
    ("ending", "score"),
    [
        (["      Wins 1 point"], [1, 0]),
        (["  2)                              Wins 2 point"], [0, 2]),
        (["  2) 65:                          Wins 3 points"], [0, 3]),
        (["  2) 00: ????                     Wins 1 point"], [0, 1]),
        (["  2)  Losses 2 point"], [0, 2]),
        (["  2)  Concedes                    Wins 1 point"], [0, 1]),
        (["  2) 65: 24/13   2)  Losses 1 point        Wins 1 point"], [0, 1]),
        (["  2)  Wins 2008 point"], [5, 0]),
        (["  2)  Wins 1 point", "      Wins 1 points"], [1, 0]),
        (["  2)  Doubles => 2                Drops"], [1, 0]),
        (["  2) 31: 8/5 6/5                  Resigns", "  3)", "  4)  Wins 1 point"], [1, 0]),
    ],
)
def test_ways_to_end_a_game(ending, score):
    match = read_match(one_game(OPENING, *ending))
    assert (match.score, warnings(match)) == (score, [])


def test_the_winners_play_repeated_by_the_loser_is_left_out():
    match = read_match(one_game(OPENING, "  2) 65: 24/13                   21: 4/1"))
    echoed = read_match(
        one_game(
            OPENING,
            "  2) 65: 24/13                   21: 4/1",
            "  3) 21: 4/1                      Wins 1 point",
        )
    )
    assert echoed.state.position == match.state.position
    assert warnings(echoed) == [(6, Problem.AFTER_THE_GAME)]


def test_beavers_in_a_money_session():
    rows = ["  2)  Doubles => 2                Beavers => 4", "  3)  Raccoons => 8", "      Wins 8"]
    match = read_match(one_game(OPENING, *rows, length=0))
    assert (match.state.cube, match.score, match.warnings) == (Cube(8, 1), [8, 0], [])


@pytest.mark.parametrize(
    ("old", "new", "found", "score"),
    [
        ("Iñaki : 2", "Iñaki : 0", [(33, Problem.SCORE_DIFFERS)], [4, 4]),
        ("  2) 42: 8/4 6/4", "  2)  Doubles => 2   Takes", [(29, Problem.ILLEGAL_DOUBLE)], [5, 4]),
        ("Wins 4 points and", "Wins 1 points and", [(36, Problem.ODD_RESULT)], [3, 4]),
        ("  3)  Drops", "  4)  Drops", [(11, Problem.ROW_NUMBER)], [5, 4]),
        ("65: 24/13", "66: 24/12", [(23, Problem.OPENING_DOUBLETS), (23, "illegal_play")], [5, 4]),
        ("      Wins 2 points\n\n Game 5", "\n Game 5", [], [5, 4]),
        ("the match\n", "the match\nGame 6\nIñaki : 6  Bo Li : 4\n1) 31: 8/4", None, [5, 4]),
    ],
)
def test_oddities_are_reported_with_their_line(old, new, found, score):
    assert old in SAMPLE
    match = read_match(SAMPLE.replace(old, new))
    assert warnings(match) == ([(38, Problem.AFTER_THE_MATCH)] if found is None else found)
    assert match.score == score
    assert all(describe(warning) for warning in match.warnings)


def test_a_file_cut_short_says_so():
    match = read_match(SAMPLE.partition("  2) 42")[0])
    assert [(w.line, w.problem) for w in match.warnings] == [(28, Problem.UNFINISHED)]
    assert (match.score, match.state.result) == ([0, 4], (None, MatchEnding.STOPPED))


def test_players_may_change_columns():
    second = [" Game 2", " Bo : 0                          Ada : 1", OPENING, "      Wins 2 points"]
    match = read_match(one_game(OPENING, "      Wins 1 point", *second))
    assert (match.score, warnings(match)) == ([1, 2], [])


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("ada,1650 : 0                    bo,1712.5 : 0", ("ada", "bo")),
        ("Ada: 0 Bo: 0", ("Ada", "Bo")),
        ("O'Neil, J. (2) : 0              a:b 7 : 0", ("O'Neil, J. (2)", "a:b 7")),
        ("#1 fan : 0                      Game 1 : 0", ("#1 fan", "Game 1")),
    ],
)
def test_names(line, names):
    assert read_match(f"3 point match\nGame 1\n {line}\n{OPENING}").names == names


@pytest.mark.parametrize(
    ("text", "problem", "line"),
    [
        (b"", Problem.EMPTY, None),
        (b"\x89PNG\r\n\x1a\n\x00\x00", Problem.NOT_A_MATCH, None),
        (b" " * (2 * 1024 * 1024 + 1), Problem.TOO_LARGE, None),
        ('; [Variation "Nackgammon"]\n' + SAMPLE, Problem.OTHER_VARIATION, 1),
        (SAMPLE.replace(" 5 point match", ""), Problem.NO_LENGTH, 7),
        (SAMPLE.replace(" Game 2", ""), Problem.NO_GAME_LINE, 15),
        (SAMPLE.replace(" Game 1", ""), Problem.NO_GAME_LINE, 9),
        (SAMPLE + SAMPLE, Problem.SEVERAL_MATCHES, 43),
        (f"5 point match\nGame 1\n{OPENING}", Problem.NO_PLAYERS, 2),
        (one_game(OPENING + OPENING[4:]), Problem.UNREADABLE, 4),
        (one_game(OPENING) + "\n" * 150_000, Problem.TOO_LONG, None),
        (
            one_game(*(f"1) 21: 8/1  21: 8/2\nGame {game}" for game in range(2, 200))),
            Problem.TOO_MANY_FAULTS,
            203,
        ),
        (one_game(), Problem.NO_MOVES, 3),
        (one_game(OPENING, score="5   Bo : 0"), Problem.STARTS_WON, 3),
        (SAMPLE.replace("61: 13/7", "71: 13/7"), Problem.UNREADABLE, 10),
        (SAMPLE.replace("61: 13/7", "61: 31/7"), Problem.UNREADABLE, 10),
        (SAMPLE.replace("13/7 8/7", "13/7\n8/7"), Problem.UNREADABLE, 11),
        (SAMPLE.replace("=> 2", "=> 3"), Problem.UNREADABLE, 10),
        (SAMPLE.replace("Drops    ", "31: 8/4"), Problem.NO_ANSWER, 11),
        (SAMPLE.replace("Doubles => 2", "65: 24/13"), Problem.NO_DOUBLE, 11),
        (one_game(OPENING, "Wins 1 point"), Problem.UNKNOWN_COLUMN, 5),
        (one_game(OPENING, "\tWins 1 point"), Problem.UNKNOWN_COLUMN, 5),
        (
            one_game("1) 21: 13/11 6/5  31: 8/5 6/5", "2) 65: 13/7 13/8  64: 24/14"),
            Problem.AMBIGUOUS_PLAY,
            5,
        ),
        (
            one_game(*(f"{row}) 21: 20/17        21: 19/16" for row in range(1, 9))),
            Problem.LOST_THE_BOARD,
            4,
        ),
    ],
    ids=lambda value: value if isinstance(value, Problem) else "",
)
def test_refusals_name_the_line_and_the_cause(text, problem, line):
    with pytest.raises(FormatError) as refusal:
        read_match(text)
    assert (refusal.value.finding.problem, refusal.value.finding.line) == (problem, line)
    assert describe(refusal.value.finding)


def test_every_problem_has_a_sentence():
    assert set(PROBLEMS) == set(Problem)


def test_a_game_without_moves_can_be_a_forfeit():
    match = read_match(one_game("  1)  Losses 5 point              Wins 5 point and the match"))
    assert match.state.position == START
    assert match.state.game_result == (1, 5, 1, GameEnding.FORFEIT)


def test_a_player_who_wants_to_resign_does_so():
    rows = ["1) 31: 8/5 6/5      42: 8/4 6/4", "2) 61: 13/7 8/7     wants to resign"]
    match = read_match(one_game(*rows, "3)  Wins 1 point", length=1))
    assert (match.score, match.warnings) == ([1, 0], [])


def test_the_jacoby_rule_is_kept_for_money_play_only():
    for length, jacoby in ((0, True), (5, False)):
        match = read_match(
            '; [Jacoby "On"]\n' + one_game("1) 31: 8/5 6/5    42: 8/4 6/4", length=length)
        )
        assert read_match(write_match(match.names, match.events)).state.jacoby is jacoby

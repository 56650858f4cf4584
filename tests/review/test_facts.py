"""Each fact, on a position where it can be counted by hand."""

from dataclasses import replace
from functools import partial

import pytest
from django.utils import translation

from games.engine.analysis import analyse
from games.engine.validation import Flaw
from games.facts.board import prime, shots
from games.facts.cube import explain_cube
from games.facts.plays import explain_play, merits
from games.facts.reasons import Fact, Reason
from games.review_wording import FACTS, FLAWS, sentence
from games.rules.position import Position, side
from games.rules.state import Phase
from tests.browser.staging import state as staged

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
state = partial(staged, length=0)


def play(notation, win_gammon=0.1, lose_gammon=0.1, lose_backgammon=0):
    steps = [[int(point) for point in step.split("/")] for step in notation.split()]
    chances = {"win_gammon": win_gammon, "win_backgammon": 0, "lose_gammon": lose_gammon}
    return {"steps": steps, "chances": chances | {"lose_backgammon": lose_backgammon}}


def in_words(reasons):
    with translation.override("en"):
        return [sentence(reason) for reason in reasons]


# The table that every backgammon book prints: one shooter, an open board.
@pytest.mark.parametrize(
    ("distance", "rolls"),
    [
        *enumerate((11, 12, 14, 15, 15, 17, 6, 6, 5, 3, 2, 3), 1),
        *((13, 0), (15, 1), (16, 1), (18, 1), (20, 1)),
    ],
)
def test_shots_by_distance(distance, rolls):
    assert shots(Position(side({1 + distance: 1}), side({24: 1}))) == rolls


@pytest.mark.parametrize(
    ("mine", "theirs", "rolls"),
    [
        # Seven away, with 6-1 blocked both ways: 5-2 and 4-3 remain.
        ({8: 1, 7: 2, 2: 2}, {24: 1}, 4),
        # Two on the bar: only a 3, or 1-1, which enters both and has two moves left.
        ({3: 1}, {25: 2}, 12),
        # A blot that every opposing checker has passed.
        ({3: 1, 20: 2}, {10: 2}, 0),
        # A closed board keeps the shooter on the bar.
        ({8: 1, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}, {25: 1, 20: 1}, 0),
    ],
)
def test_shots_follow_the_rules(mine, theirs, rolls):
    assert shots(Position(side(mine), side(theirs))) == rolls


def test_a_prime_counts_only_in_front_of_the_opponent():
    wall = side({8: 2, 7: 2, 6: 2, 5: 2, 3: 2})
    assert [prime(Position(wall, side({point: 1}))) for point in (24, 19, 10)] == [4, 2, 0]


@pytest.mark.parametrize(
    ("mine", "theirs", "played", "best", "said"),
    [
        (OPENING, OPENING, "24/23 24/21", "8/5 6/5", "The best play makes the 5 point."),
        (
            OPENING,
            OPENING,
            "13/9 13/9 13/9 13/9",
            "24/20 24/20 13/9 13/9",
            "The best play makes an anchor, a safe place in the opponent's home, on the 20 point.",
        ),
        (
            {13: 3, 6: 4},
            {15: 1, 24: 2},
            "13/11 6/5",
            "13/10",
            "The best play hits the blot on the 10 point.",
        ),
        (
            {13: 3, 6: 4},
            {15: 1, 13: 1},
            "13/10 6/5",
            "13/10 13/12",
            "The best play hits 2 checkers; this one hits 1.",
        ),
        (
            {8: 2, 6: 4},
            {24: 1},
            "8/6 8/7",
            "6/4 6/5",
            "This play gives up the 8 point, which the best play keeps.",
        ),
        (
            {20: 2, 13: 4},
            {24: 2, 13: 2},
            "20/14 20/15",
            "13/7 13/8",
            "This play gives up the anchor on the 20 point, which the best play keeps.",
        ),
        (
            {13: 3, 10: 3, 8: 2, 6: 2, 5: 2},
            {24: 2},
            "13/10 10/4",
            "13/7 10/7",
            "The best play blocks 4 points in a row; this one blocks only 2.",
        ),
        (
            {9: 3, 6: 4},
            {24: 1},
            "9/7",
            "9/6",
            "After this play the opponent can hit with 17 of the 36 rolls; "
            "after the best play, with none.",
        ),
        (
            {13: 1, 10: 1},
            {24: 1},
            "10/7 13/12",
            "13/9",
            "After this play the opponent can hit with 17 of the 36 rolls; "
            "after the best play, with 11.",
        ),
        (
            {14: 2, 6: 2},
            {13: 2, 6: 5},
            "6/3 6/3 3/0 3/0",
            "14/8 14/8",
            "The best play gets past the opponent with a lead in the race: "
            "28 pips to go against 56.",
        ),
        (
            {14: 2, 8: 5},
            {13: 2, 1: 2},
            "14/8 14/9",
            "8/2 8/3",
            "This play gives up every chance to hit while behind in the race: "
            "57 pips to go against 28.",
        ),
        (
            {6: 2, 2: 2, 1: 2},
            {6: 5},
            "6/4 6/5",
            "2/0 1/0",
            "The best play brings the checkers borne off to 11; this one, to 9.",
        ),
        (
            {8: 2, 7: 1, 6: 12},
            {6: 5},
            "6/4 6/5",
            "8/6 7/6",
            "The best play brings the checkers at home to 14; this one, to 12.",
        ),
    ],
)
@pytest.mark.parametrize("seat", [0, 1])
def test_the_first_thing_said_of_a_play(mine, theirs, played, best, said, seat):
    position = Position(side(mine), side(theirs)).seen_by(seat)
    reasons = explain_play(state(position=position, turn=seat), play(played), play(best))
    assert in_words(reasons)[0] == said


def test_nothing_is_said_where_no_fact_tells_the_plays_apart():
    assert explain_play(state({6: 5, 5: 5}, {6: 5}), play("6/4 6/5"), play("5/3 5/4")) == []


def test_a_hint_says_what_the_play_does():
    assert merits(state(), play("8/5 6/5")) == [Reason(Fact.MAKES_POINT, {"point": 5})]
    assert merits(state(), play("24/18 18/13")) == []


@pytest.mark.parametrize(
    ("length", "score", "facts"),
    [
        (0, (0, 0), [Fact.RISKS_GAMMON, Fact.WINS_FEWER_GAMMONS]),
        (5, (0, 4), [Fact.WINS_FEWER_GAMMONS]),
        (5, (4, 0), [Fact.RISKS_GAMMON]),
        (1, (0, 0), []),
    ],
)
def test_gammons_are_named_only_where_the_score_counts_them(length, score, facts):
    played, best = play("13/8", 0.05, 0.3), play("13/8", 0.2, 0.1)
    reasons = explain_play(state(length=length, score=score), played, best)
    assert [reason.fact for reason in reasons] == facts
    worded = {
        Fact.RISKS_GAMMON: "losing a gammon is 30% after this play, and 10% after the best",
        Fact.WINS_FEWER_GAMMONS: "winning a gammon is 5% after this play, and 20% after the best",
    }
    assert all(worded[fact] in said for fact, said in zip(facts, in_words(reasons), strict=True))


@pytest.mark.parametrize(
    ("terms", "is_said"),
    [({}, True), ({"length": 3}, True), ({"length": 2}, False), ({"jacoby": True}, False)],
)
def test_a_backgammon_is_named_where_it_costs_more_than_a_gammon(terms, is_said):
    reasons = explain_play(state(**terms), play("13/8", 0, 1, 0.14), play("13/8", 0, 1))
    said = "The risk of losing a backgammon is 14% after this play, and 0% after the best."
    assert in_words(reasons) == [said] * is_said


def test_one_pip_is_singular():
    said = in_words([Reason(Fact.RACE, {"on_roll": 1, "waiting": 7})])
    assert said == ["It is a pure race: the player on roll has 1 pip to go, and the other 7."]


def cube_reasons(decision):
    return explain_cube(decision, analyse(decision)["cube"])


# Checkers on the 5 and 2 points come off with 19 rolls.
LAST_ROLL = state({5: 1, 2: 1}, {1: 1})
CLOSED_OUT = state({6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}, {25: 3, 13: 5, 8: 3, 6: 4})


def test_a_last_roll_double_and_its_take():
    assert in_words(cube_reasons(LAST_ROLL)) == [
        "A winning chance of 53% is enough to double here, though the opponent should take.",
        "It is a pure race: the player on roll has 7 pips to go, and the other 1.",
    ]
    assert in_words(cube_reasons(replace(LAST_ROLL, phase=Phase.DOUBLED)))[0] == (
        "Here a take needs a winning chance of about 25%, and this position gives 47%."
    )


def test_a_drop_with_too_few_chances():
    # Only 2-1 fails to bear off from the 3 and 1 points.
    ahead = state({3: 1, 1: 1}, {1: 1})
    assert cube_reasons(ahead)[0] == Reason(Fact.DOUBLE_AND_DROP, percentages={"wins": 94})
    assert cube_reasons(replace(ahead, phase=Phase.DOUBLED))[0] == Reason(
        Fact.TOO_LITTLE_TO_TAKE, percentages={"has": 6, "needs": 25}
    )


@pytest.mark.parametrize(
    ("decision", "facts"),
    [
        (state(), [Fact.TOO_WEAK, Fact.ENOUGH_TO_TAKE]),
        (CLOSED_OUT, [Fact.TOO_GOOD]),
        (replace(CLOSED_OUT, phase=Phase.DOUBLED), [Fact.TOO_LITTLE_TO_TAKE, Fact.GAMMON_THREAT]),
        (replace(CLOSED_OUT, phase=Phase.DOUBLED, length=2), [Fact.TOO_LITTLE_TO_TAKE]),
        (state(length=5, score=(1, 4)), [Fact.NOTHING_TO_LOSE]),
        (state(length=5, score=(4, 1), turn=1), [Fact.NOTHING_TO_LOSE]),
    ],
)
def test_what_is_said_of_a_cube(decision, facts):
    assert [reason.fact for reason in cube_reasons(decision)] == facts


def test_every_fact_and_flaw_has_words():
    assert (set(FACTS), set(FLAWS)) == (set(Fact), set(Flaw))


@pytest.mark.parametrize(("language", "share"), [("es", "22\xa0%"), ("eu", "%\xa022")])
def test_percentages_are_written_as_each_language_writes_them(language, share):
    with translation.override(language):
        assert share in sentence(Reason(Fact.GAMMON_THREAT, percentages={"gammons": 22}))

"""The kind of a position."""

import pytest

from games.facts.topics import Topic, play_topic
from games.rules.position import START, Position, side

HOME = {6: 5, 5: 5, 4: 5}
COMING_HOME = {13: 2, 8: 3, 6: 4, 5: 3, 4: 3}
PRIMING = {24: 2, 13: 3, 8: 2, 7: 2, 6: 2, 5: 2, 4: 2}
ATTACKING = {24: 2, 13: 2, 8: 2, 6: 3, 5: 2, 3: 2, 1: 2}
BACK_GAME = {24: 2, 22: 2, 13: 2, 8: 3, 6: 4, 5: 2}


def at_home_with(back):
    return back | {13: 5, 8: 3, 6: 7 - sum(back.values())}


@pytest.mark.parametrize(
    ("mine", "theirs", "topic"),
    [
        (at_home_with({24: 1, 23: 1}), at_home_with({24: 2}), Topic.OPENING),
        (COMING_HOME | {13: 0, 9: 2}, COMING_HOME | {13: 0, 9: 2}, Topic.RACE),
        (HOME, HOME, Topic.BEARING_OFF),
        (ATTACKING, at_home_with({25: 1, 23: 1}), Topic.ATTACK),
        (ATTACKING, at_home_with({23: 1}), Topic.ATTACK),
        (PRIMING, at_home_with({25: 1, 23: 1}), Topic.ATTACK),
        (PRIMING, at_home_with({23: 1}), Topic.PRIME),
        (PRIMING, at_home_with({24: 2}), Topic.PRIME),
        (COMING_HOME | {5: 0, 3: 3}, at_home_with({20: 2}), Topic.HOLDING),
        (COMING_HOME, BACK_GAME, Topic.BACK_GAME),
        ({24: 1, 13: 5, 8: 3, 6: 2, 5: 2, 3: 2}, at_home_with({24: 2}), Topic.MIDDLE_GAME),
    ],
)
def test_both_sides_of_a_position_have_its_kind(mine, theirs, topic):
    position = Position(side(mine), side(theirs))
    assert (play_topic(position), play_topic(position.flipped())) == (topic, topic)


def test_the_starting_position_is_an_opening():
    assert play_topic(START) is Topic.OPENING


@pytest.mark.parametrize(
    ("theirs", "their_topic"),
    [({9: 2, 6: 5, 5: 5, 4: 3}, Topic.RACE), (at_home_with({24: 2}), Topic.HOLDING)],
)
def test_only_the_side_that_is_home_is_bearing_off(theirs, their_topic):
    position = Position(side(HOME), side(theirs))
    assert play_topic(position) is Topic.BEARING_OFF
    assert play_topic(position.flipped()) is their_topic

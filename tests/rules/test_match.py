import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.actions import (
    Action,
    Verb,
    apply,
    apply_until_roll,
    begin_game,
    begin_game_until_roll,
    make_roll,
    resignations,
)
from games.rules.codec import dump_event, dump_state, load_event, load_state
from games.rules.cube import cube_obstacle
from games.rules.errors import Rule, RuleError
from games.rules.events import Kind
from games.rules.position import CHECKERS
from games.rules.state import Cube, MatchEnding, MatchState, Phase, Win
from tests.play import random_action
from tests.rules.boards import always, do, position, state, steps

RACE = position({6: 15}, theirs={1: 1})


def refusal(before, seat, verb, **details):
    with pytest.raises(RuleError) as raised:
        do(before, seat, verb, **details)
    return raised.value.rule


def kinds(events):
    return [event.kind for event in events]


def won_by_a_drop(before, winner):
    doubled = do(state(before.length, score=before.score, turn=winner), winner, "double")[-1].state
    return do(doubled, 1 - winner, "drop")[-1].state


def next_game(ended):
    reloaded = load_state(json.loads(json.dumps(dump_state(ended))))
    return begin_game(reloaded, always(3, 1))[-1].state


def test_the_opening_is_rolled_again_on_a_tie_and_the_higher_die_plays_both():
    rolls = {1: (4, 4), 2: (2, 5)}
    events = begin_game(MatchState(5), lambda game, number: rolls[number])
    assert [(event.kind, event.seat, event.dice) for event in events] == [
        (Kind.GAME_START, None, None),
        (Kind.OPENING, None, (4, 4)),
        (Kind.OPENING, 1, (2, 5)),
    ]
    assert refusal(events[-1].state, 1, "double") is Rule.ALREADY_ROLLED


@pytest.mark.parametrize(
    ("loser", "points"),
    [
        ({18: 1, 6: 14}, 4),
        ({19: 1, 6: 14}, 6),
        ({25: 1, 6: 14}, 6),
        ({25: 1, 6: 13}, 2),
    ],
)
def test_a_game_is_worth_its_result_times_the_cube(loser, points):
    before = state(7, position=position({1: 1}, theirs=loser), dice=(2, 1), cube=Cube(2, 1))
    assert do(before, 0, "play", steps=steps("1/off"))[-1].state.score == (points, 0)


def test_taking_gives_the_taker_the_cube_and_the_doubler_then_rolls():
    events = do(do(state(), 0, "double")[-1].state, 1, "take")
    assert kinds(events) == [Kind.TAKE, Kind.ROLL]
    assert (events[-1].state.cube, events[-1].seat) == (Cube(2, 1), 0)


def test_dropping_loses_the_game_at_the_value_before_the_double():
    doubled = do(state(7, cube=Cube(2, 0)), 0, "double")[-1].state
    assert refusal(doubled, 0, "take") is Rule.NOT_YOUR_TURN
    assert do(doubled, 1, "drop")[-1].state.score == (2, 0)


def test_the_first_game_at_one_away_is_crawford():
    game = next_game(won_by_a_drop(state(score=(3, 2)), winner=0))
    assert (game.score, game.crawford) == ((4, 2), True)
    assert [cube_obstacle(game, seat) for seat in (0, 1)] == [Rule.CRAWFORD] * 2


def test_after_crawford_only_the_trailer_can_double():
    game = next_game(won_by_a_drop(state(score=(4, 1)), winner=1))
    assert (game.score, game.crawford) == ((4, 2), False)
    assert cube_obstacle(state(score=game.score), 0) is Rule.CUBE_DEAD
    assert cube_obstacle(state(score=game.score, turn=1), 1) is None


def test_there_is_no_second_crawford_game():
    assert not next_game(won_by_a_drop(state(score=(4, 3)), winner=1)).crawford


def test_a_cube_that_would_win_the_match_is_dead_for_the_leader_alone():
    assert refusal(state(score=(3, 0), cube=Cube(2, 0)), 0, "double") is Rule.CUBE_DEAD
    assert kinds(do(state(score=(0, 3), cube=Cube(2, 0)), 0, "double")) == [Kind.DOUBLE]


@pytest.mark.parametrize(
    ("before", "rule"),
    [
        (state(dice=(6, 6)), Rule.ALREADY_ROLLED),
        (state(cube=Cube(2, 1)), Rule.NOT_YOUR_CUBE),
        (state(cube_in_play=False), Rule.CUBE_OFF),
        (state(turn=1), Rule.NOT_YOUR_TURN),
    ],
)
def test_a_double_is_refused_with_its_reason(before, rule):
    assert refusal(before, 0, "double") is rule


def test_a_closed_out_player_may_double_and_their_roll_is_then_passed():
    closed_out = position({25: 1, 6: 5}, theirs=dict.fromkeys(range(1, 7), 2))
    before = state(position=closed_out)
    assert cube_obstacle(before, 0) is None
    events = do(before, 0, "roll")
    assert kinds(events) == [Kind.ROLL, Kind.PLAY]
    assert (events[1].steps, events[1].state.turn, events[1].state.rolls) == ((), 1, 5)


def test_the_dice_roll_by_themselves_only_when_no_double_is_possible():
    play = steps("24/18 18/13")
    assert kinds(do(state(dice=(6, 5)), 0, "play", steps=play)) == [Kind.PLAY]
    mine = state(dice=(6, 5), cube=Cube(2, 0))
    assert kinds(do(mine, 0, "play", steps=play)) == [Kind.PLAY, Kind.ROLL]


def test_only_results_that_are_still_possible_can_be_offered():
    assert resignations(state(), 0) == [Win.SINGLE, Win.GAMMON, Win.BACKGAMMON]
    assert resignations(state(position=RACE), 0) == [Win.SINGLE, Win.GAMMON]
    assert resignations(state(position=position({6: 14})), 0) == [Win.SINGLE]
    assert refusal(state(position=RACE), 0, "resign", win=Win.BACKGAMMON) is Rule.IMPOSSIBLE_RESULT
    assert refusal(state(), 1, "resign") is Rule.NOT_YOUR_TURN


def test_a_rejected_resignation_resumes_the_turn_and_cannot_be_repeated():
    offered = do(state(dice=(6, 5)), 0, "resign")[-1].state
    resumed = do(offered, 1, "reject")[-1].state
    assert (resumed.phase, resumed.dice, resumed.awaited) == (Phase.MOVE, (6, 5), 0)
    assert refusal(resumed, 0, "resign", win=Win.GAMMON) is Rule.ALREADY_OFFERED
    assert do(offered, 1, "accept")[-1].state.score == (0, 1)


def test_the_most_possible_or_enough_for_the_match_is_accepted_at_once():
    assert do(state(position=RACE), 0, "resign", win=Win.GAMMON)[-1].state.score == (0, 2)
    assert do(state(score=(0, 4)), 0, "resign")[-1].state.result == (1, MatchEnding.PLAYED)


@pytest.mark.parametrize("before", [state(turn=1), won_by_a_drop(state(), 0)])
def test_the_match_can_be_resigned_at_any_time(before):
    after = do(before, 0, "resign_match")[-1].state
    assert (after.result, after.score[1]) == ((1, MatchEnding.RESIGNED), 5)
    assert refusal(after, 1, "resign_match") is Rule.MATCH_OVER


@settings(max_examples=40)
@given(st.integers(), st.sampled_from([1, 3, 5, 7]), st.booleans())
def test_random_matches_keep_every_invariant(seed, length, cube):
    rng = random.Random(seed)
    asked, events = [], []

    def dice(game, number):
        asked.append((game, number))
        return rng.randint(1, 6), rng.randint(1, 6)

    now = MatchState(length, cube)
    while now.phase is not Phase.MATCH_OVER:
        if now.phase is Phase.GAME_OVER:
            events += begin_game(now, dice)
        elif (offers := resignations(now, now.awaited)) and rng.random() < 0.01:
            events += apply(now, now.awaited, Action(Verb.RESIGN, win=rng.choice(offers)), dice)
        else:
            events += apply(now, now.awaited, random_action(now, rng), dice)
        now = events[-1].state

    for event in events:
        assert [sum(side) for side in event.state.position] == [CHECKERS] * 2
        mine, theirs = event.state.position
        assert not any(mine[point] and theirs[25 - point] for point in range(1, 25))
        assert load_event(json.loads(json.dumps(dump_event(event)))) == event
    rolls = [e.state for e in events if e.kind in (Kind.OPENING, Kind.ROLL)]
    assert asked == [(each.game, each.rolls) for each in rolls] == sorted(set(asked))
    assert sum(e.state.crawford for e in events if e.kind is Kind.GAME_START) <= 1
    assert now.score[now.result.winner] >= length > now.score[1 - now.result.winner]


@given(st.integers())
@settings(max_examples=20)
def test_stopping_at_each_roll_changes_nothing_else(seed):
    def dice(game, number):
        return tuple(random.Random(f"{seed} {game} {number}").choices(range(1, 7), k=2))

    def rolled_out(events):
        while (due := events[-1].state).roll_due:
            assert (events.pop().kind, due.awaited) == (Kind.ROLL_DUE, None)
            events += make_roll(due, dice(due.game, due.rolls + 1))
        return events

    now, rng = MatchState(3), random.Random(seed)
    while now.phase is not Phase.MATCH_OVER:
        if now.phase is Phase.GAME_OVER:
            events, stopped = begin_game(now, dice), begin_game_until_roll(now)
        else:
            turn = now, now.awaited, random_action(now, rng)
            events, stopped = apply(*turn, dice), apply_until_roll(*turn)
        assert rolled_out(stopped) == events
        now = events[-1].state

"""Particular rulings, each on a small event."""

import doctest

import pytest

from clubs.draws import actions, duration, round_robin, swiss
from clubs.draws.event import (
    DrawError,
    Entrant,
    Event,
    Format,
    How,
    Objection,
    Pairing,
    Plan,
    Result,
    Stage,
)
from clubs.draws.standings import TieBreak, standings


def begun(kind, players, **plan):
    entrants = tuple(Entrant(number, 2000 - number) for number in range(1, players + 1))
    return actions.advance(Event(Plan(kind, "seed", **plan), entrants))


def win(event, pairing, side=0):
    score = (3, 1) if side == 0 else (1, 3)
    return actions.record(event, pairing.key, Result(How.BOARD, pairing.players[side], score))


def next_round(event):
    for pairing in event.open:
        event = win(event, pairing)
    return actions.advance(event)


def objection(action, *arguments):
    with pytest.raises(DrawError) as refused:
        action(*arguments)
    return refused.value.objection


@pytest.mark.parametrize("module", [actions, duration, round_robin, swiss])
def test_the_examples_in_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried
    assert not failed


def test_a_stored_seed_gives_this_draw_in_every_release():
    assert [each.players for each in begun(Format.SWISS, 5, rounds=3).pairings] == [
        (2, 5),
        (1, 3),
        (4,),
    ]


def test_top_seeds_get_the_byes_and_meet_last():
    event = begun(Format.KNOCKOUT, 6, seeded=True)
    assert [each.players for each in event.pairings] == [(1,), (4, 5), (2,), (3, 6)]


def test_a_knockout_match_starts_without_waiting_for_its_round():
    event = begun(Format.KNOCKOUT, 8, seeded=True)
    event = actions.advance(win(win(event, event.open[0]), event.open[1]))
    assert [(each.round, each.players) for each in event.open][-1] == (2, (1, 4))


@pytest.mark.parametrize(
    ("plan", "last_round"),
    [({"rounds": 4}, 1), ({"rounds": 5}, 2), ({"lives": 3}, 2), ({"lives": 2}, 1)],
)
def test_late_entry_in_a_swiss_counts_missed_rounds_as_losses(plan, last_round):
    event = begun(Format.SWISS, 8, **plan)
    while event.round < last_round:
        event = next_round(event)
    [late] = [each for each in standings(actions.enter(event, Entrant(9))) if each.number == 9]
    assert late.losses == last_round
    assert actions.objection_to_entry(next_round(event)) is Objection.TOO_LATE


def test_a_late_entrant_takes_a_bye_until_its_holder_has_started():
    event = begun(Format.KNOCKOUT, 3, seeded=True)
    assert (1, 4) in [each.players for each in actions.enter(event, Entrant(4)).open]
    event = next_round(event)
    event = event.with_pairings([event.open[0]._replace(started=True)])
    assert actions.objection_to_entry(event) is Objection.NO_BYE_LEFT


def test_a_director_can_give_the_bye_holder_a_latecomer():
    event = actions.enter(begun(Format.SWISS, 5, rounds=4), Entrant(6))
    [bye] = [each for each in event.pairings if each.b is None]
    event = actions.pair_by_hand(event, bye.a, 6)
    assert len(event.open) == len(event.pairings) == 3
    assert event.entrants[5].missed == 0


def test_a_correction_draws_again_only_what_has_not_started():
    event = next_round(begun(Format.SWISS, 8, rounds=3))
    playing = event.open[0]._replace(started=True)
    event = win(event.with_pairings([playing]), event.pairings[0], side=1)
    assert event.open == [playing]
    assert len(actions.advance(event).open) == 4


def test_a_correction_may_not_unseat_a_knockout_match_under_way():
    event = next_round(begun(Format.KNOCKOUT, 4, seeded=True))
    assert actions.advance(win(event, event.pairings[0], 1)).open[0].players == (4, 2)
    event = event.with_pairings([event.open[0]._replace(started=True)])
    assert objection(win, event, event.pairings[0], 1) is Objection.UNDER_WAY


def test_whoever_loses_after_a_bye_enters_the_consolation():
    event = next_round(begun(Format.KNOCKOUT, 6, seeded=True, consolation=True))
    event = actions.advance(win(win(event, event.open[0], 1), event.open[1]))
    assert {n for each in event.in_round(1, Stage.CONSOLATION) for n in each.players} == {1, 5, 6}


def test_the_field_is_limited():
    assert actions.objection_to_entry(begun(Format.ROUND_ROBIN, 40, league=True)) is Objection.FULL


def table(*results):
    pairings = [
        Pairing(Stage.MAIN, number, 0, a, b, Result(How.BOARD, a, (5, lost)))
        for number, (a, b, lost) in enumerate(results, 1)
    ]
    entrants = tuple(map(Entrant, sorted({n for each in pairings for n in each.players})))
    found = standings(Event(Plan(Format.SWISS, rounds=9), entrants, tuple(pairings)))
    return [(each.number, each.place, each.broken_by) for each in found]


def test_each_tie_break_is_named():
    among, opponents, difference = TieBreak
    assert table((2, 1, 0), (1, 3, 0))[:2] == [(2, 1, among), (1, 2, among)]
    assert table((1, 3, 4), (2, 4, 0), (3, 5, 0), (3, 4, 0))[1:3] == [
        (1, 2, opponents),
        (2, 3, opponents),
    ]
    assert table((1, 3, 4), (2, 4, 0))[:2] == [(2, 1, difference), (1, 2, difference)]
    assert table((1, 3, 2), (2, 4, 2)) == [(1, 1, None), (2, 1, None), (3, 3, None), (4, 3, None)]

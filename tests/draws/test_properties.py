"""Thousands of seeded events, with late entries, withdrawals, forfeits and corrections.

The checks count for themselves, from the pairings alone.
"""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import networkx
import pytest

from clubs.draws import actions, knockout
from clubs.draws.event import DrawError, Entrant, Event, Format, How, Plan, Result, Stage
from clubs.draws.standings import standings

BATCHES, EVENTS_A_BATCH = 10, 100


def random_event(kind, rng):
    most = 64 if kind is not Format.ROUND_ROBIN else 14 if rng.random() < 0.95 else 40
    players = rng.randint(2, most if rng.random() < 0.2 else min(most, 16))
    seed, coin = str(rng.random()), lambda: rng.random() < 0.5
    if kind is Format.SWISS:
        rounds, lives = rng.randint(1, 8), rng.randint(1, 5)
        rounds, lives = rng.choice([(rounds, None), (None, lives), (rounds, lives)])
        plan = Plan(kind, seed, rounds, lives)
    elif kind is Format.KNOCKOUT:
        plan = Plan(kind, seed, seeded=coin(), consolation=coin())
    else:
        plan = Plan(kind, seed, legs=rng.randint(1, 2) if players < 15 else 1, league=coin())
    return Event(plan, tuple(Entrant(n, rng.gauss(1500, 99)) for n in range(1, players + 1)))


def random_result(event, pairing, rng):
    winner, luck = rng.choice(pairing.players), rng.random()
    if luck < 0.01 and event.plan.format is not Format.KNOCKOUT:
        return Result(How.FORFEIT, None)
    if luck < 0.06:
        return Result(How.FORFEIT, winner)
    lost = rng.randrange(5)
    return Result(How.BOARD, winner, (5, lost) if winner == pairing.a else (lost, 5))


def disturb(event, rng, seen):
    """One thing that a club night throws at its director. What has been played must survive it."""
    kind = rng.choice(["enter", "withdraw", "correct", "correct", "reopen", "start", "by hand"])
    numbers = [each.number for each in event.entrants]
    done = [each for each in event.pairings if each.result and each.b]
    after, target = event, None
    try:
        if kind == "enter":
            after = actions.enter(event, Entrant(len(numbers) + 1))
        elif kind == "withdraw":
            after = actions.withdraw(event, rng.choice(numbers))
        elif kind == "by hand":
            after = actions.pair_by_hand(event, *rng.sample(numbers, 2))
        elif kind == "start":
            after = event.with_pairings(p._replace(started=True) for p in event.open[::2])
        elif done:
            target = rng.choice(done)
            result = random_result(event, target, rng) if kind == "correct" else None
            after = actions.record(event, target.key, result)
    except DrawError as error:
        seen[error.objection] += 1
    seen[kind] += after != event
    now = {each.key: each for each in after.pairings}
    for each in event.pairings:
        if each != target and each.result and each.result.was_played:
            assert now[each.key] == each
        elif each.started:
            assert now[each.key].players == each.players
    return after


def play_out(event, rng, seen):
    trouble = rng.choice([0, 0.1, 0.3]) if len(event.entrants) < 17 else 0.04
    for _ in range(20_000):
        drawn = actions.advance(event)
        if event.plan.format is Format.SWISS and drawn != event:
            check_swiss_draw(event, drawn, seen)
        event = drawn
        check_nobody_is_paired_twice(event)
        if rng.random() < trouble:
            event = disturb(event, rng, seen)
        elif waiting := event.open:
            pairing = rng.choice(waiting)
            event = actions.record(event, pairing.key, random_result(event, pairing, rng))
        else:
            assert actions.is_over(event)
            return event
    raise AssertionError("The event never ended")


def check_nobody_is_paired_twice(event):
    if event.plan.league:
        return
    busy = [number for each in event.open for number in each.players]
    assert len(busy) == len(set(busy))
    assert not event.withdrawn.intersection(busy)


def check_swiss_draw(before, after, seen):
    new = set(after.pairings) - set(before.pairings)
    for number in {each.round for each in new}:
        drawn = [each for each in new if each.round == number]
        earlier = [each for each in after.pairings if each.round < number]
        wins = Counter(each.winner for each in earlier)
        byes = Counter(each.a for each in earlier if each.b is None)
        met = {frozenset(each.players) for each in earlier}
        players = [n for each in drawn for n in each.players]
        resting = [each.a for each in drawn if each.b is None]
        assert len(resting) == len(players) % 2
        graph = networkx.Graph(p for p in combinations(players, 2) if frozenset(p) not in met)
        if resting:
            claim = min((byes[n], wins[n]) for n in players)
            assert (byes[resting[0]], wins[resting[0]]) == claim
            graph.add_edges_from((n, "bye") for n in players if (byes[n], wins[n]) == claim)
        if any(each.b and frozenset(each.players) in met for each in drawn):
            seen["rematch"] += 1
            assert 2 * len(networkx.max_weight_matching(graph)) < len(players)
        else:
            for a, b in graph.edges:
                graph[a][b]["weight"] = 0 if "bye" in (a, b) else (wins[a] - wins[b]) ** 2
            least = sum(graph.edges[e]["weight"] for e in networkx.min_weight_matching(graph))
            assert sum((wins[p.a] - wins[p.b]) ** 2 for p in drawn if p.b) == least


def recount(event):
    """Each entrant's wins and place, by comparing everyone with everyone."""
    main = [each for each in event.pairings if each.stage is Stage.MAIN]
    lives = 1 if event.plan.format is Format.KNOCKOUT else event.plan.lives
    wins = Counter(each.winner for each in main)
    own = {e.number: [each for each in main if e.number in each.players] for e in event.entrants}

    def record(entrant):
        mine = own[entrant.number]
        lost = [0] * entrant.missed + sorted(p.round for p in mine if p.winner != entrant.number)
        if lives and len(lost) >= lives:
            return lost[lives - 1], wins[entrant.number]
        if lives and entrant.withdrawn:
            return max([entrant.missed, *(each.round for each in mine)]), wins[entrant.number]
        return 999, wins[entrant.number]

    records = {each.number: record(each) for each in event.entrants}

    def key(n):
        faced = [(each, each.opponent_of(n)) for each in own[n] if each.b]
        scores = [p.result.score[:: 1 if p.a == n else -1] for p in own[n] if p.result.score]
        return (
            records[n],
            sum(each.winner == n and records[other] == records[n] for each, other in faced),
            sum(wins[other] for _, other in faced),
            sum(scored - conceded for scored, conceded in scores),
        )

    keys = {number: key(number) for number in own}
    return {n: (wins[n], 1 + sum(other > keys[n] for other in keys.values())) for n in keys}


def check_finished_swiss(event):
    table = standings(event)
    left = [each for each in table if each.out_in is None and each.number not in event.withdrawn]
    assert event.round == event.plan.rounds or len(left) <= 1
    assert event.round <= (event.plan.rounds or 999)
    if not event.plan.lives:
        assert all(each.wins + each.losses == event.round for each in left) or len(left) == 1


def check_finished_knockout(event):
    assert all(each.round == 1 for each in event.pairings if each.b is None)
    for stage in Stage:
        first = [n for each in event.in_round(1, stage) for n in each.players]
        assert len(event.in_stage(stage)) == max(2 ** knockout.depth(event, stage) - 1, 0)
        for each in event.in_stage(stage):
            if each.round > 1:
                feeders = [event.at((stage, each.round - 1, 2 * each.slot + i)) for i in (0, 1)]
                assert each.players == tuple(feeder.winner for feeder in feeders)
        if stage is Stage.MAIN:
            assert sorted(first) == [each.number for each in event.entrants]
    played = [p for p in event.in_stage(Stage.MAIN) if p.result.was_played]
    played.sort(key=lambda each: -each.round)
    first_match = {n: each for each in played for n in each.players}
    losers = {n for n, each in first_match.items() if each.winner != n}
    assert set(first) <= losers if event.plan.consolation else not first
    return losers - event.withdrawn - set(first)


def check_finished_round_robin(event):
    meetings = Counter(frozenset(each.players) for each in event.pairings)
    everyone = combinations([each.number for each in event.entrants], 2)
    assert meetings == dict.fromkeys(map(frozenset, everyone), event.plan.legs)


@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, BATCHES))]
)
@pytest.mark.parametrize("kind", Format)
def test_every_event_ends_well(kind, batch):
    seen = Counter()
    for index in range(EVENTS_A_BATCH):
        rng = random.Random(f"{kind} {batch} {index}")
        corrections = seen["correct"] + seen["reopen"]
        event = play_out(random_event(kind, rng), rng, seen)
        seats = Counter((p.stage, p.round, n) for p in event.pairings for n in p.players)
        assert set(seats.values()) == {1}
        assert {each.number: (each.wins, each.place) for each in standings(event)} == recount(event)
        if kind is Format.SWISS:
            check_finished_swiss(event)
        elif kind is Format.ROUND_ROBIN:
            check_finished_round_robin(event)
        else:
            left_out = check_finished_knockout(event)
            if event.plan.consolation and corrections == seen["correct"] + seen["reopen"]:
                assert len(left_out) <= (0 if event.in_stage(Stage.CONSOLATION) else 1)
    assert all(
        seen[each]
        for each in (
            "enter",
            "withdraw",
            "correct",
            "reopen",
            "too_late" if kind is not Format.KNOCKOUT else "under_way",
        )
    ), seen


@pytest.mark.parametrize("kind", Format)
def test_the_same_seed_gives_the_same_draw_and_another_seed_another(kind):
    def first_round(seed):
        entrants = tuple(map(Entrant, range(1, 14)))
        return actions.advance(Event(Plan(kind, seed, rounds=4), entrants)).pairings

    assert first_round("one") == first_round("one") != first_round("two")


def test_the_order_of_stored_pairings_does_not_alter_a_draw():
    rng = random.Random(1)
    event = actions.advance(Event(Plan(Format.SWISS, "s", 5), tuple(map(Entrant, range(1, 12)))))
    while event.open:
        for each in event.open:
            with suppress(DrawError):
                event = actions.record(event, each.key, random_result(event, each, rng))
        backwards = actions.advance(event._replace(pairings=event.pairings[::-1]))
        event = actions.advance(event)
        assert set(backwards.pairings) == set(event.pairings)


def test_a_field_that_is_paired_in_blocks_is_paired_as_well_as_a_whole_one():
    rng = random.Random(0)
    event = Event(Plan(Format.SWISS, "a seed", rounds=14), tuple(map(Entrant, range(1, 42))))
    while (drawn := actions.advance(event)) != event:
        check_swiss_draw(event, drawn, Counter())
        decided = [p._replace(result=random_result(drawn, p, rng)) for p in drawn.open]
        event = drawn.with_pairings(decided)
    assert event.round == 14

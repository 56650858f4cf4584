"""What `idle_days` stores and times."""

import time
from collections.abc import Callable
from functools import partial

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.guests import create_guest
from games.fairness.dice import new_seed, seat_commitment
from games.models import Match, Terms
from games.rules.actions import Action, Verb
from games.rules.plays import legal_plays
from games.services import play, seeding, timers, uptime
from games.services.matches import create_match

ROUNDS = 20
_MATCHES_A_PAIR = 10

_Work = Callable[[], object]


def add_idle_matches(count: int) -> None:
    """Each is made by the site's own services, and waits for its first play."""
    for _ in range(count // _MATCHES_A_PAIR):
        with transaction.atomic():
            _start("three_days", _MATCHES_A_PAIR)


def measure() -> dict[str, tuple[int, float]]:
    """The number of queries and the milliseconds for each kind of work."""
    uptime.beat()
    return {
        "A live action": _cost([_first_play(each) for each in _start("relaxed", ROUNDS)]),
        "An action by days": _cost([_first_play(each) for each in _start("daily", ROUNDS)]),
        "The sweep": _cost([timers.sweep] * ROUNDS),
    }


def _start(clock: str, count: int) -> list[Match]:
    pair = [create_guest(), create_guest()]
    ids = [create_match(Terms(25, time_control=clock), pair).id for _ in range(count)]
    for match_id in ids:
        seeds = [new_seed(), new_seed()]
        for seat in (0, 1):
            seeding.mark_ready(match_id, seat)
        for seat, seed in enumerate(seeds):
            seeding.commit(match_id, seat, seat_commitment(match_id, seat, seed))
        for seat, seed in enumerate(seeds):
            seeding.release(match_id, seat, seed)
    return list(Match.objects.filter(pk__in=ids))


def _first_play(match: Match) -> _Work:
    seat, dice = match.state.turn, match.state.dice
    assert seat is not None and dice is not None  # noqa: PT018
    steps, *_ = legal_plays(match.state.position.seen_by(seat), dice).values()
    return partial(play.act, match.id, seat, Action(Verb.PLAY, steps), match.seq, "first")


def _cost(rounds: list[_Work]) -> tuple[int, float]:
    times = []
    for work in rounds[1:]:
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    uptime.beat()
    with CaptureQueriesContext(connection) as queries:
        rounds[0]()
    return len(queries), 1000 * min(times)

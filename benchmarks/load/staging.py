"""Store matches that are under way, and print their tickets: `staging.py MATCHES LENGTH CLOCK`.

Each is at a random moment of a whole match, so games and matches end at their natural rate from the
first second of a run. Only the game in play is stored. The peer runs this too, so it uses nothing
that the first release lacks.
"""

# Models can be imported only once Django is set up.
# ruff: noqa: E402

import json
import random
import sys
from typing import NamedTuple

import django

django.setup()

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection, transaction
from django.utils import timezone

from accounts.guests import create_guest
from accounts.models import Player
from benchmarks.load.choices import choose
from games.fairness.dice import Seeds, new_seed, seat_commitment, server_commitment
from games.models import SecretSeed, Status, Terms
from games.rules.actions import Action, Verb, apply, begin_game
from games.rules.codec import dump_state
from games.rules.events import Event
from games.rules.graph import step_graph
from games.rules.position import Step
from games.rules.state import MatchState, Phase
from games.services import play, uptime
from games.services.matches import create_match

_REHEARSALS = 20


class _Moment(NamedTuple):
    seeds: Seeds
    game_so_far: list[Event]


def _main(matches: int, terms: Terms) -> None:
    rng = random.Random(0)
    moments = [moment for _ in range(_REHEARSALS) for moment in _rehearse(terms.length, rng)]
    # The time from this heartbeat until a server starts is an outage, so no clock runs meanwhile.
    uptime.beat()
    pairs = [_store(terms, moment) for moment in rng.choices(moments, k=matches)]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    print(json.dumps(pairs))


def _rehearse(length: int, rng: random.Random) -> list[_Moment]:
    """Every moment of one match at which a player must act."""
    seeds, state = Seeds(new_seed(), new_seed(), new_seed()), MatchState(length, True)
    moments = []
    while state.phase is not Phase.MATCH_OVER:
        events = begin_game(state, seeds.roll)
        while (seat := (state := events[-1].state).awaited) is not None:
            moments.append(_Moment(seeds, events))
            events = events + apply(state, seat, _action(state, seat, rng), seeds.roll)
    return moments


def _action(state: MatchState, seat: int, rng: random.Random) -> Action:
    graph = state.dice and step_graph(state.position.seen_by(seat), state.dice)
    chosen = choose(dump_state(state), {"awaited": seat, "graph": graph}, rng)
    return Action(Verb(chosen["type"]), tuple(Step(*step) for step in chosen.get("steps", ())))


@transaction.atomic
def _store(terms: Terms, moment: _Moment) -> list[tuple[str, str]]:
    guests = [create_guest(), create_guest()]
    match = create_match(terms, guests)
    secret, *seeds = moment.seeds
    SecretSeed.objects.filter(pk=match.id).update(seed=secret)
    for number, seed in enumerate(seeds):
        commitment = seat_commitment(match.id, number, seed)
        match.seats.filter(number=number).update(seed=seed, commitment=commitment)
    match.status, match.server_commitment = Status.PLAYING, server_commitment(secret)
    match.save(update_fields=["status", "server_commitment"])
    play.advance(match, moment.game_so_far, timezone.now())
    return [(match.id, _sign_in(guest)) for guest in guests]


def _sign_in(player: Player) -> str:
    session = SessionStore()
    session[SESSION_KEY] = str(player.pk)
    session[BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
    session[HASH_SESSION_KEY] = player.get_session_auth_hash()
    session.create()
    return str(session.session_key)


if __name__ == "__main__":
    _main(int(sys.argv[1]), Terms(int(sys.argv[2]), time_control=sys.argv[3]))

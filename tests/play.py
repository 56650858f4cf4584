"""Playing matches through the real services."""

import itertools
import random
import string
from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace
from unittest.mock import patch

from django.utils import timezone

from accounts.guests import create_guest
from games.fairness.dice import new_seed, seat_commitment
from games.models import Heartbeat, Match, Terms
from games.rules.actions import Action, Verb
from games.rules.plays import legal_plays
from games.rules.state import Phase
from games.services import play, seeding, seeds
from games.services.locking import locked
from games.services.matches import create_match

_action_ids = itertools.count()
_dice = random.Random()


@contextmanager
def reproducible_matches(name):
    """Draw this process's seeds and match IDs from `name`. Every test runs inside this."""
    ids = random.Random(f"IDs of {name}")
    fix_dice(name)

    def match_id(length):
        return "".join(ids.choices(string.ascii_letters + string.digits, k=length))

    seeded = SimpleNamespace(token_hex=lambda size: _dice.randbytes(size).hex())
    with (
        patch("games.fairness.dice.secrets", seeded),
        patch("games.models.match.get_random_string", match_id),
    ):
        yield


def fix_dice(seed):
    """Choose the dice of the matches that follow, as each example of a Hypothesis test must."""
    _dice.seed(seed)


def start_match(occupants=None, length=3, **terms):
    """A match after its opening roll. Occupants are players or AI levels; two guests by default."""
    match = create_match(Terms(length, **terms), occupants or [create_guest(), create_guest()])
    return exchange_seeds(match)


def exchange_seeds(match):
    people = {seat.number: new_seed() for seat in match.seats.filter(level=None)}
    for seat in (0, 1):
        seeding.mark_ready(match.id, seat)
    for seat, seed in people.items():
        seeding.commit(match.id, seat, seat_commitment(match.id, seat, seed))
    for seat, seed in people.items():
        seeding.release(match.id, seat, seed)
    return Match.objects.get(pk=match.id)


def act(match, verb, seat=None, **details):
    """One action, by the awaited seat unless told; the match is refreshed afterwards."""
    match.refresh_from_db()
    seat = match.state.awaited if seat is None else seat
    action = verb if isinstance(verb, Action) else Action(Verb(verb), **details)
    play.act(match.id, seat, action, match.seq, f"test-{next(_action_ids)}")
    match.refresh_from_db()
    return match


def random_action(state, rng):
    if state.phase is Phase.MOVE:
        plays = legal_plays(state.position.seen_by(state.turn), state.dice)
        return Action(Verb.PLAY, rng.choice(list(plays.values())))
    if state.phase is Phase.ROLL:
        return Action(Verb.DOUBLE if rng.random() < 0.05 else Verb.ROLL)
    if state.phase is Phase.DOUBLED:
        return Action(rng.choice([Verb.TAKE, Verb.DROP]))
    return Action(rng.choice([Verb.ACCEPT, Verb.REJECT]))


def next_game(match):
    with locked(match.id) as held:
        play.begin_next_game(held, timezone.now())
    match.refresh_from_db()


def play_on(match, actions=None, seed=0):
    """Play at random for so many actions, or to the end, where the seed is revealed."""
    rng = random.Random(seed)
    for _ in itertools.islice(itertools.count(), actions):
        if match.is_over:
            seeds.reveal(match.id)
            match.refresh_from_db()
            break
        if match.state.phase is Phase.GAME_OVER:
            next_game(match)
        else:
            act(match, random_action(match.state, rng))
    return match


def finished_match(occupants=None, length=1, **terms):
    return play_on(start_match(occupants, length, **terms))


class Time:
    """Stands in for the wall clock; see the `time` fixture."""

    def __init__(self):
        self.now = timezone.now()

    def passes(self, **span):
        """With the site up."""
        self.now += timedelta(**span)
        Heartbeat.objects.update_or_create(pk=1, defaults={"beat_at": self.now})

    def passes_unserved(self, **span):
        self.now += timedelta(**span)

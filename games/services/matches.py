"""Making matches, and calling them off."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.fairness.dice import new_seed, seat_commitment
from games.models import NOT_STARTED, Match, Seat, Status, Terms
from games.models.match import new_match_id
from games.rules.clock import TIME_CONTROLS, Clock
from games.rules.codec import dump_state
from games.rules.errors import Rule, RuleError
from games.rules.state import MAX_LENGTH, MatchEnding, MatchState
from games.selectors.blocks import can_meet
from games.wording import LEVEL_NAMES

from . import deadlines, outbox, play
from .locking import locked, revise
from .seeds import commit_server

Occupant = Player | int
"""A person, or an AI level."""


@transaction.atomic
def create_match(terms: Terms, occupants: Sequence[Occupant]) -> Match:
    """Fix the ID and the seats, and commit to the server's seed. Play starts after the exchange."""
    _check(terms, occupants)
    match_id = new_match_id()
    match = Match(
        id=match_id,
        length=terms.length,
        time_control=terms.time_control,
        rated=terms.rated,
        coached=terms.coached,
        listed=terms.listed,
        snapshot=dump_state(MatchState(terms.length, terms.cube and terms.length > 1)),
        server_commitment=commit_server(match_id),
        due_at=timezone.now() + deadlines.ABANDON_AFTER,
    )
    if terms.time_control:
        match.clock = Clock.for_match(TIME_CONTROLS[terms.time_control], terms.length)
    match.save(force_insert=True)
    Seat.objects.bulk_create(_seat(match, number, who) for number, who in enumerate(occupants))
    return match


def create_successor(match: Match) -> None:
    """Seat the same two at a new match with fresh seeds, if both can still play."""
    if can_meet(match.id):
        seats = match.seats.select_related("player")
        occupants = [who for seat in seats if (who := seat.level or seat.player)]
        match.successor = create_match(match.terms, occupants)
        revise(match, "successor")


def cancel(match_id: str) -> None:
    """Call off a match that has no roll yet."""
    with locked(match_id) as match:
        if match.status in NOT_STARTED:
            call_off(match)
        elif match.status != Status.CANCELLED:
            raise RuleError(Rule.NOT_NOW)


def stop(match_id: str) -> None:
    """End a match for the operator, with no winner. What was played stays."""
    with locked(match_id) as match:
        if match.status in NOT_STARTED:
            call_off(match)
        elif match.status == Status.PLAYING:
            play.end_without_winner(match, MatchEnding.STOPPED, timezone.now())


def call_off(match: Match) -> None:
    match.status, match.finished_at = Status.CANCELLED, timezone.now()
    match.due_at = match.finished_at + deadlines.REQUEUE_AFTER
    revise(match, "status", "finished_at", "due_at")
    outbox.queue("timers.reveal_seed", match.id)


def _seat(match: Match, number: int, who: Occupant) -> Seat:
    if isinstance(who, Player):
        return Seat(match=match, number=number, name=who.username, player=who)
    seed = new_seed()
    commitment = seat_commitment(match.id, number, seed)
    name = f"Tavlino AI {who}"
    return Seat(match=match, number=number, name=name, level=who, seed=seed, commitment=commitment)


def _check(terms: Terms, occupants: Sequence[Occupant]) -> None:
    """Forms explain these to people; this holds them for every caller."""
    people = [who for who in occupants if isinstance(who, Player)]
    against_ai = len(people) < 2
    if len(set(people)) < len(people) or len(occupants) != 2:
        raise ValueError("A match needs two different players")
    if any(who not in LEVEL_NAMES for who in occupants if isinstance(who, int)):
        raise ValueError("No such AI level")
    if terms.length % 2 == 0 or not 0 < terms.length <= MAX_LENGTH:
        raise ValueError(f"A match is to an odd length of up to {MAX_LENGTH}")
    if against_ai and terms.time_control:
        raise ValueError("A match against the AI has no clock")
    if not against_ai and (terms.coached or (terms.length > 1 and not terms.cube)):
        raise ValueError("Only a match against the AI can be coached or played without the cube")
    if terms.rated and (not terms.time_control or any(who.is_guest for who in people)):
        raise ValueError("A rated match needs two accounts and a clock")

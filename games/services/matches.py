"""Making matches, and calling them off."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.fairness.dice import new_seed, seat_commitment
from games.models import NOT_STARTED, Match, Purpose, Regime, Seat, Status, Terms
from games.models.match import new_match_id
from games.models.storage import write_state
from games.rules.clock import DAY_PACES, TIME_CONTROLS, Clock
from games.rules.errors import Rule, RuleError
from games.rules.state import MAX_LENGTH, MatchEnding, MatchState, Phase
from games.selectors.blocks import can_meet
from games.wording import CLOCK_NAMES, LEVEL_NAMES

from . import deadlines, endings, match_notices, play
from .locking import locked, revise
from .seeds import commit_server

Occupant = Player | int
"""A person, or an AI level."""


def create_match(terms: Terms, occupants: Sequence[Occupant]) -> Match:
    """Fix the ID and the seats, and commit to the server's seed. Play starts after the exchange."""
    purpose = Purpose.CASUAL if all(isinstance(w, Player) for w in occupants) else Purpose.STUDY
    return _create_for(terms, purpose, occupants)


def create_for_tournament(
    terms: Terms, players: Sequence[Occupant], names: Sequence[str] = ()
) -> Match:
    """`names` are shown at the board in place of the players' own."""
    return _create_for(terms, Purpose.TOURNAMENT, players, names)


def create_at_one_device(terms: Terms, host: Player, names: Sequence[str]) -> Match:
    """The first seat is the host's, and whoever holds it acts for both."""
    match_id, (first, second) = new_match_id(), names
    seats = [
        Seat(match_id=match_id, number=0, name=first, player=host),
        Seat(match_id=match_id, number=1, name=second),
    ]
    return _create(match_id, terms, Purpose.ONE_DEVICE, seats)


def create_from_position(start: MatchState, player: Player, level: int, coached: bool) -> Match:
    """The player has seat 0 in `start`, a sound state that sets the length and the cube."""
    terms = Terms(start.length, start.cube_in_play, coached=coached)
    occupants: list[Occupant] = [player, level]
    _check_occupants(terms, occupants)
    match_id = new_match_id()
    seats = [_seat(match_id, number, who) for number, who in enumerate(occupants)]
    return _create(match_id, terms, Purpose.STUDY, seats, start)


def create_successor(match: Match) -> None:
    """Seat the same two at a new match with fresh seeds, if both can still play."""
    if not can_meet(match.id):
        return
    first, second = seats = list(match.seats.select_related("player"))
    if match.regime.is_at_one_device and first.player:
        match.successor = create_at_one_device(match.terms, first.player, [first.name, second.name])
    elif (start := match.start_state) and first.player and second.level:
        match.successor = create_from_position(start, first.player, second.level, match.coached)
    else:
        occupants = [who for seat in seats if (who := seat.level or seat.player)]
        names = [seat.name for seat in seats] if match.regime.is_tournament else []
        match.successor = _create_for(match.terms, Purpose(match.purpose), occupants, names)
    revise(match, "successor")


def cancel(match_id: str) -> None:
    """Call off a match that has no roll yet."""
    with locked(match_id) as match:
        if match.regime.is_tournament:
            raise RuleError(Rule.NOT_NOW)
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


def call_off(match: Match, *, replace: bool = False) -> None:
    match.status, match.finished_at = Status.CANCELLED, timezone.now()
    match.due_at = match.finished_at + deadlines.REQUEUE_AFTER
    match.revision += 1
    match.save(update_fields=["status", "finished_at", "due_at", "revision"])
    if replace:
        create_successor(match)
    endings.conclude(match)


def _create_for(
    terms: Terms, purpose: Purpose, occupants: Sequence[Occupant], names: Sequence[str] = ()
) -> Match:
    _check_occupants(terms, occupants)
    match_id = new_match_id()
    seats = [_seat(match_id, number, who) for number, who in enumerate(occupants)]
    for seat, name in zip(seats, names, strict=False):
        seat.name = name
    return _create(match_id, terms, purpose, seats)


@transaction.atomic
def _create(
    match_id: str,
    terms: Terms,
    purpose: Purpose,
    seats: Sequence[Seat],
    start: MatchState | None = None,
) -> Match:
    regime = Regime(terms.time_control, purpose)
    if start is None:
        _check_terms(terms, regime)
        state = MatchState(terms.length, terms.cube and terms.length > 1)
    else:
        state = replace(start, game=0, phase=Phase.GAME_OVER, turn=None, dice=None)
    match = Match(
        id=match_id,
        # By days, nobody waits for the other to be there.
        status=Status.SEEDING if regime.is_by_days else Status.WAITING,
        purpose=purpose,
        length=terms.length,
        time_control=terms.time_control,
        rated=terms.rated,
        coached=terms.coached,
        listed=terms.listed,
        sealed=terms.sealed,
        start=start and write_state(start),
        snapshot=write_state(state),
        server_commitment=commit_server(match_id),
        due_at=timezone.now() + deadlines.ABANDON_AFTER,
    )
    if regime.is_by_days:
        match.clock = Clock.for_days(DAY_PACES[terms.time_control])
    elif terms.time_control:
        match.clock = Clock.for_match(TIME_CONTROLS[terms.time_control], terms.length)
    match.save(force_insert=True)
    Seat.objects.bulk_create(seats)
    match_notices.update(match)
    return match


def _seat(match_id: str, number: int, who: Occupant) -> Seat:
    if isinstance(who, Player):
        return Seat(match_id=match_id, number=number, name=who.shown_name, player=who)
    seat = Seat(match_id=match_id, number=number, name=f"Tavlino AI {who}", level=who)
    seat.seed = new_seed()
    seat.commitment = seat_commitment(match_id, number, seat.seed)
    return seat


def _check_occupants(terms: Terms, occupants: Sequence[Occupant]) -> None:
    people = [who for who in occupants if isinstance(who, Player)]
    if len(set(people)) < len(people) or len(occupants) != 2:
        raise ValueError("A match needs two different players")
    if any(who not in LEVEL_NAMES for who in occupants if isinstance(who, int)):
        raise ValueError("No such AI level")
    if terms.rated and any(who.is_guest or who.is_bot for who in people):
        raise ValueError("A rated match needs two accounts and a clock")


def _check_terms(terms: Terms, regime: Regime) -> None:
    """Forms explain these to people; this enforces them for every caller."""
    if terms.length % 2 == 0 or not 0 < terms.length <= MAX_LENGTH:
        raise ValueError(f"A match is to an odd length of up to {MAX_LENGTH}")
    if terms.time_control and not regime.is_remote:
        raise ValueError("A match against the AI, or at one device, has no clock")
    if terms.time_control and terms.time_control not in CLOCK_NAMES:
        raise ValueError("No such clock")
    if terms.coached and regime.purpose != Purpose.STUDY:
        raise ValueError("Only a match against the AI can be coached")
    if regime.is_remote and terms.length > 1 and not terms.cube:
        raise ValueError("Two people at two devices cannot play without the cube")
    if terms.sealed and not regime.allows_seal:
        raise ValueError("A match by days, or at one device, cannot have sealed dice")
    if terms.rated and not terms.time_control:
        raise ValueError("A rated match needs two accounts and a clock")

"""A tournament from its creation to its end."""

import secrets
from collections.abc import Iterable
from typing import Any

from django.db import transaction

from accounts.limits import Limit
from accounts.models import Player
from clubs import names
from clubs.draws import actions, swiss
from clubs.draws.event import Format, Objection
from clubs.models import Club, Deed, Entrant, State, Tournament
from clubs.models.club import DIRECTING
from clubs.models.entrants import LONGEST_MESSAGE
from clubs.models.tournament import UNFINISHED
from clubs.refusals import ClubError, Reason, require_valid
from clubs.selectors import access, tables
from games.rules.rating import INITIAL_RATING

from . import news, online, scores
from .changing import changing, directing
from .sitting import Sitting

MOST_UNFINISHED = 30
CREATIONS = Limit("tournaments", count=200, seconds=3600)
MESSAGES = Limit("tournament-messages", count=30, seconds=3600)

ALWAYS_EDITABLE = ("name", "description", "listed", "deadline", "waiting_minutes", "allows_bots")
SETTINGS = (
    *ALWAYS_EDITABLE,
    *("format", "rounds", "lives", "seeded", "consolation", "consolation_length", "legs", "league"),
    *("venue", "length", "time_control", "rated", "sealed", "starts_at", "starts_itself"),
)


@transaction.atomic
def create(
    actor: Player, club: Club | None = None, *, sample: bool = False, **settings: Any
) -> Tournament:
    """`settings` are any of `SETTINGS`, and include a name."""
    if actor.is_guest:
        raise ClubError(Reason.NEEDS_ACCOUNT)
    if club:
        access.require_club_visible(actor, club)
        if access.role_in(actor, club.pk) not in DIRECTING:
            raise ClubError(Reason.NOT_A_DIRECTOR)
    if actor.tournaments.filter(state__in=UNFINISHED).count() >= MOST_UNFINISHED:
        raise ClubError(Reason.TOO_MANY_EVENTS, most=MOST_UNFINISHED)
    tournament = Tournament(director=actor, club=club, sample=sample)
    _choose(tournament, settings, SETTINGS)
    CREATIONS.spend(actor.pk)
    tournament.due_at = tournament.automatic_start
    tournament.save(force_insert=True)
    return tournament


def editable(tournament: Tournament) -> tuple[str, ...]:
    return SETTINGS if tournament.state == State.OPEN else ALWAYS_EDITABLE


def edit(actor: Player, tournament_id: str, **settings: Any) -> None:
    with directing(actor, tournament_id) as sitting:
        tournament = sitting.tournament
        _choose(tournament, settings, editable(tournament))
        if len(sitting.entrants) > tournament.plan.capacity:
            raise ClubError(Objection.FULL)
        sitting.log(actor, Deed.EDITED)


def start(actor: Player, tournament_id: str) -> None:
    """The first round is drawn by a task, like every other."""
    with directing(actor, tournament_id) as sitting:
        if sitting.tournament.state != State.OPEN:
            raise ClubError(Reason.STALE)
        if len(sitting.entrants) < 2:
            raise ClubError(Reason.TOO_FEW)
        _start(sitting, actor)


def start_on_time(sitting: Sitting) -> None:
    if len(sitting.entrants) < 2:
        sitting.tournament.starts_itself = False
        sitting.log(None, Deed.TOO_FEW)
    else:
        _start(sitting, None)


def pause(actor: Player, tournament_id: str) -> None:
    """Matches go on and results come in, but nothing is drawn and nobody forfeits by waiting."""
    with directing(actor, tournament_id) as sitting:
        _pass(sitting, State.RUNNING, State.PAUSED)
        sitting.log(actor, Deed.PAUSED)


def resume(actor: Player, tournament_id: str) -> None:
    with directing(actor, tournament_id) as sitting:
        _pass(sitting, State.PAUSED, State.RUNNING)
        online.restart_waiting(sitting)
        sitting.log(actor, Deed.RESUMED)


def take_entries(actor: Player, tournament_id: str, *, wanted: bool) -> None:
    with directing(actor, tournament_id) as sitting:
        if sitting.tournament.takes_entries != wanted:
            sitting.tournament.takes_entries = wanted
            sitting.log(actor, Deed.ENTRIES_OPENED if wanted else Deed.ENTRIES_CLOSED)


def end(actor: Player, tournament_id: str) -> None:
    """The results so far stand. A tournament that has none is cancelled."""
    with directing(actor, tournament_id) as sitting:
        if not sitting.tournament.is_unfinished:
            raise ClubError(Reason.ENDED)
        scores.require_settled(sitting)
        cut_short(sitting, actor)


def cut_short(sitting: Sitting, actor: Player | None) -> None:
    tournament = sitting.tournament
    sitting.act(actions.cut_short)
    has_results = any(each.b for each in sitting.pairings)
    tournament.state = State.FINISHED if has_results else State.CANCELLED
    tournament.ended_early, tournament.finished_at = True, sitting.now
    sitting.log(actor, Deed.ENDED)


def close(tournament_id: str) -> bool:
    """For the operator: end it and hide its pages. Returns whether that changed anything."""
    with changing(tournament_id) as sitting:
        if sitting.tournament.state == State.CLOSED:
            return False
        if sitting.tournament.is_unfinished:
            cut_short(sitting, None)
        sitting.tournament.state = State.CLOSED
        return True


def announce(actor: Player, tournament_id: str, text: str) -> None:
    with directing(actor, tournament_id) as sitting:
        if not 0 < len(text := names.tidy(text)) <= LONGEST_MESSAGE:
            raise ClubError(Reason.BAD_MESSAGE, most=LONGEST_MESSAGE)
        MESSAGES.spend(tournament_id)
        sitting.log(actor, Deed.MESSAGE, text=text)
        news.send_message(sitting, actor.pk, text)


def _choose(tournament: Tournament, settings: dict[str, Any], allowed: Iterable[str]) -> None:
    if not settings.keys() <= set(allowed):
        raise ClubError(Reason.STALE)
    for name, value in settings.items():
        setattr(tournament, name, value)
    tournament.name = names.tidy(tournament.name)
    require_valid(tournament)


def _pass(sitting: Sitting, before: State, after: State) -> None:
    if sitting.tournament.state != before:
        raise ClubError(Reason.STALE)
    sitting.tournament.state = after


def _start(sitting: Sitting, actor: Player | None) -> None:
    tournament = sitting.tournament
    tournament.state, tournament.started_at = State.RUNNING, sitting.now
    tournament.draw_seed = secrets.token_hex(16)
    if tournament.format == Format.SWISS and not (tournament.rounds or tournament.lives):
        tournament.rounds = swiss.usual_rounds(len(sitting.entrants))
        tournament.rounds_are_automatic = True
    if tournament.seeded:
        _rate(tournament, sitting.entrants)
    sitting.log(actor, Deed.STARTED)


def _rate(tournament: Tournament, entrants: list[Entrant]) -> None:
    """By the club's own list for those who are on it, and otherwise by the site's rating."""
    listed = tables.ratings(tournament.club) if tournament.club else []
    in_club = {row.who.key: row.rating for row in listed}
    on_site = dict(tournament.entrants.values_list("pk", "player__rating"))
    who = tables.people(tournament=tournament)
    for entrant in entrants:
        entrant.rating = in_club.get(who[entrant.pk].key, on_site[entrant.pk] or INITIAL_RATING)

"""Founding and running a club."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.text import slugify

from accounts.limits import Limit
from accounts.models import Player
from clubs import names
from clubs.models import Admission, Club, Entrant, Membership, Role, Season
from clubs.models.club import BELONGING, DIRECTING, new_invitation
from clubs.models.tournament import UNFINISHED
from clubs.refusals import ClubError, Reason, require_valid
from clubs.selectors.access import role_in
from notices.selectors import standing
from notices.services import Wanted, set_topic

from . import entries, tournaments
from .changing import changing

MOST_OWNED = 10
MOST_MEMBERS = 2000
"""Counting those who have asked to join."""
MOST_SEASONS = 100
FOUNDINGS = Limit("clubs", count=30, seconds=24 * 3600)
JOINS = Limit("club-joins", count=60, seconds=3600)
SETTINGS = ("name", "description", "admission", "private")


@transaction.atomic
def found(actor: Player, **settings: Any) -> Club:
    """`settings` are any of `SETTINGS`, and include a name."""
    _require_may_own(actor)
    club = Club()
    _choose(club, settings)
    FOUNDINGS.spend(actor.pk)
    club.slug = stem = slugify(club.name)[:40].strip("-_") or "club"
    while not _insert(club):
        club.slug = f"{stem}-{secrets.randbelow(10_000)}"
    club.memberships.create(player=actor, role=Role.OWNER)
    return club


def edit(actor: Player, club_id: int, **settings: Any) -> None:
    with _running(actor, club_id, Role.OWNER) as club:
        was_private = club.private
        _choose(club, settings)
        if club.private and not was_private:
            _require_no_outsiders(club)
        club.save()


def is_invited(club: Club, invitation: str) -> bool:
    return constant_time_compare(invitation, club.invitation)


def join(actor: Player, club_id: int, invitation: str = "") -> str:
    """Returns their role. The invitation link admits at once, whatever the club's rule."""
    if actor.is_guest:
        raise ClubError(Reason.NEEDS_ACCOUNT)
    JOINS.spend(actor.pk)
    with _locked(club_id) as club:
        if (before := role_in(actor, club.pk)) and before in BELONGING:
            return before
        is_admitted = club.admission == Admission.OPEN or is_invited(club, invitation)
        if not is_admitted and (invitation or club.admission == Admission.INVITATION):
            raise ClubError(Reason.NEEDS_INVITATION)
        if before is None and club.memberships.count() >= MOST_MEMBERS:
            raise ClubError(Reason.CLUB_FULL, most=MOST_MEMBERS)
        role = Role.MEMBER if is_admitted else Role.APPLICANT
        club.memberships.update_or_create(player=actor, defaults={"role": role})
        return role


def leave(actor: Player, club_id: int) -> None:
    with _locked(club_id) as club:
        if membership := club.memberships.filter(player=actor).first():
            _part(club, membership, actor)


def take_back_request(actor: Player, club_id: int) -> None:
    """They may have been admitted meanwhile, and then they stay."""
    with _locked(club_id) as club:
        if role_in(actor, club.pk) in BELONGING:
            raise ClubError(Reason.STALE)
        club.memberships.filter(player=actor).delete()


def admit(actor: Player, club_id: int, player_id: int) -> None:
    with _running(actor, club_id, *DIRECTING) as club:
        if not club.memberships.filter(player=player_id, role=Role.APPLICANT).update(
            role=Role.MEMBER
        ):
            raise ClubError(Reason.STALE)
        welcome = Wanted(player_id, "club_welcome", club.get_absolute_url(), {"club": club.name})
        set_topic(f"club:{club.pk}:{player_id}", [welcome])


def turn_down(actor: Player, club_id: int, player_id: int) -> None:
    """Another director may have admitted them meanwhile, and then they stay."""
    with _running(actor, club_id, *DIRECTING) as club:
        if not club.memberships.filter(player=player_id, role=Role.APPLICANT).delete()[0]:
            raise ClubError(Reason.STALE)


def remove(actor: Player, club_id: int, player_id: int) -> None:
    """Only the owner can remove a director."""
    with _running(actor, club_id, *DIRECTING) as club:
        membership = _membership(club, player_id)
        if membership.role in DIRECTING and role_in(actor, club.pk) != Role.OWNER:
            raise ClubError(Reason.NOT_THE_OWNER)
        _part(club, membership, actor)


def appoint(actor: Player, club_id: int, player_id: int, *, director: bool) -> None:
    with _running(actor, club_id, Role.OWNER) as club:
        chosen = club.memberships.filter(player=player_id, role__in=(Role.MEMBER, Role.DIRECTOR))
        if not chosen.update(role=Role.DIRECTOR if director else Role.MEMBER):
            raise ClubError(Reason.STALE)


def hand_over(actor: Player, club_id: int, player_id: int) -> None:
    """The former owner stays on as a director."""
    with _running(actor, club_id, Role.OWNER) as club:
        heir = _membership(club, player_id)
        if heir.role not in (Role.MEMBER, Role.DIRECTOR):
            raise ClubError(Reason.STALE)
        _require_may_own(heir.player)
        club.memberships.filter(player=actor).update(role=Role.DIRECTOR)
        club.memberships.filter(pk=heir.pk).update(role=Role.OWNER)


def renew_invitation(actor: Player, club_id: int) -> None:
    with _running(actor, club_id, *DIRECTING) as club:
        club.invitation = new_invitation()
        club.save(update_fields=["invitation"])


def add_season(actor: Player, club_id: int, name: str, first_day: date, last_day: date) -> None:
    with _running(actor, club_id, *DIRECTING) as club:
        if club.seasons.count() >= MOST_SEASONS:
            raise ClubError(Reason.TOO_MANY_SEASONS, most=MOST_SEASONS)
        season = Season(club=club, name=names.tidy(name), first_day=first_day, last_day=last_day)
        require_valid(season)
        season.save()


def remove_season(actor: Player, club_id: int, season_id: int) -> None:
    with _running(actor, club_id, *DIRECTING) as club:
        club.seasons.filter(pk=season_id).delete()


def dissolve(actor: Player, club_id: int) -> None:
    with _running(actor, club_id, Role.OWNER):
        close(club_id)


@transaction.atomic
def close(club_id: int) -> bool:
    """End its events and hide its pages. Returns whether that changed anything."""
    if not Club.objects.filter(pk=club_id, closed_at=None).update(closed_at=timezone.now()):
        return False
    club = Club.objects.get(pk=club_id)
    for key in (
        club.tournaments.filter(state__in=UNFINISHED).order_by("pk").values_list("pk", flat=True)
    ):
        tournaments.close(key)
    set_topic(f"club:{club.pk}", [])
    return True


def tell_directors(club: Club) -> None:
    """Their notice stands for as long as anyone waits for an answer."""
    latest = club.memberships.filter(role=Role.APPLICANT).order_by("pk").last()
    topic, wanted = f"club:{club.pk}", []
    if latest and not club.closed_at:
        url, values = reverse("club-members", args=[club.slug]), {"club": club.name}
        staff = club.memberships.filter(role__in=DIRECTING).values_list("player", flat=True)
        # Only a new applicant is news, and not the one who is left when a later one is answered.
        told = standing().filter(topic=topic).values_list("version", flat=True)
        version = str(max([latest.pk, *map(int, told)]))
        wanted = [Wanted(each, "club_applicants", url, values, version) for each in staff]
    set_topic(topic, wanted)


@contextmanager
def _locked(club_id: int) -> Iterator[Club]:
    with transaction.atomic():
        club = Club.objects.select_for_update(no_key=True).get(pk=club_id)
        if club.closed_at:
            raise ClubError(Reason.CLOSED)
        yield club
        club.refresh_from_db()
        tell_directors(club)


@contextmanager
def _running(actor: Player, club_id: int, *roles: Role) -> Iterator[Club]:
    with _locked(club_id) as club:
        if role_in(actor, club.pk) not in roles:
            raise ClubError(
                Reason.NOT_A_DIRECTOR if Role.DIRECTOR in roles else Reason.NOT_THE_OWNER
            )
        yield club


def _require_may_own(player: Player) -> None:
    if player.is_guest:
        raise ClubError(Reason.NEEDS_ACCOUNT)
    if player.memberships.filter(role=Role.OWNER, club__closed_at=None).count() >= MOST_OWNED:
        raise ClubError(Reason.TOO_MANY_CLUBS, most=MOST_OWNED)


def _choose(club: Club, settings: dict[str, Any]) -> None:
    if not settings.keys() <= set(SETTINGS):
        raise ClubError(Reason.INVALID)
    for name, value in settings.items():
        setattr(club, name, value)
    club.name = names.tidy(club.name)
    require_valid(club)


def _insert(club: Club) -> bool:
    try:
        with transaction.atomic():
            club.save(force_insert=True)
    except IntegrityError:
        return False
    return True


def _membership(club: Club, player_id: int) -> Membership:
    if membership := club.memberships.filter(player=player_id).first():
        return membership
    raise ClubError(Reason.STALE)


def _part(club: Club, membership: Membership, actor: Player) -> None:
    """Whoever can no longer see a private club's events is withdrawn from them."""
    if membership.role == Role.OWNER:
        raise ClubError(Reason.OWNER_STAYS)
    player = membership.player
    membership.delete()
    set_topic(f"club:{club.pk}:{player.pk}", [])
    if not club.private:
        return
    places = _open_places(club).filter(Q(player=player) | Q(claimant=player))
    for key in sorted(set(places.values_list("tournament", flat=True))):
        with changing(key) as sitting:
            if sitting.tournament.is_unfinished:
                entries.drop_player(sitting, player, actor)


def _open_places(club: Club) -> QuerySet[Entrant]:
    return Entrant.objects.filter(tournament__club=club, tournament__state__in=UNFINISHED)


def _require_no_outsiders(club: Club) -> None:
    """They could no longer open their event, and its round would wait for them."""
    held = _open_places(club).filter(withdrawn=False).values_list("player", "claimant")
    people = {key for keys in held for key in keys if key}
    members = club.memberships.filter(role__in=BELONGING).values_list("player", flat=True)
    if people.difference(members):
        raise ClubError(Reason.OUTSIDERS_ENTERED)

"""Clubs. A private one answers only to a member's token."""

from datetime import date

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Field, Router, Schema

from clubs import models
from clubs.selectors import access, lists, tables

from .access import public, viewer
from .common import Key, paged
from .players import Player
from .tournament_schemas import TournamentSummary

router = Router(tags=["Clubs"])


class Club(Schema):
    slug: str
    url: str = Field(alias="get_absolute_url")
    name: str
    description: str
    admission: models.Admission
    private: bool


class Member(Schema):
    player: Player
    role: models.Role


class Rated(Schema):
    name: str = Field(alias="who.name")
    rating: float
    wins: int
    losses: int


class Season(Schema):
    id: int
    name: str
    first_day: date
    last_day: date


class Scored(Schema):
    place: int
    name: str = Field(alias="who.name")
    points: int
    events: int
    titles: int


@router.get("clubs", **public(list[Club]))
@paged("slug")
def list_clubs(request: HttpRequest) -> QuerySet[models.Club]:
    """The public ones."""
    return lists.public_clubs()


@router.get("clubs/{slug}", **public(Club))
def get_club(request: HttpRequest, slug: Key) -> models.Club:
    club = get_object_or_404(models.Club, slug=slug)
    access.require_club_visible(viewer(request), club)
    return club


@router.get("clubs/{slug}/members", **public(list[Member]))
@paged("id")
def list_members(request: HttpRequest, slug: Key) -> QuerySet[models.Membership]:
    return lists.members(get_club(request, slug))


@router.get("clubs/{slug}/tournaments", **public(list[TournamentSummary]))
@paged("-created_at", "id")
def list_club_tournaments(
    request: HttpRequest, slug: Key, finished: bool = False
) -> QuerySet[models.Tournament]:
    """Those that are coming or in play, or those that have finished."""
    return (lists.past_in if finished else lists.coming_in)(get_club(request, slug))


@router.get("clubs/{slug}/ratings", **public(list[Rated]))
def get_club_ratings(request: HttpRequest, slug: Key) -> list[tables.Rated]:
    """The club's own rating list, whole, with the highest first."""
    return tables.ratings(get_club(request, slug))


@router.get("clubs/{slug}/seasons", **public(list[Season]))
def list_seasons(request: HttpRequest, slug: Key) -> list[models.Season]:
    """The latest first. A club that has set no dates has one for each year."""
    return tables.seasons(get_club(request, slug))


@router.get("clubs/{slug}/seasons/{season_id}", **public(list[Scored]))
def get_season_table(request: HttpRequest, slug: Key, season_id: int) -> list[tables.Scored]:
    club = get_club(request, slug)
    for season in tables.seasons(club):
        if season.pk == season_id:
            return tables.season_table(club, season)
    raise Http404

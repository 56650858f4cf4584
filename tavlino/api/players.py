"""What a profile and the leaderboard show."""

from datetime import date

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from ninja import Field, Router, Schema

from accounts import models
from games.models import Match
from games.selectors import profiles
from games.selectors.lobby import ranking

from . import match_schemas
from .access import public
from .common import paged
from .matches import with_seats

router = Router(tags=["Players"])


class Player(Schema):
    name: str = Field(alias="username")
    url: str = Field(alias="get_absolute_url")
    guest: bool = Field(alias="is_guest")
    bot: bool = Field(alias="is_bot")
    rating: float | None = Field(description="Null for a guest or a bot.")
    experience: int

    @staticmethod
    def resolve_rating(player: models.Player) -> float | None:
        return round(player.rating, 2) if player.has_rating else None


class Record(Schema):
    people_won: int
    people_lost: int
    ai_won: int
    ai_lost: int


class Profile(Player):
    suspended: bool
    joined_on: date
    record: Record

    @staticmethod
    def resolve_suspended(player: models.Player) -> bool:
        return not player.is_active

    @staticmethod
    def resolve_joined_on(player: models.Player) -> date:
        return timezone.localdate(player.date_joined)

    @staticmethod
    def resolve_record(player: models.Player) -> dict[str, int]:
        return profiles.record(player)


@router.get("players/{name}", **public(Profile))
def get_player(request: HttpRequest, name: str) -> models.Player:
    return get_object_or_404(models.Player.objects.named(name))


@router.get("players/{name}/matches", **public(list[match_schemas.Match]))
@paged("-created_at", "id")
def list_player_matches(request: HttpRequest, name: str) -> QuerySet[Match]:
    """Their finished matches on this site, newest first."""
    seats = profiles.finished(get_player(request, name))
    return with_seats(Match.objects.filter(pk__in=seats.values("match")))


@router.get("leaderboard", **public(list[Player]))
@paged("-rating", "id")
def get_leaderboard(request: HttpRequest) -> QuerySet[models.Player]:
    """Every person who has finished a rated match, the highest rating first."""
    return ranking()

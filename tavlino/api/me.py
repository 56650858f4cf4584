"""What is the token's own player's."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Router, Schema

from accounts.models import Player, Scope
from games.models import UNFINISHED, Match
from notices import models, selectors

from . import match_schemas
from .access import caller, needs
from .common import paged
from .matches import with_seats
from .players import Profile

router = Router(tags=["Me"])


class Notice(Schema):
    id: int
    kind: str
    url: str
    text: str
    created_at: datetime

    @staticmethod
    def resolve_text(notice: models.Notice) -> str:
        return selectors.sentence(notice)


@router.get("me", **needs(Scope.READ, Profile))
def get_me(request: HttpRequest) -> Player:
    return caller(request)


@router.get("me/notices", **needs(Scope.READ, list[Notice]))
@paged("-id")
def list_my_notices(request: HttpRequest) -> QuerySet[models.Notice]:
    """Those that still stand, newest first. `/ws/me/` sends them as they come."""
    return selectors.standing().filter(player=caller(request)).select_related("about")


@router.get("me/matches", **needs(Scope.READ, list[match_schemas.Match]))
@paged("-created_at", "id")
def list_my_matches(request: HttpRequest, unfinished: bool = False) -> QuerySet[Match]:
    """All that were begun on this site, newest first, or only those that have not ended."""
    matches = Match.objects.filter(seats__player=caller(request))
    return with_seats(matches.filter(status__in=UNFINISHED) if unfinished else matches)


@router.get("me/imports", **needs(Scope.READ, list[match_schemas.Match]))
@paged("-created_at", "id")
def list_my_imports(request: HttpRequest) -> QuerySet[Match]:
    return with_seats(caller(request).imports.all())

"""Matches. Whoever has a match's ID may read it, as on its pages."""

import msgspec
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from ninja import Router

from accounts.refusals import RefusalError
from games.engine.summary import summarise
from games.heavy import built_once, dice_json
from games.models import Match, MoveRecord, Source, Status
from games.rules.state import SEATS
from games.selectors import grading, review
from games.services.grading import ask_for_full_depth

from . import match_schemas as schemas
from .access import public
from .common import Key, paged

router = Router(tags=["Matches"])


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.prefetch_related("seats__player")


@router.get("matches/{match_id}", **public(schemas.Match))
def get_match(request: HttpRequest, match_id: Key) -> Match:
    return get_object_or_404(with_seats(Match.objects.all()), pk=match_id)


@router.get("matches/{match_id}/events", **public(list[schemas.Event]))
@paged("seq", most=400)
def list_events(request: HttpRequest, match_id: Key) -> QuerySet[MoveRecord]:
    """Everything that has happened, oldest first, each with the state that it led to."""
    return get_object_or_404(Match, pk=match_id).records.all()


@router.get("matches/{match_id}/review", **public(schemas.Review))
def get_review(request: HttpRequest, match_id: Key) -> HttpResponse:
    """Only a finished match has one. Ask again until it is `settled`."""
    match = get_object_or_404(Match, pk=match_id)
    if match.status != Status.FINISHED:
        raise RefusalError("not_finished", _("Only a finished match has a review."))
    progress = review.progress(match)
    if rough := review.count_rough(match):
        ask_for_full_depth(match)

    is_final = progress.complete and not rough
    settled = is_final or grading.is_held_up(match)

    def build() -> bytes:
        grades = review.grades(match)
        found = {
            "graded": progress.graded - rough,
            "total": progress.total,
            "settled": settled,
            "seats": [summarise(grades.values(), seat) for seat in SEATS],
            "grades": [{"seq": seq, **grade} for seq, grade in sorted(grades.items())],
        }
        return msgspec.json.encode(found)

    variant = "api review", progress.graded, rough, settled
    body = built_once(request, match, variant, build)
    return HttpResponse(body, content_type="application/json")


@router.get("matches/{match_id}/dice", **public(schemas.DiceRecord))
def get_dice_record(request: HttpRequest, match_id: Key) -> HttpResponse:
    """What `tavlino verify_dice` checks. The server's seed is null until the match has ended."""
    match = get_object_or_404(Match, pk=match_id, source=Source.LIVE)
    return HttpResponse(dice_json(request, match), content_type="application/json")

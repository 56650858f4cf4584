"""The review, in the pieces that the replay's panel asks for."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Any

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.engine.summary import summarise
from games.heavy import built_once
from games.models import Match, Seat, Status
from games.review_wording import MARKS
from games.rules.codec import Json
from games.rules.state import SEATS
from games.selectors import grading, review
from games.selectors.engine import engine_available
from games.services.grading import ask_for_full_depth

CLEAR_LUCK = 0.5
"""Where the players' luck differs by less, the dice favoured neither."""
RECORDS_A_PAGE = 120
"""About one game."""


@require_safe
@cache_control(private=True, no_cache=True)
def overview(request: HttpRequest, match_id: str) -> HttpResponse:
    """Progress, and all that is graded so far unless `graded` shows that the browser has it."""
    match = get_object_or_404(Match, pk=match_id, status=Status.FINISHED)
    progress = review.progress(match)
    if rough := review.count_rough(match):
        ask_for_full_depth(match)
    is_final = progress.complete and not rough
    is_held_up = not is_final and grading.is_held_up(match)
    context: dict[str, Any] = {
        "match": match,
        "progress": progress,
        "rough": rough,
        "paused": is_held_up and grading.is_allowance_spent(match),
        "absent": is_held_up and not engine_available(),
        "failing": not is_final and review.is_failing(match),
        "daily_plays": grading.DAILY_PLAYS,
    }
    answer: dict[str, Any] = {
        "graded": progress.graded - rough,
        "settled": is_final or is_held_up,
        "progress": render_to_string("review/progress.html", context).strip(),
    }
    if request.GET.get("graded") == str(answer["graded"]):
        return JsonResponse(answer)

    seats = list(match.seats.all())
    own = next((seat for seat in seats if _is_visitor(request, seat.player_id)), None)
    charted = own or seats[0]
    variant = ("review", progress.graded, rough, charted.number, str(charted), get_language())
    findings = msgspec.json.decode(
        built_once(request, match, variant, lambda: _findings(match, charted))
    )
    summaries = findings.pop("summaries")
    if progress.complete:
        context |= _summary(request, match, seats, summaries)
    answer["summary"] = render_to_string("review/summary.html", context, request).strip()
    answer["seat"] = own and own.number
    return JsonResponse(answer | findings)


@require_safe
def decision(request: HttpRequest, match_id: str, seq: int) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id, status=Status.FINISHED)
    return HttpResponse(_worded(review.graded_at(match, seq)))


@require_safe
@cache_control(private=True, no_cache=True)
def verdicts(request: HttpRequest, match_id: str, page: int) -> HttpResponse:
    """The verdicts on a run of moves, by sequence number, so that stepping needs no request."""
    match = get_object_or_404(Match, pk=match_id, status=Status.FINISHED)
    first = page * RECORDS_A_PAGE
    if first > match.seq:
        raise Http404
    entries = review.graded_in(match, range(first, first + RECORDS_A_PAGE))
    grades = [each.grade for entry in entries.values() for each in entry]
    variant = ("verdicts", page, sha256(msgspec.json.encode(grades)).digest(), get_language())

    def word_all() -> bytes:
        return msgspec.json.encode(
            {
                seq: {"html": _worded(entry), "rough": _is_rough(entry)}
                for seq, entry in entries.items()
            }
        )

    return HttpResponse(built_once(request, match, variant, word_all), "application/json")


def _is_rough(graded: Sequence[review.Graded]) -> bool:
    return any("rough" in each.grade for each in graded)


def _worded(graded: Sequence[review.Graded]) -> str:
    found = [
        {"state": state, "grade": verdict}
        for state, grade in reversed(graded)
        if (verdict := review.verdict_in(grade))
    ]
    context = {
        "graded": graded,
        "rough": _is_rough(graded),
        "verdicts": sorted(found, key=_is_sound),
        "luck": next((grade["luck"] for _, grade in graded if "luck" in grade), None),
    }
    return render_to_string("review/decision.html", context).strip()


def _is_visitor(request: HttpRequest, player_id: int | None) -> bool:
    return player_id is not None and player_id == request.user.pk


def _is_sound(verdict: Mapping[str, Any]) -> bool:
    return verdict["grade"]["mark"] is None


def _findings(match: Match, charted: Seat) -> bytes:
    """All that must be worked out from every grade of the match."""
    grades = review.grades(match)
    moments = review.moments(match, grades)
    chart = render_to_string("review/chart.html", {"chart": _chart(moments, charted)})
    mistakes = [
        {"seq": each.seq, "seat": each.seat, "mark": each.mark, "label": str(MARKS[each.mark])}
        for each in moments
        if each.mark
    ]
    summaries = [summarise(grades.values(), seat) for seat in SEATS]
    return msgspec.json.encode(
        {"chart": chart.strip(), "mistakes": mistakes, "summaries": summaries}
    )


def _summary(
    request: HttpRequest, match: Match, seats: Sequence[Seat], summaries: Sequence[Json]
) -> dict[str, Any]:
    luck = summaries[0]["luck"] - summaries[1]["luck"]
    return {
        "sides": [
            {"seat": seat, **summary} for seat, summary in zip(seats, summaries, strict=True)
        ],
        "fewest": review.FEWEST_DECISIONS,
        "luckier": seats[luck < 0] if abs(luck) >= CLEAR_LUCK else None,
        "practicable": [
            seat
            for seat in seats
            if _is_visitor(request, seat.player_id or match.uploader_id) and seat.blunders.exists()
        ],
    }


def _chart(moments: Sequence[review.Moment], seat: Seat) -> dict[str, Any] | None:
    """One seat's chance of winning the match. Coordinates are percentages, from the top left."""
    known = [(moment, moment.chance) for moment in moments if moment.chance is not None]
    if len(known) < 2:
        return None
    dots = [
        {
            "moment": moment,
            "x": round(100 * index / (len(known) - 1), 2),
            "y": round(100 * (chance if seat.number else 1 - chance), 1),
        }
        for index, (moment, chance) in enumerate(known)
    ]
    stops = [[moment.seq, 1 - chance if seat.number else chance] for moment, chance in known]
    return {"seat": seat, "dots": dots, "stops": stops}

"""The part of the review that a match's final card shows."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import preferences
from games.engine.summary import summarise
from games.heavy import built_once
from games.models import Match, Seat, Source, Status
from games.selectors import review
from games.selectors.engine import engine_available


@require_safe
@cache_control(private=True, no_cache=True)
def review_in_brief(request: HttpRequest, match_id: str) -> HttpResponse:
    """`html` is left out if `graded` shows that the page has it, and empty if none will come."""
    played_here = Match.objects.exclude(source=Source.IMPORTED)
    match = get_object_or_404(played_here, pk=match_id, status=Status.FINISHED)
    progress = review.progress(match)
    if not progress.complete and not engine_available():
        return JsonResponse({"graded": progress.graded, "settled": True, "html": ""})
    answer = {"graded": progress.graded, "settled": progress.complete}
    if request.GET.get("graded") == str(progress.graded):
        return JsonResponse(answer)

    seats = list(match.seats.all())
    own = next((seat for seat in seats if seat.player_id == (request.user.pk or 0)), None)
    own = None if match.regime.is_at_one_device else own
    mirrored = bool(preferences.chosen(request).get("mirrored"))
    reader = (own and own.number, mirrored, get_language())
    variant = ("card", progress.graded, review.count_rough(match), *map(str, seats), *reader)
    html = built_once(
        request, match, variant, lambda: _render(match, progress, seats, own, mirrored).encode()
    )
    return JsonResponse(answer | {"html": html.decode()})


def _render(
    match: Match, progress: review.Progress, seats: list[Seat], own: Seat | None, mirrored: bool
) -> str:
    """A player is shown their own costliest mistake, and anyone else the match's."""
    grades = review.grades(match)
    near = own.number if own else 0
    whose = own.number if own else None
    mistake = review.costliest(match, grades, whose) if progress.complete else None
    rough = {grade["seat"] for grade in grades.values() if "rough" in grade}
    context = {
        "progress": progress,
        "sides": [
            {"seat": seats[each], "is_rough": each in rough, **summarise(grades.values(), each)}
            for each in (near, 1 - near)
        ],
        "fewest": review.FEWEST_DECISIONS,
        "own": own,
        "near": near,
        "mirrored": mirrored,
        "mistake": mistake,
        "cube": mistake.before.cube if mistake and mistake.before.cube_in_play else None,
    }
    return render_to_string("games/match/review.html", context).strip()

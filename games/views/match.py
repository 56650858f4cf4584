"""The live match page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.models import Match, Source
from games.wording import LEVEL_NAMES


@require_safe
@ensure_csrf_cookie
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.prefetch_related("seats__player"), pk=match_id)
    if match.source == Source.IMPORTED:
        return redirect("replay", match.id)
    context = {"match": match, "level_names": LEVEL_NAMES, "guidable": _is_guidable(match)}
    return render(request, "games/match.html", context)


def _is_guidable(match: Match) -> bool:
    """The guide to the rules is for matches against the easiest AI."""
    return any(seat.level == min(LEVEL_NAMES) for seat in match.seats.all())

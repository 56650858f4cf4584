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
    match = get_object_or_404(Match, pk=match_id)
    if match.source == Source.IMPORTED:
        return redirect("replay", match.id)
    return render(request, "games/match.html", {"match": match, "level_names": LEVEL_NAMES})

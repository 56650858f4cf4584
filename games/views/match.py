"""The live match page."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.preferences import BOARDS
from games import heavy
from games.models import Match, Source
from games.selectors.records import without_rolls
from games.wording import LEVEL_NAMES


@require_safe
@ensure_csrf_cookie
def match_page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.prefetch_related("seats__player"), pk=match_id)
    if match.source == Source.IMPORTED:
        return redirect("replay", match.id)
    context = {
        "match": match,
        "level_names": LEVEL_NAMES,
        "guidable": _is_guidable(match),
        "boards": BOARDS.items(),
    }
    return render(request, "games/match.html", context)


@require_safe
@never_cache
def moves(request: HttpRequest, match_id: str) -> HttpResponse:
    """What the list of moves needs from before the page was opened."""
    match = get_object_or_404(Match.objects.exclude(source=Source.IMPORTED), pk=match_id)
    with heavy.turn(request, is_long=match.seq > heavy.LONG_MATCH_RECORDS):
        return JsonResponse({"seq": match.seq, "events": without_rolls(match)})


def _is_guidable(match: Match) -> bool:
    """The guide to the rules is for matches against the easiest AI."""
    return any(seat.level == min(LEVEL_NAMES) for seat in match.seats.all())

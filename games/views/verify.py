"""A match's dice record, and the page that checks it in the browser."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.heavy import built_once, dice_json
from games.models import Match, Source, Status
from games.selectors.replay import shown_rolls
from games.templatetags.encoded import Encoded, encode_list

from .validators import revalidated

OVERDUE_AFTER = timedelta(minutes=5)


@require_safe
@cache_control(no_cache=True)
def dice_file(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id, source=Source.LIVE)
    return HttpResponse(dice_json(request, match), content_type="application/json")


@require_safe
def verify_page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id, source=Source.LIVE)
    seats = list(match.seats.all())
    finished = match.status == Status.FINISHED
    waited = timezone.now() - (match.finished_at or timezone.now())
    context = {
        "match": match,
        "seats": seats,
        "finished": finished,
        "verify": {
            "matchId": match.id,
            "names": [str(seat) for seat in seats],
            "ai": [seat.number for seat in seats if seat.level],
            "over": match.is_over,
            "cancelled": match.status == Status.CANCELLED,
            "secondsUntilOverdue": max((OVERDUE_AFTER - waited).total_seconds(), 0),
            "shown": _shown(request, match) if finished else [],
            "recordUrl": reverse("dice-record", args=[match.id]),
            "replayUrl": reverse("replay", args=[match.id]),
            "verifyUrl": reverse("verify", args=[match.id]),
        },
    }
    return revalidated(request, render(request, "replay/verify.html", context))


def _shown(request: HttpRequest, match: Match) -> Encoded:
    return Encoded(built_once(request, match, "rolls", lambda: encode_list(shown_rolls(match))))

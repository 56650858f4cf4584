"""A match's dice record, and the page that checks it in the browser."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.models import Match, Source, Status
from games.selectors.dice import dice_record
from games.selectors.replay import shown_rolls

OVERDUE_AFTER = timedelta(minutes=5)


@require_safe
@cache_control(no_cache=True)
def dice_file(request: HttpRequest, match_id: str) -> HttpResponse:
    return JsonResponse(dice_record(get_object_or_404(Match, pk=match_id, source=Source.LIVE)))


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
            "over": match.is_over,
            "cancelled": match.status == Status.CANCELLED,
            "secondsUntilOverdue": (OVERDUE_AFTER - waited).total_seconds(),
            "shown": shown_rolls(match) if finished else [],
            "recordUrl": reverse("dice-record", args=[match.id]),
            "replayUrl": reverse("replay", args=[match.id]),
            "verifyUrl": reverse("verify", args=[match.id]),
        },
    }
    return render(request, "replay/verify.html", context)

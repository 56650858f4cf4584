"""The daily puzzle's pages. They need no engine, since each puzzle comes with its analysis."""

from datetime import date, timedelta
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import player_of
from games.rules.codec import Json
from games.views.advice import read_action
from tutorial.models import PuzzleAttempt
from tutorial.practice.pages import answering_player, answers_in_json, problem_context

from . import selectors, services, wording


@require_safe
@never_cache
@ensure_csrf_cookie
def puzzle(request: HttpRequest, day: date | None = None) -> HttpResponse:
    day = _published(day or timezone.localdate())
    context = _context(request, selectors.attempt_at(player_of(request), day))
    context |= problem_context(context["state"], reverse("puzzle-answer", args=[day]))
    return render(request, "daily/puzzle.html", context)


@answers_in_json
def answer(request: HttpRequest, day: date) -> Json:
    solved, loss = selectors.puzzle_for(_published(day)), None
    if request.POST.get("verb") == "give_up":
        attempt = services.give_up(answering_player(request), day)
    else:
        steps = read_action(request, solved.state).steps
        attempt = services.try_play(answering_player(request), day, steps)
        loss = (rank := solved.rank(steps)) and solved.plays[rank]["loss"]
    context = _context(request, attempt) | {"just_tried": True, "loss": loss}
    return {"html": render_to_string("daily/outcome.html", context), "again": not attempt.is_over}


@require_safe
@never_cache
def past_days(request: HttpRequest) -> HttpResponse:
    first = _month_asked(request)
    earlier, later = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    context = {
        "month": first,
        "weeks": selectors.month(player_of(request), first),
        "weekdays": [first + timedelta(days=number - first.weekday()) for number in range(7)],
        "earlier": earlier if selectors.has_puzzle(earlier) else None,
        "later": later if selectors.has_puzzle(later) else None,
        "today": timezone.localdate(),
        "streak": selectors.streak(player_of(request)),
    }
    return render(request, "daily/days.html", context)


def _published(day: date) -> date:
    if not selectors.has_puzzle(day):
        raise Http404
    return day


def _month_asked(request: HttpRequest) -> date:
    """The first day of the month in `?month=2027-01`, or else of this month."""
    try:
        asked = date.fromisoformat(request.GET.get("month", "") + "-01")
    except ValueError:
        asked = date.min
    return asked if selectors.has_puzzle(asked) else timezone.localdate().replace(day=1)


def _context(request: HttpRequest, attempt: PuzzleAttempt) -> dict[str, Any]:
    """The answer is in it only once the attempt is over."""
    solved, yesterday = selectors.puzzle_for(attempt.day), attempt.day - timedelta(days=1)
    context = {
        "state": solved.state,
        "day": attempt.day,
        "is_today": attempt.day == timezone.localdate(),
        "day_before": yesterday if selectors.has_puzzle(yesterday) else None,
        "next_at": selectors.next_puzzle_at(),
        "now": timezone.now(),
        "attempt": attempt,
        "tries_left": services.TRIES - len(attempt.misses),
        "streak": selectors.streak(player_of(request)),
        "address": request.build_absolute_uri(reverse("puzzle-day", args=[attempt.day])),
    }
    if attempt.is_over:
        context |= wording.explanation(solved)
        context["analysis"] = {"plays": solved.plays, "cube": None}
    return context

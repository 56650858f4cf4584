"""The course's pages, and the address that judges answers."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import player_or_guest
from accounts.limits import RateLimitedError
from accounts.suspension import SuspendedError

from . import progress, reference
from .course.exercises import MalformedAnswerError
from .course.lesson import Lesson, all_lessons
from .glossary import entries


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    standings = progress.standings(request.user)
    context = {
        "standings": standings,
        "begun": any(standing.solved for standing in standings),
        "unfinished": next((each for each in standings if not each.is_complete), None),
    }
    return render(request, "tutorial/learn.html", context)


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    shown = _lesson_or_404(slug)
    standings = progress.standings(request.user)
    index = list(all_lessons()).index(slug)
    context = {
        "lesson": shown,
        "standings": standings,
        "standing": standings[index],
        "previous": standings[index - 1] if index else None,
        "next": next(iter(standings[index + 1 :]), None),
        "exercises": {name: each.for_browser() for name, each in shown.exercises.items()},
    }
    return render(request, "tutorial/lesson.html", context)


@require_POST
def answer(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    asked_in = _lesson_or_404(slug)
    exercise = asked_in.exercises.get(name)
    if exercise is None:
        raise Http404
    try:
        fault = exercise.fault(request.POST.get("answer", ""))
    except MalformedAnswerError:
        refusal = _("That is not an answer to this exercise.")
        return JsonResponse({"solved": False, "message": refusal}, status=400)
    if fault:
        return JsonResponse({"solved": False, "message": fault})
    try:
        progress.record_solved(player_or_guest(request), asked_in, exercise)
    except (RateLimitedError, SuspendedError):
        # A whole class may share one address: they still learn, though nothing is kept.
        unsaved = _("Your progress could not be saved just now.")
        return JsonResponse({"solved": True, "message": f"{exercise.why} {unsaved}"})
    return JsonResponse({"solved": True, "message": exercise.why})


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "tutorial/rules.html", {"sections": reference.SECTIONS})


@require_safe
def glossary(request: HttpRequest) -> HttpResponse:
    return render(request, "tutorial/glossary.html", {"entries": entries()})


def _lesson_or_404(slug: str) -> Lesson:
    try:
        return all_lessons()[slug]
    except KeyError:
        raise Http404 from None

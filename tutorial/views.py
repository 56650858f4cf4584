"""The courses' pages, and the address that judges answers."""

from collections.abc import Mapping

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import player_or_guest
from accounts.limits import RateLimitedError
from accounts.suspension import SuspendedError

from . import progress, reference
from .course.exercises import MalformedAnswerError
from .course.lesson import Lesson, all_lessons, lessons_of_both_courses, strategy_lessons
from .glossary import entries


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    return _course(request, "tutorial/learn.html", all_lessons())


@require_safe
def strategy_course(request: HttpRequest) -> HttpResponse:
    return _course(request, "tutorial/strategy_course.html", strategy_lessons())


def _course(request: HttpRequest, template: str, lessons: Mapping[str, Lesson]) -> HttpResponse:
    standings = progress.standings(request.user, lessons)
    context = {
        "standings": standings,
        "begun": any(standing.solved for standing in standings),
        "unfinished": next((each for each in standings if not each.is_complete), None),
    }
    return render(request, template, context)


@require_safe
def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    return _lesson(request, "tutorial/lesson.html", all_lessons(), slug)


@require_safe
def strategy_lesson(request: HttpRequest, slug: str) -> HttpResponse:
    return _lesson(request, "tutorial/strategy_lesson.html", strategy_lessons(), slug)


def _lesson(
    request: HttpRequest, template: str, lessons: Mapping[str, Lesson], slug: str
) -> HttpResponse:
    shown = _lesson_or_404(lessons, slug)
    standings = progress.standings(request.user, lessons)
    index = list(lessons).index(slug)
    context = {
        "lesson": shown,
        "standings": standings,
        "standing": standings[index],
        "previous": standings[index - 1] if index else None,
        "next": next(iter(standings[index + 1 :]), None),
        "exercises": {name: each.for_browser() for name, each in shown.exercises.items()},
    }
    return render(request, template, context)


@require_POST
def answer(request: HttpRequest, slug: str, name: str) -> HttpResponse:
    asked_in = _lesson_or_404(lessons_of_both_courses(), slug)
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


def _lesson_or_404(lessons: Mapping[str, Lesson], slug: str) -> Lesson:
    try:
        return lessons[slug]
    except KeyError:
        raise Http404 from None

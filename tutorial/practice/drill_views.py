"""Drilling one topic: the player's own blunders in it, and then the site's positions."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import player_of
from games.selectors.review import state_before

from . import drills
from .pages import problem_context


@require_safe
@never_cache
@ensure_csrf_cookie
def drill(request: HttpRequest, name: str) -> HttpResponse:
    if (topic := drills.topic_named(name)) is None:
        raise Http404
    found = drills.drill(player_of(request), topic)
    context = {"title": drills.title(topic), "standing": found.standing, "is_drill": True}
    if blunder := found.blunder:
        state = state_before(blunder.seat.match, blunder.seq)
        url = reverse("practice-answer", args=[blunder.pk], query={"drill": name})
    elif entry := found.entry:
        state, query = entry.solved.state, {"id": entry.solved.xgid, "drill": name}
        url = reverse("practice-deck-answer", args=[entry.deck], query=query)
    else:
        return render(request, "practice/done.html", context)
    return render(request, "practice/problem.html", context | problem_context(state, url))

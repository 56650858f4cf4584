from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from games.models import Blunder, Seat
from games.rules.codec import Json
from games.selectors.review import state_before
from games.services import advice
from games.views.advice import DeclinedError, asks_the_engine, read_action

from . import selectors, services
from .decks import BLUNDER_DECK
from .pages import outcome, problem_context


@require_safe
@never_cache
@ensure_csrf_cookie
def practice(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {"title": BLUNDER_DECK.title}
    if isinstance(player := request.user, Player):
        context["standing"] = selectors.standing(player)
        if blunder := selectors.next_blunder(player):
            return render(request, "practice/problem.html", context | _problem(blunder))
    return render(request, "practice/rest.html", context)


@asks_the_engine
def answer(request: HttpRequest, blunder_id: int) -> Json:
    player = request.user
    if not isinstance(player, Player) or not (
        blunder := selectors.owned(player).filter(pk=blunder_id).first()
    ):
        raise DeclinedError(_("This position is not among yours."), HTTPStatus.NOT_FOUND)
    state = state_before(blunder.seat.match, blunder.seq)
    grade = advice.assess(state, read_action(request, state), advice.COACHING, player.pk)
    card = services.record_answer(player, blunder, services.is_right(grade))
    standing = selectors.standing(player)
    return outcome(request, state, grade, card, standing, reverse("practice"), blunder=blunder)


@require_POST
def adopt(request: HttpRequest, match_id: str, number: int) -> HttpResponse:
    if not isinstance(player := request.user, Player):
        raise Http404
    services.adopt(
        player, get_object_or_404(Seat, match=match_id, match__uploader=player, number=number)
    )
    return redirect("practice")


def _problem(blunder: Blunder) -> dict[str, Any]:
    state = state_before(blunder.seat.match, blunder.seq)
    context = problem_context(state, reverse("practice-answer", args=[blunder.pk]))
    return context | {"blunder": blunder}

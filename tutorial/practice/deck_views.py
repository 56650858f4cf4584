"""The list of decks, and the decks that ship with the site."""

from contextlib import suppress
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import player_of
from accounts.limits import RateLimitedError
from games.engine.errors import EngineError
from games.rules.codec import Json
from games.selectors.engine import engine_available
from games.services import advice
from games.views.advice import DeclinedError, asks_the_engine, read_action

from . import cards, selectors, services
from .decks import BLUNDER_DECK, SAVED_DECK, STOCK_DECKS
from .pages import answering_player, outcome, problem_context
from .stock import Collection


@require_safe
@never_cache
def decks(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    own = [
        (BLUNDER_DECK, reverse("practice"), player and selectors.standing(player)),
        (SAVED_DECK, reverse("practice-saved"), cards.saved_standing(player)),
    ]
    stock = [
        (each, reverse("practice-deck", args=[name]), cards.pile(player, cards.of_deck(name))[0])
        for name, each in STOCK_DECKS.items()
    ]
    shelves = {_("Your own positions"): own, _("Positions for everyone"): stock}
    return render(request, "practice/decks.html", {"shelves": shelves})


@require_safe
@never_cache
@ensure_csrf_cookie
def deck(request: HttpRequest, name: str) -> HttpResponse:
    collection = _collection_or_404(name)
    standing, entry = cards.pile(player_of(request), cards.of_deck(collection))
    context = {"title": STOCK_DECKS[collection].title, "standing": standing}
    if entry is None:
        return render(request, "practice/done.html", context)
    answer_url = reverse("practice-deck-answer", args=[name], query={"id": entry.solved.xgid})
    context |= problem_context(entry.solved.state, answer_url)
    return render(request, "practice/problem.html", context)


@asks_the_engine
def answer(request: HttpRequest, name: str) -> Json:
    collection = _collection_or_404(name)
    if (solved := cards.find(collection, request.GET.get("id", ""))) is None:
        raise DeclinedError(_("This position is no longer in the deck."), HTTPStatus.NOT_FOUND)
    action, player = read_action(request, solved.state), answering_player(request)
    grade = solved.grade(action)
    if grade is None and engine_available():
        # The play is known to be wrong. The engine only adds what it costs.
        with suppress(EngineError, RateLimitedError):
            grade = advice.assess(solved.state, action, advice.COACHING, player.pk)
    right = grade is not None and services.is_right(grade)
    card = services.record_position(player, collection, solved.xgid, right)
    return outcome(
        request,
        solved.state,
        grade,
        card,
        cards.pile(player, cards.of_deck(collection)).standing,
        reverse("practice-deck", args=[name]),
        analysis={"plays": solved.plays, "cube": solved.cube},
    )


def _collection_or_404(name: str) -> Collection:
    if name not in STOCK_DECKS:
        raise Http404
    return Collection(name)

"""The positions that a player has saved."""

from http import HTTPStatus

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST, require_safe

from accounts.access import player_of
from games.rules.codec import Json
from games.services import advice
from games.views.advice import DeclinedError, asks_the_engine, read_action
from games.views.analysis import linked_state, refuse_if_closed

from . import cards, services
from .decks import SAVED_DECK
from .pages import answering_player, answers_in_json, outcome, problem_context

PAGE_SIZE = 12


@answers_in_json
def save(request: HttpRequest) -> Json:
    state = linked_state(request)
    services.check_savable(state)
    services.save_position(answering_player(request), state)
    return {
        "message": _("Saved. Go to your saved positions"),
        "url": reverse("practice-saved-list"),
    }


@require_safe
@never_cache
@ensure_csrf_cookie
def practise(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if (card := cards.next_saved(player)) is None:
        return redirect("practice-saved-list")
    context = problem_context(card.state, reverse("practice-saved-answer", args=[card.pk]))
    context |= {"title": SAVED_DECK.title, "standing": cards.saved_standing(player), "saved": True}
    return render(request, "practice/problem.html", context)


@asks_the_engine
def answer(request: HttpRequest, card_id: int) -> Json:
    player = player_of(request)
    if player is None or not (card := cards.saved(player).filter(pk=card_id).first()):
        raise DeclinedError(_("This position is not among yours."), HTTPStatus.NOT_FOUND)
    state = card.state
    # Any position can be saved, so this would otherwise be a way round the analysis board's rule.
    refuse_if_closed(request, state)
    grade = advice.assess(state, read_action(request, state), advice.COACHING, player.pk)
    services.reschedule(card, services.is_right(grade))
    return outcome(
        request, state, grade, card, cards.saved_standing(player), reverse("practice-saved")
    )


@require_safe
@never_cache
def listing(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context = {
        "deck": SAVED_DECK,
        "standing": cards.saved_standing(player),
        "page": Paginator(cards.saved(player), PAGE_SIZE).get_page(request.GET.get("page")),
    }
    return render(request, "practice/saved.html", context)


@require_POST
def remove(request: HttpRequest, card_id: int) -> HttpResponse:
    if player := player_of(request):
        services.remove_saved(player, card_id)
    return redirect(reverse("practice-saved-list", query={"page": request.POST.get("page", 1)}))

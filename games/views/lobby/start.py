"""The forms that start a match."""

from http import HTTPStatus
from typing import Any, cast

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.access import player_of
from accounts.guests import player_or_guest
from games.forms import AiForm, ChallengeForm, FriendForm, MatchForm, OneDeviceForm
from games.models import Seat
from games.remembered_forms import form_for, remember
from games.selectors import profiles
from games.selectors.engine import engine_available
from games.services.lobby import challenges

_PAGE_SIZE = 10

form_view = require_http_methods(["GET", "HEAD", "POST"])


@form_view
def play_ai(request: HttpRequest) -> HttpResponse:
    form = form_for(AiForm, request)
    if not (engine_available() and form.is_valid()):
        return _show(request, "lobby/ai.html", form)
    match = challenges.play_ai(player_or_guest(request), form.cleaned_data["level"], form.terms)
    remember(form, request)
    return redirect(match.get_absolute_url() + ("?guide" if "guide" in request.POST else ""))


@form_view
def play_friend(request: HttpRequest) -> HttpResponse:
    return _invite(request, "lobby/friend.html", form_for(FriendForm, request))


@form_view
def challenge_player(request: HttpRequest) -> HttpResponse:
    form = form_for(ChallengeForm, request, opponent=request.GET.get("opponent", ""))
    return _invite(request, "lobby/challenge.html", form)


@form_view
def play_here(request: HttpRequest) -> HttpResponse:
    form = form_for(OneDeviceForm, request)
    if form.is_valid():
        match = challenges.play_at_one_device(player_or_guest(request), form.seat_names, form.terms)
        remember(form, request)
        return redirect(match)
    if (player := player_of(request)) is None:
        return _show(request, "lobby/here.html", form)
    page = Paginator(profiles.at_one_device(player), _PAGE_SIZE).get_page(request.GET.get("page"))
    earlier = profiles.encounters(cast("QuerySet[Seat]", page.object_list))
    return _show(request, "lobby/here.html", form, page=page, earlier=earlier)


def _invite(request: HttpRequest, template: str, form: FriendForm) -> HttpResponse:
    if not form.is_valid():
        return _show(request, template, form)
    opponent = form.cleaned_data.get("opponent")
    challenge = challenges.invite(player_or_guest(request), form.terms, opponent)
    remember(form, request)
    return redirect(challenge)


def _show(request: HttpRequest, template: str, form: MatchForm, **context: Any) -> HttpResponse:
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, template, {"form": form, **context}, status=status)

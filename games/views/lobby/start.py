"""The forms that start a match."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.guests import player_or_guest
from games.forms import AiForm, ChallengeForm, FriendForm, MatchForm
from games.selectors.engine import engine_available
from games.services.lobby import challenges

from .visitor import form_for, remember

form_view = require_http_methods(["GET", "HEAD", "POST"])


@form_view
def play_ai(request: HttpRequest) -> HttpResponse:
    form = form_for(AiForm, request)
    if not (engine_available() and form.is_valid()):
        return _show(request, "lobby/ai.html", form)
    match = challenges.play_ai(player_or_guest(request), form.cleaned_data["level"], form.terms)
    remember(form, request)
    return redirect(match)


@form_view
def play_friend(request: HttpRequest) -> HttpResponse:
    return _invite(request, "lobby/friend.html", form_for(FriendForm, request))


@form_view
def challenge_player(request: HttpRequest) -> HttpResponse:
    form = form_for(ChallengeForm, request, opponent=request.GET.get("opponent", ""))
    return _invite(request, "lobby/challenge.html", form)


def _invite(request: HttpRequest, template: str, form: FriendForm) -> HttpResponse:
    if not form.is_valid():
        return _show(request, template, form)
    opponent = form.cleaned_data.get("opponent")
    challenge = challenges.invite(player_or_guest(request), form.terms, opponent)
    remember(form, request)
    return redirect(challenge)


def _show(request: HttpRequest, template: str, form: MatchForm) -> HttpResponse:
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, template, {"form": form}, status=status)

"""Reporting an opponent, and blocking or following a player."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import player_of
from accounts.models import Player
from accounts.refusals import RefusalError
from games.forms import ReportForm
from games.models import Match, Source
from games.selectors import company
from games.services.lobby import conduct, follows

from .start import form_view


@form_view
def report(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match, pk=match_id, source=Source.LIVE)
    player = _player(request)
    players = [seat.player for seat in match.seats.select_related("player")]
    if player not in players:
        raise PermissionDenied
    opponent = players[1 - players.index(player)]
    if opponent is None:
        messages.info(request, _("There is no player to report in this match."))
        return redirect(match)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        conduct.report(match, player, opponent, **form.cleaned_data)
        messages.success(request, _("Your report has been sent to the people who run this site."))
        return redirect(match)
    context = {"form": form, "match": match, "opponent": opponent}
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "lobby/report.html", context, status=status)


@require_safe
def blocks(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    made = player.blocks.select_related("blocked").order_by("-pk") if player else []
    return render(request, "lobby/blocks.html", {"blocks": made})


@require_POST
def block(request: HttpRequest) -> HttpResponse:
    player, other = _pair(request)
    conduct.block(player, other)
    messages.success(request, _("You have blocked this player: %(name)s") % {"name": other})
    return _back(request, "blocks")


@require_POST
def unblock(request: HttpRequest) -> HttpResponse:
    player, other = _pair(request)
    conduct.unblock(player, other)
    messages.success(request, _("You have unblocked this player: %(name)s") % {"name": other})
    return _back(request, "blocks")


@require_safe
def following(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    followed = company.followed_by(player) if player else []
    return render(request, "lobby/following.html", {"followed": followed})


@require_POST
def follow(request: HttpRequest) -> HttpResponse:
    try:
        follows.follow(*_pair(request))
    except RefusalError as refusal:
        messages.error(request, refusal.sentence)
    return _back(request, "following")


@require_POST
def unfollow(request: HttpRequest) -> HttpResponse:
    follows.unfollow(*_pair(request))
    return _back(request, "following")


def _player(request: HttpRequest) -> Player:
    if player := player_of(request):
        return player
    raise PermissionDenied


def _pair(request: HttpRequest) -> tuple[Player, Player]:
    player = _player(request)
    other = Player.objects.named(request.POST.get("name", "")).exclude(pk=player.pk).first()
    if other is None:
        raise Http404
    return player, other


def _back(request: HttpRequest, otherwise: str) -> HttpResponse:
    path = request.POST.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return redirect(path if is_ours else otherwise)

"""Downloading and deleting everything that the site knows about a player."""

from typing import cast

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.forms import Form
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.forms import ConfirmPasswordForm
from accounts.limits import Limit
from accounts.models import Player
from games.models import Status

from .. import players

EXPORTS = Limit("exports", count=20, seconds=3600)


@require_safe
@never_cache
@login_required
def download(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    EXPORTS.spend(player.pk)
    data = players.export(player)
    for match in data["matches"] + data["imports"]:
        match["url"] = _link(request, "match", match["id"])
        # Only a finished match has a file, and an import is always finished.
        has_file = match.get("status", Status.FINISHED) == Status.FINISHED
        match["moves_url"] = _link(request, "match-file", match["id"]) if has_file else None
    return JsonResponse(
        data,
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="tavlino.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    player = cast(Player, request.user)
    data = request.POST if request.method == "POST" else None
    form = ConfirmPasswordForm(data, user=player) if player.has_usable_password() else Form(data)
    if not form.is_valid():
        return render(request, "players/delete.html", {"form": form})
    players.erase(player)
    auth.logout(request)
    messages.success(request, _("Your account and its data are deleted."))
    return redirect("home")


def _link(request: HttpRequest, route: str, match_id: str) -> str:
    return request.build_absolute_uri(reverse(route, args=[match_id]))

"""The lobby."""

from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.access import player_of
from accounts.guests import player_or_guest
from games.forms import PairingForm
from games.models import BY_DAYS, Audience, Regime
from games.remembered_forms import form_for, remember
from games.selectors import challenges, days, profiles, public_lists
from games.selectors.engine import engine_available
from games.selectors.lobby import summons
from games.services.lobby import pairing

from .start import form_view

ROWS = 30
WATCH_ROWS = 10
PLAYERS_NAMED = 8


@form_view
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    form = form_for(PairingForm, request)
    if form.is_valid():
        match = pairing.seek(player_or_guest(request), form.terms)
        remember(form, request)
        if match is None and Regime(form.terms.time_control).is_by_days:
            messages.success(
                request,
                _(
                    "Your challenge stays in the lobby for seven days. "
                    "You will be told when someone takes it."
                ),
            )
        return redirect(match or "lobby")
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "lobby/lobby.html", {"form": form, **_lists(request)}, status=status)


@require_safe
@cache_control(private=True, no_cache=True)
def lists(request: HttpRequest) -> HttpResponse:
    """The parts of the page that change."""
    player = player_of(request)
    context = {"summons": player and summons(player), **_lists(request)}
    return render(request, "lobby/lists.html", context)


def _lists(request: HttpRequest) -> dict[str, Any]:
    player = player_of(request)
    shared = public_lists.current()
    named, unnamed = shared.others_here(player, PLAYERS_NAMED)
    public = {
        "here": named,
        "unnamed_here": unnamed,
        "bots": shared.bots_here(player, PLAYERS_NAMED),
        "results": shared.results,
        "open_challenges": shared.open_to(player, ROWS),
        "to_watch": shared.to_watch(player, WATCH_ROWS),
        "has_ai": engine_available(),
    }
    if player is None:
        return public
    sent, is_search = challenges.sent(player), Q(audience=Audience.OPEN) & ~BY_DAYS
    return public | {
        "search": sent.filter(is_search).first(),
        "sent": sent.exclude(is_search)[:ROWS],
        "received": challenges.received(player)[:ROWS],
        "playing": days.by_urgency(profiles.encounters(profiles.in_progress(player)[:ROWS])),
    }

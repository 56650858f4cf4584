from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import player_of
from accounts.models import Player
from clubs.selectors import lists as events
from games.forms import AiForm, FriendForm
from games.remembered_forms import blank_form
from games.selectors import challenges, company, days, profiles
from games.wording import CLOCK_NAMES, LEVEL_NAMES

SHOWN_IN_PROGRESS = days.MOST_AT_ONCE + 10
SHOWN_AS_BOARDS = 8
SHOWN_ROLL = (6, 5)
_ROWS = 10
_EVENTS = 3


@require_safe
@ensure_csrf_cookie
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    """Each one-tap choice posts what its form would start with."""
    ai, friend = blank_form(AiForm, request), blank_form(FriendForm, request)
    context = {
        "ai": ai,
        "level_name": LEVEL_NAMES[ai["level"].initial],
        "friend": friend,
        "clock_name": CLOCK_NAMES.get(friend["clock"].initial),
    }
    player = player_of(request)
    if player and _has_begun(player):
        return render(request, "pages/own_home.html", context | _whatever_is_theirs(player))
    return render(request, "pages/home.html", context | {"roll": SHOWN_ROLL})


def _has_begun(player: Player) -> bool:
    traces = (player.seats.all(), challenges.received(player), challenges.sent(player))
    elsewhere = (player.puzzle_attempts, player.entries, player.claimed_entries)
    return not player.is_guest or any(each.exists() for each in (*traces, *elsewhere))


def _whatever_is_theirs(player: Player) -> dict[str, Any]:
    seats = profiles.in_progress(player)[:SHOWN_IN_PROGRESS]
    in_progress = days.by_urgency(profiles.encounters(seats))
    return {
        "in_progress": in_progress,
        "as_boards": in_progress[:SHOWN_AS_BOARDS],
        "as_rows": in_progress[SHOWN_AS_BOARDS:],
        "plays_by_days": any(each.match.regime.is_by_days for each in in_progress),
        "received": challenges.received(player)[:_ROWS],
        "sent": challenges.sent(player)[:_ROWS],
        "events": events.current_for(player)[:_EVENTS],
        "friends_here": company.followed_here(player)[:_ROWS],
        "latest": profiles.encounters(profiles.finished(player)[:3]),
    }

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.models import Player
from games.forms import AiForm, FriendForm
from games.selectors import profiles
from games.views.lobby.visitor import blank_form
from games.wording import CLOCK_NAMES, LEVEL_NAMES

SHOWN_IN_PROGRESS = 10
SHOWN_ROLL = (6, 5)


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    """Each one-tap choice posts what its form would start with."""
    ai, friend, in_progress = blank_form(AiForm, request), blank_form(FriendForm, request), []
    if isinstance(request.user, Player):
        in_progress = profiles.encounters(profiles.in_progress(request.user)[:SHOWN_IN_PROGRESS])
    context = {
        "ai": ai,
        "level_name": LEVEL_NAMES[ai["level"].initial],
        "friend": friend,
        "clock_name": CLOCK_NAMES.get(friend["clock"].initial),
        "in_progress": in_progress,
        "roll": SHOWN_ROLL,
    }
    return render(request, "pages/home.html", context)

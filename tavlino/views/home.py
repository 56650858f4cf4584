from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.models import Player
from games.models import Terms
from games.selectors import profiles
from games.wording import LEVEL_NAMES

FIRST_LEVEL = 2
FIRST_TERMS = Terms(length=3)
SHOWN_IN_PROGRESS = 10


@require_safe
@ensure_csrf_cookie
def home(request: HttpRequest) -> HttpResponse:
    """One tap plays the AI as the player last did, or gently the first time."""
    level, terms, in_progress = FIRST_LEVEL, FIRST_TERMS, []
    if isinstance(player := request.user, Player):
        level, terms = profiles.last_against_ai(player) or (level, terms)
        in_progress = profiles.encounters(profiles.in_progress(player)[:SHOWN_IN_PROGRESS])
    context = {
        "level": level,
        "level_name": LEVEL_NAMES[level],
        "terms": terms,
        "friend_terms": FIRST_TERMS,
        "in_progress": in_progress,
        "opening_roll": (6, 5),
    }
    return render(request, "pages/home.html", context)

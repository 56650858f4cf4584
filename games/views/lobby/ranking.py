"""The leaderboard, and the formula behind it."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import player_of
from games.rules.rating import points_at_stake, win_chance
from games.selectors.lobby import place_of, ranking

PAGE_SIZE = 50
SETTLED_EXPERIENCE = 400
EXAMPLES = [(1500, 1500, 1), (1500, 1500, 7), (1500, 1700, 7), (1700, 1500, 7)]
"""The winner's rating, the loser's, and the length."""


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    place = place_of(player) if player else None
    context = {
        "page": Paginator(ranking(), PAGE_SIZE).get_page(request.GET.get("page")),
        "place": place,
        "own_page": place and (place - 1) // PAGE_SIZE + 1,
    }
    return render(request, "lobby/leaderboard.html", context)


@require_safe
def ratings(request: HttpRequest) -> HttpResponse:
    examples = [
        {
            "winner": winner,
            "loser": loser,
            "length": length,
            "change": points_at_stake(
                win_chance(loser, winner, length), length, SETTLED_EXPERIENCE
            ),
        }
        for winner, loser, length in EXAMPLES
    ]
    return render(request, "lobby/ratings.html", {"examples": examples})

from typing import cast

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_safe

from accounts.access import player_of
from accounts.models import Player
from games.models import Seat
from games.selectors import company, days, profiles

PAGE_SIZE = 20

_KINDS = {
    "": pgettext_lazy("matches", "All"),
    "rated": pgettext_lazy("matches", "Rated"),
    "people": pgettext_lazy("matches", "People"),
    "ai": pgettext_lazy("matches", "AI"),
}
_RESULTS = {
    "": pgettext_lazy("matches", "All"),
    "won": pgettext_lazy("matches", "Won"),
    "lost": pgettext_lazy("matches", "Lost"),
}


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = get_object_or_404(Player.objects.named(name))
    kind = asked if (asked := request.GET.get("kind", "")) in _KINDS else ""
    result = asked if (asked := request.GET.get("result", "")) in _RESULTS else ""
    seats = profiles.finished(player, kind, result)
    viewer = player_of(request)
    rival = viewer if viewer != player else None
    record, count = profiles.record_and_count(player, kind, result)
    if is_between := rival is not None and "mine" in request.GET:
        pages = Paginator(seats.filter(match__seats__player=rival), PAGE_SIZE)
    else:
        pages = Paginator(seats, PAGE_SIZE)
        pages.count = count
    page = pages.get_page(request.GET.get("page"))
    context = {
        "player": player,
        "is_me": player == request.user,
        "is_online": player != viewer and company.appears_online(player, viewer),
        "holiday_until": days.holiday_ends([player.pk], timezone.now()).get(player.pk),
        "between": rival and profiles.record_between(rival, player),
        "is_between": is_between,
        "record": record,
        "ratings": profiles.rating_history(player),
        "page": page,
        "encounters": profiles.encounters(cast("QuerySet[Seat]", page.object_list)),
        "kinds": _KINDS,
        "kind": kind,
        "results": _RESULTS,
        "result": result,
    }
    return render(request, "players/profile.html", context)

"""Going from one match by days to the next, and taking a holiday from them."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.access import player_of
from games.forms import HolidayForm
from games.selectors import days
from games.services import holidays

from .start import form_view


@require_safe
@never_cache
def next_match(request: HttpRequest) -> HttpResponse:
    player, leaving = player_of(request), request.GET.get("after", "")
    if match := player and days.next_match(player, leaving if leaving.isalnum() else ""):
        return redirect(match)
    messages.info(request, _("No other match is waiting for your move."))
    return redirect("home")


@form_view
@never_cache
def holiday(request: HttpRequest) -> HttpResponse:
    player, now = player_of(request), timezone.now()
    left = days.holiday_days_left(player, now) if player else days.HOLIDAY_DAYS
    form = HolidayForm(request.POST if request.method == "POST" else None, days_left=left)
    if player and "end" in request.POST:
        holidays.end(player)
        return redirect("holiday")
    until = player and days.holiday_ends([player.pk], now).get(player.pk)
    if player and form.is_bound and (until or form.is_valid()):
        if not until:
            holidays.begin(player, form.cleaned_data["days"])
        return redirect("holiday")
    context = {"form": form, "left": left, "until": until, "most": days.HOLIDAY_DAYS}
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "lobby/holiday.html", context, status=status)

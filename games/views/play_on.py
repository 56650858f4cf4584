"""Playing on from a position against the AI."""

from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from accounts.access import player_of
from accounts.guests import player_or_guest
from accounts.refusals import RefusalError
from games.forms import AiForm
from games.models import Seat
from games.rules.state import Cube, Phase
from games.selectors import profiles
from games.selectors.engine import engine_available
from games.services import study
from games.services.lobby import challenges

from .analysis import linked_state
from .analysis_forms import SIDES

_PAGE_SIZE = 10


class PlayOnForm(forms.Form):
    side = forms.TypedChoiceField(
        label=_("Your side in this position"), choices=SIDES, coerce=int, widget=forms.RadioSelect
    )
    level = AiForm.base_fields["level"]
    coached = AiForm.base_fields["coached"]


@require_http_methods(["GET", "HEAD", "POST"])
def play_on(request: HttpRequest) -> HttpResponse:
    """The query names the position. Without one, the page only lists the earlier matches."""
    if "id" not in request.GET:
        return _show(request)
    try:
        state = linked_state(request)
        study.require_playable(player_of(request), state)
        initial = {"side": state.awaited, "level": 5}
        form = PlayOnForm(request.POST if request.method == "POST" else None, initial=initial)
        if form.is_valid() and engine_available():
            seat, level, coached = (form.cleaned_data[key] for key in ("side", "level", "coached"))
            player = player_or_guest(request)
            return redirect(challenges.play_on(player, state, seat, level, coached))
    except RefusalError as error:
        return _show(request, error.status, refusal=error.sentence)
    status = HTTPStatus.BAD_REQUEST if form.errors else HTTPStatus.OK
    is_doubled = state.phase is Phase.DOUBLED
    cube = Cube(state.cube.value * 2) if is_doubled else state.cube_in_play and state.cube
    return _show(request, status, form=form, state=state, cube=cube, is_doubled=is_doubled)


def _show(request: HttpRequest, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    if player := player_of(request):
        page = Paginator(profiles.played_on(player), _PAGE_SIZE).get_page(request.GET.get("page"))
        earlier = profiles.encounters(cast("QuerySet[Seat]", page.object_list))
        context |= {"page": page, "earlier": earlier}
    return render(request, "review/play_on.html", context, status=status)

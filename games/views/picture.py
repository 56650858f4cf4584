"""The picture of a position, for link previews and for saving."""

from functools import lru_cache
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.limits import Limit, address
from games import heavy
from games.file_wording import describe
from games.formats.links import state_in
from games.formats.problems import FormatError
from games.picture import draw_position

PICTURES = Limit("pictures", 300, 600)
_KEPT_SECONDS = 30 * 24 * 3600

_drawn = lru_cache(maxsize=32)(draw_position)


@require_safe
def position_picture(request: HttpRequest) -> HttpResponse:
    """It depends only on the query: `id`, `cube=off`, and `seat=1` to turn the board round."""
    try:
        state = state_in(request.GET)
    except FormatError as error:
        plain = "text/plain; charset=utf-8"
        return HttpResponse(describe(error.finding), plain, HTTPStatus.BAD_REQUEST)
    PICTURES.spend(address(request))
    with heavy.turn(request, is_long=False):
        picture = _drawn(state, int(request.GET.get("seat") == "1"))
    headers = {"Cache-Control": f"public, max-age={_KEPT_SECONDS}"}
    return HttpResponse(picture, "image/png", headers=headers)

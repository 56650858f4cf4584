"""Sending many files in pieces, and the report on them."""

from http import HTTPStatus
from typing import Annotated

import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.guests import player_or_guest
from accounts.limits import RateLimitedError, address
from accounts.models import Player
from games import heavy
from games.file_wording import sentence
from games.formats.problems import FormatError
from games.models import ImportBatch
from games.models.batches import PIECE_BYTES
from games.selectors import batches
from games.services.batches import receiving
from games.services.imports import IMPORTS

from .imports import limit_sentence

_Files = Annotated[list[tuple[str, Annotated[int, msgspec.Meta(ge=0)]]], msgspec.Meta(min_length=1)]


@require_POST
def begin(request: HttpRequest) -> HttpResponse:
    """`files` lists each name and size, so a limit is met before anything is sent."""
    try:
        files = msgspec.json.decode(request.POST.get("files", ""), type=_Files)
    except msgspec.DecodeError:
        return JsonResponse({}, status=HTTPStatus.BAD_REQUEST)
    try:
        IMPORTS.spend(address(request))
        receiving.check_batch([size for _, size in files])
        batch = receiving.begin(files, player_or_guest(request), address(request))
    except FormatError as error:
        return JsonResponse({"error": sentence(error)}, status=HTTPStatus.BAD_REQUEST)
    except RateLimitedError as error:
        refusal = limit_sentence(error)
        return JsonResponse({"error": refusal}, status=HTTPStatus.TOO_MANY_REQUESTS)
    return JsonResponse({"url": batch.get_absolute_url(), "pieceBytes": PIECE_BYTES})


@require_POST
def add_piece(request: HttpRequest, batch_id: str, number: int) -> HttpResponse:
    batch = _own_batch(request, batch_id)
    try:
        with heavy.turn(request, is_long=False):
            receiving.add_piece(batch, number, request.body)
    except ValueError:
        return HttpResponse(status=HTTPStatus.BAD_REQUEST)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@require_safe
@never_cache
def report(request: HttpRequest, batch_id: str) -> HttpResponse:
    """With `seen`, only the report itself, and nothing if that is what the page shows already."""
    batch = _own_batch(request, batch_id)
    is_stalled = batches.is_stalled(batch, timezone.now())
    marks = (*batches.count_done(batch), batch.is_arriving, is_stalled, bool(batch.finished_at))
    version = "-".join(str(int(mark)) for mark in marks)
    if request.GET.get("seen") == version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    template = "replay/batch_report.html" if "seen" in request.GET else "replay/batch.html"
    context = {"batch": batch, "is_stalled": is_stalled, "version": version}
    with heavy.turn(request, is_long=False):
        return render(request, template, context | {"report": batches.report(batch)})


def _own_batch(request: HttpRequest, batch_id: str) -> ImportBatch:
    if not isinstance(request.user, Player):
        raise Http404
    return get_object_or_404(request.user.batches, pk=batch_id)

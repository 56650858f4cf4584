"""Matches as files: one for GNU Backgammon, or all of a player's as a zip."""

import io
import zipfile
from collections.abc import AsyncIterator, Iterator
from typing import cast

from asgiref.sync import sync_to_async
from django.contrib.auth.decorators import login_required
from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from accounts.limits import Limit, address
from accounts.models import Player
from games import heavy
from games.models import Match, Source, Status
from games.selectors import files

ARCHIVES = Limit("archives", count=30, seconds=3600)
_LONGEST_NAMES = 60


@require_safe
@cache_control(no_cache=True)
def sgf_file(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(files.with_file(), pk=match_id, status=Status.FINISHED)
    variant = ("sgf", files.names_in(match))
    return HttpResponse(
        heavy.built_once(request, match, variant, lambda: files.as_sgf(match).encode()),
        content_type="application/x-gnubg; charset=utf-8",
        headers=_attachment(f"tavlino-{match.id}.sgf"),
    )


@require_safe
@never_cache
@login_required
def archive(request: HttpRequest) -> HttpResponseBase:
    """It is sent as it is made, a match at a time, so any number of them fits in memory."""
    ARCHIVES.spend(address(request))
    chunks = _zipped(request, files.match_ids_of(cast(Player, request.user)))
    return StreamingHttpResponse(
        # Given a plain iterator, Django's ASGI handler would gather all of it before sending any.
        _awaitable(chunks) if isinstance(request, ASGIRequest) else chunks,
        content_type="application/zip",
        # The encoding is named so that the zip is not compressed a second time.
        headers=_attachment("tavlino-matches.zip") | {"Content-Encoding": "identity"},
    )


class _Outlet(io.RawIOBase):
    """What `zipfile` has written and the visitor has not yet been sent."""

    def __init__(self) -> None:
        self._waiting = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._waiting += data
        return len(data)

    def take(self) -> bytes:
        taken, self._waiting = bytes(self._waiting), bytearray()
        return taken


def _zipped(request: HttpRequest, match_ids: list[str]) -> Iterator[bytes]:
    outlet = _Outlet()
    with zipfile.ZipFile(outlet, "w", zipfile.ZIP_DEFLATED) as zipped:
        for match_id in match_ids:
            with heavy.turn(request, is_long=True):
                # An import may have been deleted since the download began.
                if match := files.with_file().filter(pk=match_id).first():
                    zipped.writestr(_path(match), files.as_mat(match))
            yield outlet.take()
    yield outlet.take()


async def _awaitable(chunks: Iterator[bytes]) -> AsyncIterator[bytes]:
    while (chunk := await sync_to_async(lambda: next(chunks, None))()) is not None:
        yield chunk


def _path(match: Match) -> str:
    folder = "imported" if match.source == Source.IMPORTED else "played"
    day = files.played_on(match) or match.created_at.date()
    players = slugify(" ".join(files.names_in(match)))[:_LONGEST_NAMES]
    return f"{folder}/{'-'.join(filter(None, (day.isoformat(), players, match.id)))}.mat"


def _attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": str(content_disposition_header(True, name))}

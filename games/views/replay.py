"""A finished match's replay and its file."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.file_wording import describe
from games.heavy import answered_in_turn, built_once
from games.models import Match, Source, Status
from games.rules.codec import dump_state, load_state
from games.rules.state import MatchState
from games.selectors import files
from games.selectors.records import pictured_state
from games.selectors.replay import each_moment
from games.templatetags.encoded import Encoded, encode_list

from .review import RECORDS_A_PAGE
from .validators import revalidated


@require_safe
@ensure_csrf_cookie
def replay_page(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(Match.objects.prefetch_related("seats"), pk=match_id)
    if match.status != Status.FINISHED:
        return redirect(match)
    seats = list(match.seats.all())
    viewer = request.user.pk
    moments = built_once(request, match, "replay", lambda: encode_list(each_moment(match)))
    context = {
        "match": match,
        "seats": seats,
        "pictured": _pictured(request, match),
        "imported": match.source == Source.IMPORTED,
        "is_uploader": viewer and match.uploader_id == viewer,
        "notes": [describe(note.finding) for note in match.import_notes.all()],
        "records_a_page": RECORDS_A_PAGE,
        "replay": {
            "matchId": match.id,
            "names": [str(seat) for seat in seats],
            "seat": int(bool(viewer) and seats[1].player_id == viewer),
            "cubeInPlay": match.state.cube_in_play,
            "moments": Encoded(moments),
        },
    }
    return answered_in_turn(
        request, match, lambda: revalidated(request, render(request, "replay/replay.html", context))
    )


@require_safe
@cache_control(no_cache=True)
def match_file(request: HttpRequest, match_id: str) -> HttpResponse:
    match = get_object_or_404(files.with_file(), pk=match_id, status=Status.FINISHED)
    variant = ("file", files.names_in(match))
    text = built_once(request, match, variant, lambda: files.as_mat(match).encode())
    disposition = content_disposition_header(True, f"tavlino-{match.id}.mat")
    return HttpResponse(
        text,
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _pictured(request: HttpRequest, match: Match) -> MatchState:
    def build() -> bytes:
        return msgspec.json.encode(dump_state(pictured_state(match)))

    return load_state(msgspec.json.decode(built_once(request, match, "picture", build)))

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from accounts.models import Player

from . import recipients


class NoteVisitMiddleware(MiddlewareMixin):
    """Keeps the language and the address for a player's mail. It writes only when they change."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = response.get("Content-Type", "").startswith("text/html")
        is_read = request.method == "GET" and response.status_code == HTTPStatus.OK
        if is_page and is_read and request.session.accessed:
            player = request.user
            # A guest gets no mail, and no push until they subscribe, which notes their first visit.
            if isinstance(player, Player) and (
                not player.is_guest or recipients.SESSION_KEY in request.session
            ):
                recipients.note_visit(request, player)
        return response

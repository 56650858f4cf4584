"""The socket of a tournament's pages. It says only that something has changed."""

from django.urls import re_path

from accounts.models import Player
from games.live.database import query
from games.live.socket import Close, SiteSocket
from games.rules.codec import Json

from .models import Tournament
from .refusals import ClubError
from .selectors import access
from .services.changing import group_of

REFRESHES_A_SECOND = 50
"""A server's pages of all tournaments share so many, by spreading out their requests."""

_pages: set["TournamentSocket"] = set()


class TournamentSocket(SiteSocket):
    async def opened(self) -> None:
        tournament_id = self.scope["url_route"]["kwargs"]["tournament_id"]
        if not await query(_may_watch, self.player_id, tournament_id):
            await self.hang_up(Close.NOT_FOUND)
            return
        _pages.add(self)
        await self.join(group_of(tournament_id))
        # Whatever happened before the group was joined is found by looking now.
        await self.changed({})

    async def heard(self, text: str) -> None:
        await self.send_message({"type": "heartbeat", "pace": _pace()})

    async def closed(self) -> None:
        _pages.discard(self)

    async def changed(self, message: Json) -> None:
        await self.send_message({"type": "changed"})


def _pace() -> int:
    return 1000 * len(_pages) // REFRESHES_A_SECOND


def _may_watch(player_id: int | None, tournament_id: str) -> bool:
    try:
        tournament = Tournament.objects.select_related("club").get(pk=tournament_id)
        access.require_visible(Player(pk=player_id) if player_id else None, tournament)
    except (Tournament.DoesNotExist, ClubError):
        return False
    return True


urlpatterns = [re_path(r"^ws/t/(?P<tournament_id>[A-Za-z0-9]{1,16})/$", TournamentSocket.as_asgi())]

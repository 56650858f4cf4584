"""Who is on the site now, and whom a player follows."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import Seat

from .blocks import apart_from, are_apart


class Followed(NamedTuple):
    player: Player
    is_online: bool


def online_ids() -> set[int]:
    """Everyone who is at a board or is using another page, guests included."""
    now = timezone.now()
    browsing = Player.objects.filter(online_until__gt=now).values_list("pk", flat=True)
    return {*browsing, *_at_a_board(now).exclude(player=None).values_list("player", flat=True)}


def bots_here() -> QuerySet[Player]:
    """Those that are listening for challenges."""
    listening = Player.objects.filter(online_until__gt=timezone.now())
    return listening.filter(is_bot=True, is_active=True).order_by("name_key")


def appears_online(player: Player, viewer: Player | None) -> bool:
    """A block hides each of the two from the other."""
    is_online = Player.objects.filter(_is_online(), pk=player.pk).exists()
    return is_online and not (viewer and are_apart(player.pk, viewer.pk))


def followed_by(player: Player) -> list[Followed]:
    """Those who are online come first."""
    online = set(followed_here(player).values_list("pk", flat=True))
    rows = [Followed(each, each.pk in online) for each in _followed(player)]
    return sorted(rows, key=lambda row: not row.is_online)


def followed_here(player: Player) -> QuerySet[Player]:
    return _followed(player).filter(_is_online()).exclude(apart_from(player.pk, "pk"))


def _followed(player: Player) -> QuerySet[Player]:
    found = Player.objects.filter(follows_received__follower=player, is_active=True)
    return found.order_by("name_key")


def _is_online() -> Q:
    now = timezone.now()
    is_seated = Exists(_at_a_board(now).filter(player=OuterRef("pk")))
    return Q(is_active=True) & (Q(online_until__gt=now) | Q(is_seated))


def _at_a_board(now: datetime) -> QuerySet[Seat]:
    return Seat.objects.filter(present_until__gt=now).order_by()

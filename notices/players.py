"""This app's part in merging, exporting and erasing a player."""

from typing import Any

from django.db.models import Exists, OuterRef

from accounts.models import Player

from .models import Notice


def merge(guest: Player, account: Player) -> None:
    held = account.notices.filter(topic=OuterRef("topic"), kind=OuterRef("kind"))
    guest.notices.exclude(Exists(held)).update(player=account)
    Notice.objects.filter(about=guest).update(about=account)
    account.notices.filter(about=account).delete()


def export(player: Player) -> dict[str, Any]:
    return {"notices": list(player.notices.order_by("pk").values("kind", "url", "created_at"))}


def erase(player: Player) -> None:
    player.notices.all().delete()

"""The panel's part in merging, exporting and erasing a player."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet

from accounts.models import NAMELESS, Player


def merge(guest: Player, account: Player) -> None:
    _about(guest).update(object_id=str(account.pk), object_repr=account.username)


def export(player: Player) -> dict[str, Any]:
    return {"moderation": list(_about(player).values("action_time", "change_message"))}


def erase(player: Player) -> None:
    _about(player).update(object_repr="")
    if (deeds := LogEntry.objects.filter(user=player)).exists():
        # Django's log needs an author for each entry.
        nobody, _ = Player.objects.get_or_create(username=NAMELESS, defaults={"is_active": False})
        deeds.update(user=nobody)


def _about(player: Player) -> QuerySet[LogEntry]:
    return LogEntry.objects.filter(content_type__model="player", object_id=str(player.pk))

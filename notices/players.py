"""This app's part in merging, exporting and erasing a player."""

from typing import Any
from urllib.parse import urlsplit

from django.db.models import Exists, OuterRef

from accounts.models import Player

from . import recipients, services
from .models import Notice, Recipient


def merge(guest: Player, account: Player) -> None:
    """The guest's notices and devices come along, and its choices if the account has made none."""
    held = account.notices.filter(topic=OuterRef("topic"), kind=OuterRef("kind"))
    guest.notices.exclude(Exists(held)).update(player=account)
    _rename(guest, account)
    account.notices.filter(about=account).delete()
    guest.push_subscriptions.update(player=account)
    if not recipients.of(account).unpushed_kinds and (off := recipients.of(guest).unpushed_kinds):
        recipients.change(account, unpushed_kinds=off)
    services.announce([account.pk])


def export(player: Player) -> dict[str, Any]:
    """A subscription's address and keys let anyone push to it, so only its service is named."""
    recipient = recipients.of(player)
    chosen = ("language", "origin", "is_unsubscribed", "unmailed_kinds", "unpushed_kinds")
    return {
        "notices": list(player.notices.order_by("pk").values("kind", "url", "created_at")),
        "notice_settings": {name: getattr(recipient, name) for name in (*chosen, "mailed_at")},
        "push_subscriptions": [
            {"service": urlsplit(each.endpoint).hostname, "confirmed_at": each.confirmed_at}
            for each in player.push_subscriptions.order_by("pk")
        ],
    }


def erase(player: Player) -> None:
    player.notices.all().delete()
    player.push_subscriptions.all().delete()
    Recipient.objects.filter(player=player).delete()
    _rename(player, None)


def _rename(player: Player, successor: Player | None) -> None:
    naming = Notice.objects.filter(about=player)
    readers = list(naming.values_list("player", flat=True))
    naming.update(about=successor)
    services.announce(readers)

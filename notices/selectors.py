"""Reading notices, and putting them into words."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from . import kinds
from .models import Notice


def standing() -> QuerySet[Notice]:
    """The notices that are true now and not yet cleared, the oldest first."""
    known = Notice.objects.filter(is_cleared=False, kind__in=kinds.names())
    return known.exclude(expires_at__lte=timezone.now()).order_by("pk")


def standing_for(player_ids: Collection[int]) -> list[Notice]:
    """In one query, with what `sentence` needs."""
    return list(standing().filter(player__in=player_ids).select_related("about"))


def sentence(notice: Notice) -> str:
    """In the active language."""
    name = notice.about and notice.about.shown_name
    values = notice.values | {"name": name or gettext("Former player")}
    return kinds.get(notice.kind).sentence(values)


def described(notice: Notice) -> dict[str, Any]:
    """A notice as a page or a socket shows it, in the active language."""
    return {
        "notice": notice.pk,
        "kind": notice.kind,
        "url": notice.url,
        "text": sentence(notice),
        "seen": notice.is_seen,
        "result": kinds.get(notice.kind).until_seen,
    }

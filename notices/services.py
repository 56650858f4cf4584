"""Writing notices. Call these inside the transaction that causes them."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from .kinds import Values
from .models import Notice


class Wanted(NamedTuple):
    player_id: int
    kind: str
    url: str
    values: Values
    version: str = ""
    """A notice whose version changes is news again."""
    about: int | None = None
    """The ID of the other player, whose name reaches the sentence as `values["name"]`."""
    expires_at: datetime | None = None


def set_topic(topic: str, wanted: Iterable[Wanted]) -> None:
    """Make a topic's notices exactly these, in at most three statements.

    One that already stands for the same player, kind and version is left alone.
    """
    new = {(each.player_id, each.kind, each.version): each for each in wanted}
    standing = Notice.objects.filter(topic=topic).values_list("pk", "player", "kind", "version")
    outdated = [
        pk for pk, player, kind, version in standing if not new.pop((player, kind, version), None)
    ]
    if outdated:
        Notice.objects.filter(pk__in=outdated).delete()
    Notice.objects.bulk_create((_row(topic, each) for each in new.values()), ignore_conflicts=True)


def _row(topic: str, wanted: Wanted) -> Notice:
    return Notice(
        topic=topic,
        player_id=wanted.player_id,
        kind=wanted.kind,
        url=wanted.url,
        values=wanted.values,
        version=wanted.version,
        about_id=wanted.about,
        expires_at=wanted.expires_at,
    )

"""A finished match as a file."""

from datetime import date

from django.db.models import QuerySet

from accounts.models import Player
from games.formats.mat import write_match
from games.formats.sgf import write_sgf
from games.models import UNFINISHED, Match, Source, Status

from .records import events


def with_file() -> QuerySet[Match]:
    """With all that a file needs but the moves."""
    return Match.objects.select_related("origin").prefetch_related("seats")


def match_ids_of(player: Player) -> list[str]:
    """The finished matches that the player sat in, and then their imports."""
    seats = player.seats.exclude(match__status__in=(*UNFINISHED, Status.CANCELLED))
    played = seats.filter(match__seq__gt=0).order_by("id").values_list("match", flat=True)
    imported = player.imports.order_by("created_at").values_list("pk", flat=True)
    return list(dict.fromkeys([*played, *imported]))


def names_in(match: Match) -> tuple[str, ...]:
    return tuple(seat.name for seat in match.seats.all())


def played_on(match: Match) -> date | None:
    """For an import, the date in its file, if it had one."""
    if match.source == Source.LIVE:
        return match.created_at.date()
    origin = getattr(match, "origin", None)
    return origin.played_on if origin else None


def as_mat(match: Match) -> str:
    tags = {"Site": "Tavlino", "Match ID": match.id} if match.source == Source.LIVE else {}
    if day := played_on(match):
        tags["EventDate"] = day.isoformat().replace("-", ".")
    return write_match(names_in(match), events(match), tags)


def as_sgf(match: Match) -> str:
    return write_sgf(names_in(match), events(match), played_on(match))

"""This app's part in merging, exporting and erasing a player. Callers hold the transaction."""

from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.models import (
    NOT_STARTED,
    UNFINISHED,
    BatchEntry,
    GradingUse,
    Match,
    Purpose,
    Seat,
    Status,
)
from games.rules import scoring
from games.rules.state import MatchEnding
from games.selectors import profiles
from games.selectors.claims import claimed

from . import claims, grading, holidays, imports, matches, outbox, parting, play
from .lobby import players as lobby
from .locking import locked, revise


def merge(guest: Player, account: Player) -> None:
    """Give the account the guest's matches, except those against that very account."""
    shared = account.seats.values("match")
    for match_id in _unfinished(guest).filter(pk__in=shared).values_list("pk", flat=True):
        matches.stop(match_id)
    for match_id in _unfinished(guest).values_list("pk", flat=True):
        with locked(match_id) as match:
            revise(match)
    guest.seats.filter(match__purpose=Purpose.ONE_DEVICE).update(player=account)
    guest.seats.exclude(match__in=shared).update(player=account, name=account.shown_name)
    holidays.merge(guest, account)
    guest.imports.update(uploader=account)
    guest.batches.update(uploader=account)
    grading.merge_use(guest, account)
    claims.merge(guest, account)
    lobby.merge(guest, account)
    outbox.disconnect_player(guest.pk)
    # The account may be watching, in another browser, a match that is now its own.
    outbox.disconnect_player(account.pk)


def export(player: Player) -> dict[str, Any]:
    return {
        "matches": profiles.matches_in_full(player),
        "imports": list(player.imports.order_by("created_at").values("id", "created_at")),
        "imported_files": list(
            BatchEntry.objects.filter(batch__uploader=player).values(
                "name", "outcome", "match", sent_at=F("batch__created_at")
            )
        ),
        "imports_graded": list(GradingUse.objects.filter(player=player).values("day", "plays")),
        "holidays": list(player.holidays.order_by("pk").values("started_at", "ends_at")),
        "claimed_names": claimed(player),
        **lobby.export(player),
    }


def erase(player: Player) -> None:
    """Concede what is in play, and leave each opponent's match whole but for the name and chat."""
    with parting.reconsidering(player):
        for seat in player.seats.filter(match__status__in=UNFINISHED):
            _concede(seat.match_id, seat.number)
        profiles.chat_of(player).delete()
        at_one_device = player.seats.filter(match__purpose=Purpose.ONE_DEVICE)
        Seat.objects.filter(match__in=at_one_device.values("match")).update(name="")
        player.seats.update(player=None, name="")
    player.batches.all().delete()
    imports.delete_imports(player.imports.all())
    player.claimed_names.all().delete()
    lobby.erase(player)
    outbox.disconnect_player(player.pk)


def _unfinished(player: Player) -> QuerySet[Match]:
    return Match.objects.filter(seats__player=player, status__in=UNFINISHED).order_by("pk")


def _concede(match_id: str, seat: int) -> None:
    with locked(match_id) as match:
        if match.status in NOT_STARTED:
            matches.call_off(match)
        elif match.status == Status.PLAYING:
            forfeit = scoring.forfeit(match.state, seat, MatchEnding.RESIGNED)
            play.advance(match, forfeit, timezone.now())

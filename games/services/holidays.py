"""Stopping a player's clocks in all their matches by days."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.models import Holiday, Status
from games.selectors import days

from .locking import locked, revise


def begin(player: Player, length: int) -> None:
    """For as many of these days as they have left. A holiday that is running stays as it is."""
    with transaction.atomic():
        Player.objects.select_for_update(no_key=True).get(pk=player.pk)
        now = timezone.now()
        length = min(length, days.holiday_days_left(player, now))
        if length > 0 and not days.holiday_ends([player.pk], now):
            Holiday.objects.create(player=player, started_at=now, ends_at=now + timedelta(length))
    _look_again(player)


def end(player: Player) -> None:
    now = timezone.now()
    player.holidays.filter(ends_at__gt=now).update(ends_at=now)
    _look_again(player)


def merge(guest: Player, account: Player) -> None:
    """Only within the account's allowance, or playing as a guest would renew it."""
    if not (taken := list(guest.holidays.order_by("started_at"))):
        return
    for holiday in taken:
        if left := days.holiday_days_left(account, timezone.now()):
            holiday.player = account
            holiday.ends_at = min(holiday.ends_at, holiday.started_at + timedelta(left))
            holiday.save()
    guest.holidays.all().delete()
    _look_again(account)


def _look_again(player: Player) -> None:
    """Open pages get a snapshot, and the sweep works out the deadlines and warnings afresh."""
    for match_id in days.unfinished(player).values_list("pk", flat=True):
        with locked(match_id) as match:
            if match.status == Status.PLAYING:
                match.due_at = timezone.now()
            revise(match, "due_at")

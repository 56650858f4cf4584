"""What push and mail have in common: finding what is due, and trying again later."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Player

from ..models import Notice

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 10
_FIRST_PAUSE = timedelta(seconds=30)
_LEASE = timedelta(minutes=5)
_SHIFT_SECONDS = 20
_BATCH = 200


class DeliveryError(Exception):
    """A delivery that failed. Its text is shown to the operator, so it holds no address."""

    def __init__(self, reason: str, *, is_final: bool = False) -> None:
        super().__init__(reason)
        self.is_final = is_final


class NotYetError(Exception):
    def __init__(self, until: datetime) -> None:
        super().__init__(until)
        self.until = until


class Channel:
    """One way of delivery, with its own `NAME_due_at` and `NAME_attempts` columns on a notice."""

    def __init__(
        self, name: str, reachable: Q, deliver: Callable[[Player, Sequence[Notice]], None]
    ) -> None:
        self._name, self._reachable, self._deliver = name, reachable, deliver
        self._due_at, self._attempts = f"{name}_due_at", f"{name}_attempts"
        self._busy = threading.Lock()

    def work_a_shift(self) -> None:
        """Deliver what is due, on one thread at most, so that a slow server holds up no clock."""
        if self._busy.acquire(blocking=False):
            try:
                self._work(time.monotonic() + _SHIFT_SECONDS)
            finally:
                self._busy.release()

    def _work(self, end: float) -> None:
        due = Notice.objects.filter(self._is_due()).order_by(self._due_at)
        while owners := dict(due.values_list("pk", "player")[:_BATCH]):
            players = Player.objects.filter(self._reachable, is_active=True, pk__in=owners.values())
            reachable = list(players.distinct())
            # Most players have no subscription or address, and one statement settles them all.
            unreachable = Notice.objects.filter(pk__in=owners).exclude(player__in=reachable)
            unreachable.update_unlocked(**{self._due_at: None})
            for player in reachable:
                if time.monotonic() > end:
                    return
                self._serve(player)
            if len(owners) < _BATCH or time.monotonic() > end:
                return

    def _serve(self, player: Player) -> None:
        if not (notices := self._lease(player)):
            return
        # One that was seen meanwhile is no longer due, and stays so.
        rows = Notice.objects.filter(pk__in=[each.pk for each in notices], is_seen=False)
        try:
            self._deliver(player, notices)
        except NotYetError as wait:
            rows.update_unlocked(
                **{self._due_at: wait.until, self._attempts: F(self._attempts) - 1}
            )
        except DeliveryError as error:
            logger.warning("A %s to player %s failed: %s", self._name, player.pk, error)
            earlier = min(getattr(each, self._attempts) for each in notices)
            again = None if error.is_final else timezone.now() + _FIRST_PAUSE * 2**earlier
            rows.update_unlocked(failure=f"{self._name}: {error}"[:200], **{self._due_at: again})
        else:
            rows.update_unlocked(**{self._due_at: None})

    @transaction.atomic
    def _lease(self, player: Player) -> list[Notice]:
        """Take a player's due notices. If this worker dies, they come due again by themselves."""
        due = player.notices.filter(self._is_due()).select_for_update(skip_locked=True)
        found = list(due.order_by("pk"))
        taken = [each for each in found if getattr(each, self._attempts) < MOST_ATTEMPTS]
        spent = Notice.objects.filter(pk__in=[each.pk for each in found if each not in taken])
        spent.update(**{self._due_at: None})
        Notice.objects.filter(pk__in=[each.pk for each in taken]).update(
            **{self._due_at: timezone.now() + _LEASE, self._attempts: F(self._attempts) + 1}
        )
        return taken

    def _is_due(self) -> Q:
        return Q(**{f"{self._due_at}__lte": timezone.now()})

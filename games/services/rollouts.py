"""Rollouts, done by the `review` workers a second at a time and for each asker in turn.

`Rollout.due_at` is both the queue and the lease. A worker claims all of one asker's rollouts
together and then sends them to the back of the queue, so asking for more gains no more turns.
"""

import hashlib
import json
import logging
from collections.abc import Sequence
from datetime import datetime, timedelta
from http import HTTPStatus

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts.limits import Limit
from accounts.refusals import RefusalError
from games.engine import rollout
from games.engine.errors import EngineError
from games.models import Rollout
from games.models.storage import read_state, write_state
from games.rules.position import Step, Steps
from games.rules.state import MatchState

from . import grading

logger = logging.getLogger(__name__)

STARTS = Limit("rollouts", 60, 3600)
MOST_AT_ONCE = 5
"""For one asker. The site as a whole takes `MOST_WAITING`."""
MOST_WAITING = 100
MOST_FAILURES = 3
KEPT = timedelta(days=7)

_PATIENCE_SECONDS = 90
"""For about a second of work, which on a busy machine yields to everything else."""
_LEASE = timedelta(seconds=_PATIENCE_SECONDS + 5)


def find(state: MatchState, plays: Sequence[Steps], who: str | int) -> Rollout | None:
    return _own(state, plays, who).first()


def start(state: MatchState, plays: Sequence[Steps], who: str | int, rounds: int) -> Rollout:
    """Begin, resume or lengthen a rollout of legal plays, or of the cube, in a sound state.

    It can be repeated. Work that anyone has had done on the same question is taken over.
    """
    key, asker, now = _key(state, plays), _asker(who), timezone.now()
    with transaction.atomic():
        fields = {"state": write_state(state), "plays": sorted(plays), "rounds": rounds}
        own = Rollout.objects.select_for_update().get_or_create(fields, key=key, asker=asker)[0]
        own.rounds, own.asked_at, own.failures = max(own.rounds, rounds), now, 0
        further = Rollout.objects.filter(key=key, sampled__gt=own.sampled).order_by("-sampled")
        if ahead := further.first():
            own.samples, own.sampled, own.findings = ahead.samples, ahead.sampled, ahead.findings
            own.rounds = ahead.rounds if own.sampled > own.wanted else own.rounds
        if own.is_complete:
            own.due_at = None
        elif own.due_at is None:
            _require_room(asker)
            STARTS.spend(who)
            own.due_at = _unfinished().filter(asker=asker).values_list("due_at", flat=True).first()
            own.due_at = own.due_at or now
        own.save()
    return own


def stop(state: MatchState, plays: Sequence[Steps], who: str | int) -> None:
    """What was found so far is kept."""
    _own(state, plays, who).update(due_at=None)


def due(now: datetime) -> QuerySet[Rollout]:
    return Rollout.objects.filter(due_at__lte=now)


def forgotten(now: datetime) -> QuerySet[Rollout]:
    return Rollout.objects.filter(asked_at__lt=now - KEPT)


def roll_next() -> bool:
    """Do one step for the asker who has waited longest. False if nobody is waiting."""
    now = timezone.now()
    if (first := due(now).order_by("due_at", "asked_at").first()) is None:
        return False
    if due(now).filter(asker=first.asker).update(due_at=now + _LEASE):
        _step(first)
        _unfinished().filter(asker=first.asker).update(due_at=timezone.now())
    return True


def _step(job: Rollout) -> None:
    plays = [tuple(Step(*step) for step in steps) for steps in job.plays]
    # Meanwhile the lease may have been taken over.
    unchanged = Rollout.objects.filter(pk=job.pk, sampled=job.sampled)
    try:
        sample, findings = grading.review_engine().call(
            rollout.advance, read_state(job.state), plays, job.samples, timeout=_PATIENCE_SECONDS
        )
    except EngineError as error:
        logger.warning("Rollout %s failed: %s", job.pk, error)
        unchanged.update(failures=F("failures") + 1)
        unchanged.filter(failures__gte=MOST_FAILURES).update(due_at=None)
        return
    sampled = job.sampled + 1
    progress = {"samples": [*job.samples, sample], "sampled": sampled, "failures": 0}
    with transaction.atomic():
        unchanged.update(**progress, **({"findings": findings} if findings else {}))
        wanted = F("rounds") * (len(plays) or 1)
        Rollout.objects.filter(pk=job.pk, sampled__gte=wanted).update(due_at=None)


def _require_room(asker: str) -> None:
    if _unfinished().filter(asker=asker).count() >= MOST_AT_ONCE:
        sentence = _("You already have %(count)s rollouts under way. One must finish first.")
        raise RefusalError(
            "too_many_rollouts", sentence % {"count": MOST_AT_ONCE}, HTTPStatus.TOO_MANY_REQUESTS
        )
    if _unfinished().count() >= MOST_WAITING:
        sentence = _("Too many rollouts are waiting on this site. Try again in a few minutes.")
        raise RefusalError("rollouts_busy", sentence, HTTPStatus.SERVICE_UNAVAILABLE)


def _unfinished() -> QuerySet[Rollout]:
    return Rollout.objects.filter(due_at__isnull=False)


def _own(state: MatchState, plays: Sequence[Steps], who: str | int) -> QuerySet[Rollout]:
    return Rollout.objects.filter(key=_key(state, plays), asker=_asker(who))


def _asker(who: str | int) -> str:
    return salted_hmac("games.rollouts", str(who), algorithm="sha256").hexdigest()


def _key(state: MatchState, plays: Sequence[Steps]) -> str:
    question = json.dumps([write_state(state), sorted(plays)], sort_keys=True)
    return hashlib.sha256(question.encode()).hexdigest()

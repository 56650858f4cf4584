"""A form that is sent twice is acted on once, and both requests get the same answer.

Every form carries a random key. A request without one is always acted on.
"""

import time
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from django.db import DatabaseError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.deprecation import MiddlewareMixin

from . import browsers
from .models import Submission

FIELD = "once"
_REMEMBERED_FOR = timedelta(hours=1)
_PRESUMED_DEAD_AFTER = timedelta(seconds=30)
_POLL_SECONDS = 0.1
_CLAIMED = "tavlino.submission"


class OnceMiddleware(MiddlewareMixin):
    """It stands outside the session and the CSRF check, since the first request may change both."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if (key := _fingerprint(request)) is None:
            return None
        while (earlier := _claim(key)) is not None:
            if earlier.answer:
                return _repeat(earlier.answer)
            time.sleep(_POLL_SECONDS)
        request.META[_CLAIMED] = key
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        browsers.mark(request, response)
        if key := request.META.get(_CLAIMED):
            # What was done stays done, and its visitor needs the answer.
            with suppress(DatabaseError):
                _settle(key, response)
        return response


def forgotten(now: datetime) -> QuerySet[Submission]:
    """The rows that no longer stop a form from being acted on."""
    return Submission.objects.filter(created_at__lt=now - _REMEMBERED_FOR)


def _fingerprint(request: HttpRequest) -> str | None:
    """The same for the same fields of the same form, sent by the same browser."""
    browser = browsers.key(request)
    if request.method != "POST" or browser is None or not request.POST.get(FIELD):
        return None
    fields = [pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken"]
    # With the site's secret, because the fields may include a password.
    digest = salted_hmac(
        __name__, repr([browser, request.get_full_path(), fields]), algorithm="sha256"
    )
    for file in chain.from_iterable(files for _name, files in request.FILES.lists()):
        for chunk in file.chunks():
            digest.update(chunk)
        file.seek(0)
    return digest.hexdigest()


def _claim(key: str) -> Submission | None:
    """Returns the earlier request's row, or None if this request is the one to act."""
    submission, is_first = Submission.objects.get_or_create(key=key)
    now = timezone.now()
    patience = _REMEMBERED_FOR if submission.answer else _PRESUMED_DEAD_AFTER
    if now - submission.created_at > patience:
        stale = Submission.objects.filter(key=key, created_at=submission.created_at)
        return None if stale.update(created_at=now, answer=None) else _claim(key)
    return None if is_first else submission


def _settle(key: str, response: HttpResponse) -> None:
    """Forms answer success with a redirect. After anything else, the same form may try again."""
    claimed = Submission.objects.filter(key=key)
    if not response.has_header("Location"):
        claimed.delete()
        return
    cookies = [cookie.OutputString() for cookie in response.cookies.values()]
    claimed.update(
        answer={"status": response.status_code, "to": response["Location"], "cookies": cookies}
    )


def _repeat(answer: dict[str, Any]) -> HttpResponse:
    response = HttpResponseRedirect(answer["to"], status=answer["status"])
    for cookie in answer["cookies"]:
        response.cookies.load(cookie)
    return response

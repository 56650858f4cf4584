"""The browsers that take a player's pushes."""

import re
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.http import is_same_domain

from accounts import browsers
from accounts.models import Player

from .models import Subscription

MOST_DEVICES = 10
_KEPT_UNCONFIRMED = timedelta(days=365)

# Narrower than a URL, so that no parser can find another host in it than this pattern does.
_ENDPOINT = re.compile(r"https://([a-z0-9.-]+(?::\d+)?)/[\w\-.~%!$&'()*+,;=:@/?]*", re.ASCII)


def is_known_service(endpoint: str) -> bool:
    """A subscription's address is user input, and the server is about to send requests to it."""
    parts = _ENDPOINT.fullmatch(endpoint)
    return bool(parts and any(is_same_domain(parts[1], host) for host in settings.PUSH_SERVICES))


@transaction.atomic
def subscribe(request: HttpRequest, player: Player, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser has one subscription, for one player. Past the limit, the least recent one goes."""
    browser = _browser(request)
    Subscription.objects.filter(browser=browser).exclude(endpoint=endpoint).delete()
    values = {"player": player, "p256dh": p256dh, "auth": auth, "browser": browser}
    Subscription.objects.update_or_create(
        endpoint=endpoint, defaults=values | {"confirmed_at": timezone.now()}
    )
    newest_first = player.push_subscriptions.order_by("-confirmed_at", "-pk")
    surplus = list(newest_first.values_list("pk", flat=True)[MOST_DEVICES:])
    Subscription.objects.filter(pk__in=surplus).delete()


def confirm(request: HttpRequest, player: Player, endpoint: str) -> bool:
    """Whether this player has that subscription. If so, it counts as in use by this browser."""
    theirs = player.push_subscriptions.filter(endpoint=endpoint)
    return bool(theirs.update(browser=_browser(request), confirmed_at=timezone.now()))


def end_here(request: HttpRequest, *, unless_for: Player | None = None) -> None:
    """Whoever uses this browser next must not be shown the last player's notices."""
    here = Subscription.objects.filter(browser=_browser(request))
    (here.exclude(player=unless_for) if unless_for else here).delete()


def end_elsewhere(request: HttpRequest | None, player: Player) -> None:
    player.push_subscriptions.exclude(browser=_browser(request) if request else "").delete()


def forgotten(now: datetime) -> QuerySet[Subscription]:
    return Subscription.objects.filter(confirmed_at__lt=now - _KEPT_UNCONFIRMED)


def _browser(request: HttpRequest) -> str:
    return browsers.key(request) or request.session.session_key or ""

"""Web Push: each notice goes once to each of the player's browsers."""

import hashlib
import json
from collections.abc import Sequence
from datetime import timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

from django.db.models import Q
from django.utils import timezone, translation

from accounts.models import Player

from .. import recipients, selectors, subscriptions
from ..models import Notice, Recipient, Subscription
from . import keys
from .shifts import Channel, DeliveryError

_TIMEOUT_SECONDS = 5
_KEPT_BY_THE_SERVICE = timedelta(days=1)
_DEAD = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


class _DeadSubscriptionError(Exception):
    pass


def _deliver(player: Player, due: Sequence[Notice]) -> None:
    recipient = recipients.of(player)
    notices = [
        notice
        for notice in selectors.standing_for([player.pk])
        if notice in due and not notice.is_seen and notice.kind not in recipient.unpushed_kinds
    ]
    failure = None
    for device in player.push_subscriptions.order_by("pk"):
        try:
            for notice in notices:
                if device.pk not in notice.pushed_to:
                    _send(recipient, device, notice)
                    notice.pushed_to.append(device.pk)
                    Notice.objects.filter(pk=notice.pk).update(pushed_to=notice.pushed_to)
        except _DeadSubscriptionError:
            device.delete()
        except DeliveryError as error:
            failure = error
    if failure:
        raise failure


def _send(recipient: Recipient, device: Subscription, notice: Notice) -> None:
    # Imported here, because they take a while to load and most processes never push.
    import requests
    from pywebpush import WebPushException, webpush

    # The operator may have taken its service off the list since it was stored.
    if not subscriptions.is_known_service(device.endpoint):
        raise _DeadSubscriptionError
    language = recipients.language(recipient)
    # A newer push on a topic replaces an older one, at the service and on the screen.
    tag = hashlib.sha256(notice.topic.encode()).hexdigest()[:32]
    with translation.override(language):
        message = selectors.described(notice) | {"tag": tag, "language": language}
    service = urlsplit(device.endpoint).hostname
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {
                    "endpoint": device.endpoint,
                    "keys": {"p256dh": device.p256dh, "auth": device.auth},
                },
                json.dumps(message),
                vapid_private_key=keys.signer(),
                vapid_claims={"sub": _contact(recipient)},
                ttl=_seconds_to_live(notice),
                timeout=_TIMEOUT_SECONDS,
                headers={"Topic": tag},
                requests_session=session,
            )
        except WebPushException as error:
            status = getattr(error.response, "status_code", None)
            if status in _DEAD:
                raise _DeadSubscriptionError from error
            raise DeliveryError(f"{service} answered {status}") from error
        except requests.RequestException as error:
            raise DeliveryError(f"{service}: {type(error).__name__}") from error


def _contact(recipient: Recipient) -> str:
    return f"https://{urlsplit(recipients.site_address(recipient)).hostname}"


def _seconds_to_live(notice: Notice) -> int:
    left = notice.expires_at - timezone.now() if notice.expires_at else _KEPT_BY_THE_SERVICE
    return max(int(min(left, _KEPT_BY_THE_SERVICE).total_seconds()), 0)


channel = Channel("push", Q(push_subscriptions__isnull=False), _deliver)

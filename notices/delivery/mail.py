"""One mail an hour at most, which gathers all that waits for the player."""

import smtplib
from collections.abc import Sequence
from datetime import timedelta
from email.utils import make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import Q
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import ngettext

from accounts.models import Player

from .. import kinds, recipients, selectors
from ..models import Notice, Recipient
from .shifts import Channel, DeliveryError, NotYetError

_INTERVAL = timedelta(hours=1)
_MOST_LISTED = 30
_PERMANENT = 500


def _deliver(player: Player, due: Sequence[Notice]) -> None:
    recipient, _ = Recipient.objects.get_or_create(player=player)
    waiting = [
        notice
        for notice in reversed(selectors.standing_for([player.pk]))
        if notice.kind not in recipient.unmailed_kinds
        # A result asks for nothing, so it is mailed once.
        and not (notice.mailed_at and notice.kind in kinds.results())
    ]
    is_news = any(notice in due and not (notice.is_seen or notice.mailed_at) for notice in waiting)
    address = recipients.confirmed_address(player)
    if recipient.is_unsubscribed or not is_news or not address:
        return
    letter = _letter(recipient, address, waiting)

    # The hour is taken before the mail is sent, so no crash or second worker can send two.
    now, row = timezone.now(), Recipient.objects.filter(pk=player.pk)
    if not row.exclude(mailed_at__gt=now - _INTERVAL).update(mailed_at=now):
        raise NotYetError((recipient.mailed_at or now) + _INTERVAL)
    try:
        letter.send()
    except OSError as error:
        row.update(mailed_at=recipient.mailed_at)
        raise _failure(error) from error
    mailed = Notice.objects.filter(pk__in=[notice.pk for notice in waiting])
    mailed.update_unlocked(mailed_at=now, mail_due_at=None)


def _letter(recipient: Recipient, address: str, notices: Sequence[Notice]) -> EmailMessage:
    site = recipients.site_address(recipient)
    key = recipients.unsubscribe_key(recipient.player)
    unsubscribe = site + reverse("notices-unsubscribe", args=[key])
    language = recipients.language(recipient)
    with translation.override(language):
        lines = [selectors.described(notice) for notice in notices[:_MOST_LISTED]]
        context = {
            "name": recipient.player.username,
            "site": site,
            "notices": lines,
            "has_more": len(notices) > len(lines),
            "unsubscribe": unsubscribe,
        }
        body = render_to_string("notices/mail.txt", context)
        subject = " ".join(lines[0]["text"].split()).removesuffix(".")
        if others := len(notices) - 1:
            subject = ngettext(
                "%(first)s, and %(count)s more notice",
                "%(first)s, and %(count)s more notices",
                others,
            ) % {"first": subject, "count": others}
    headers = {
        "List-Unsubscribe": f"<{unsubscribe}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        "Auto-Submitted": "auto-generated",
        "Content-Language": language,
        "Message-ID": make_msgid(domain=urlsplit(site).hostname),
    }
    subject = settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject
    return EmailMessage(subject, body, to=[address], headers=headers)


def _failure(error: OSError) -> DeliveryError:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code = min(code for code, _ in error.recipients.values())
        return DeliveryError(f"the address was refused with {code}", is_final=code >= _PERMANENT)
    return DeliveryError(f"{type(error).__name__} {getattr(error, 'smtp_code', '')}".strip())


channel = Channel("mail", Q(emailaddress__verified=True), _deliver)

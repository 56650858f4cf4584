"""Celery tasks. Beat sends them, so whatever causes a notice has nothing to queue."""

from celery import shared_task

from . import services
from .delivery import mail, push


@shared_task(name="notices.push")  # type: ignore[untyped-decorator]
def send_pushes() -> None:
    services.withdraw_expired()
    push.channel.work_a_shift()


@shared_task(name="notices.mail")  # type: ignore[untyped-decorator]
def send_mail() -> None:
    mail.channel.work_a_shift()

"""The purge as a greedy visitor: a full run's guests, and many expired sessions."""

from collections import Counter

from deploy.local.stack import Stack

from .visitors import Outcomes

_STAGE = """
from datetime import timedelta
from django.contrib.sessions.models import Session
from django.utils import timezone
from accounts.models import Player
from tavlino.purge import MOST_GUESTS
then = timezone.now() - timedelta(days=400)
Session.objects.bulk_create(Session(f"old{n}", "x" * 250, then) for n in range(50_000))
Player.objects.bulk_create(
    Player(username=f"Lost {n}", is_guest=True, date_joined=then) for n in range(MOST_GUESTS)
)
"""


def stage(stack: Stack) -> None:
    stack.manage("shell", "-v0", "-c", _STAGE)


def run(stack: Stack) -> Outcomes:
    print(f"Purged: {stack.manage('purge').strip()}")
    return Counter()

"""Blocking, reporting and suspending."""

from django.db import transaction

from accounts.limits import Limit
from accounts.models import Player
from games.models import Answer, Block, Challenge, Match, Report
from games.services import outbox, parting

from . import challenge_notices, challenges, news

REPORT_LIMIT = Limit("reports", count=20, seconds=3600)


@transaction.atomic
def block(blocker: Player, blocked: Player) -> None:
    with parting.reconsidering(blocker, blocked):
        Block.objects.get_or_create(blocker=blocker, blocked=blocked)
    blocker.follows.filter(followed=blocked).delete()
    pending = Challenge.objects.pending()
    challenge_notices.close(pending.filter(challenger=blocker, opponent=blocked), Answer.WITHDRAWN)
    challenge_notices.close(pending.filter(challenger=blocked, opponent=blocker), Answer.DECLINED)
    news.tell(blocker.pk, blocked.pk)


def unblock(blocker: Player, blocked: Player) -> None:
    with parting.reconsidering(blocker, blocked):
        blocker.blocks.filter(blocked=blocked).delete()
    news.tell(blocker.pk, blocked.pk)


def report(match: Match, reporter: Player, accused: Player, complaint: str, details: str) -> None:
    REPORT_LIMIT.spend(reporter.pk)
    Report.objects.create(
        match=match, reporter=reporter, accused=accused, complaint=complaint, details=details
    )


@transaction.atomic
def suspend(player: Player) -> None:
    """Shut a player out at once. Their matches in play go on as if they had left."""
    with parting.reconsidering(player):
        Player.objects.filter(pk=player.pk).update(is_active=False)
    challenges.withdraw_all(player)
    outbox.disconnect_player(player.pk)


def reinstate(player: Player) -> None:
    with parting.reconsidering(player):
        Player.objects.filter(pk=player.pk).update(is_active=True)

"""Offering a match, and answering the offer."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit
from accounts.models import Player
from accounts.refusals import RefusalError
from games import refusals
from games.models import BY_DAYS, Answer, Audience, Challenge, Match, Terms
from games.rules.playing_on import starting_state
from games.rules.state import MatchState
from games.selectors.challenges import Obstacle, match_of, obstacle
from games.services import study
from games.services.matches import create_at_one_device, create_from_position, create_match

from . import challenge_notices, news

CHALLENGE_LIMIT = Limit("challenges", count=60, seconds=600)
AI_MATCH_LIMIT = Limit("ai-matches", count=60, seconds=600)

INVITATION_LASTS = timedelta(days=7)
EXPLAINED_FOR = timedelta(days=30)
"""For this long after it expires, an unused link says so instead of being unknown."""

SENTENCES = {
    Obstacle.GONE: _("This challenge is no longer available."),
    Obstacle.OWN: _("This is your own challenge. Someone else has to accept it."),
    Obstacle.FOR_ANOTHER: _("This challenge is for one player. Sign in if it is for you."),
    Obstacle.NEEDS_ACCOUNT: _("Sign in to play rated matches."),
    Obstacle.UNATTENDED: _("That player has left the lobby."),
    Obstacle.TOO_MANY_MATCHES: refusals.SENTENCES[refusals.Reason.TOO_MANY_MATCHES],
    Obstacle.FOR_PEOPLE: _("A bot cannot play rated matches or take an open challenge."),
}


class UnavailableError(RefusalError):
    def __init__(self, reason: Obstacle) -> None:
        super().__init__(reason.name.lower(), SENTENCES[reason])
        self.reason = reason


def play_ai(player: Player, level: int, terms: Terms) -> Match:
    AI_MATCH_LIMIT.spend(player.pk)
    return create_match(terms, [player, level])


def play_on(player: Player, position: MatchState, seat: int, level: int, coached: bool) -> Match:
    """Play the given side of a position against the AI."""
    study.require_playable(player, position)
    AI_MATCH_LIMIT.spend(player.pk)
    return create_from_position(starting_state(position, seat), player, level, coached)


def play_at_one_device(host: Player, names: Sequence[str], terms: Terms) -> Match:
    CHALLENGE_LIMIT.spend(host.pk)
    return create_at_one_device(terms, host, names)


@transaction.atomic
def invite(challenger: Player, terms: Terms, opponent: Player | None = None) -> Challenge:
    """Make a link for anyone, or a challenge to one player that replaces any earlier one."""
    challenge = draft(challenger, terms, Audience.NAMED if opponent else Audience.LINK)
    if opponent:
        earlier = Challenge.objects.pending().filter(challenger=challenger, opponent=opponent)
        challenge_notices.close(earlier, Answer.WITHDRAWN)
        challenge.opponent = opponent
    publish(challenge)
    return challenge


def draft(challenger: Player, terms: Terms, audience: Audience) -> Challenge:
    CHALLENGE_LIMIT.spend(challenger.pk)
    return Challenge(
        audience=audience,
        challenger=challenger,
        length=terms.length,
        time_control=terms.time_control,
        rated=terms.rated,
        listed=terms.listed,
        sealed=terms.sealed,
        expires_at=timezone.now() + INVITATION_LASTS,
    )


def publish(challenge: Challenge) -> None:
    challenge.save(force_insert=True)
    challenge_notices.tell_opponent(challenge)
    news.tell_of(challenge)


def forgotten(now: datetime) -> QuerySet[Challenge]:
    """Challenges that made no match, and whose links no longer need explaining."""
    unused = [Answer.PENDING, Answer.DECLINED, Answer.WITHDRAWN]
    return Challenge.objects.filter(answer__in=unused, expires_at__lt=now - EXPLAINED_FOR)


@transaction.atomic
def accept(challenge: Challenge, player: Player, *, provided: Challenge | None = None) -> Match:
    """Make its one match, and if that is live, withdraw both players' searches.

    `provided` is the player's own open challenge, which must still stand.
    """
    theirs = Q(audience=Audience.OPEN, challenger__in=[challenge.challenger_id, player.pk])
    theirs = Q(pk=provided and provided.pk) if challenge.regime.is_by_days else theirs & ~BY_DAYS
    # Locked in one order, since each may be accepting the other's.
    rows = Challenge.objects.pending().filter(Q(pk=challenge.pk) | theirs).order_by("pk")
    held = {row.pk: row for row in rows.select_for_update()}
    taken = held.pop(challenge.pk, None)
    if taken is None or (provided and provided.pk not in held):
        raise UnavailableError(Obstacle.GONE)
    if reason := obstacle(taken, player):
        raise UnavailableError(reason)

    assert taken.challenger is not None
    match = create_match(taken.terms, [taken.challenger, player])
    taken.match, taken.answer = match, Answer.ACCEPTED
    taken.save(update_fields=["match", "answer"])
    challenge_notices.withdraw(taken.code)
    Challenge.objects.filter(pk__in=held).update(answer=Answer.WITHDRAWN)
    news.tell(taken.challenger_id, player.pk)
    if held or taken.audience == Audience.OPEN:
        news.tell_everyone()
    return match


def take(challenge: Challenge, player: Player) -> Match:
    """Accept it, or find the match that the same player's earlier acceptance made."""
    try:
        return accept(challenge, player)
    except UnavailableError:
        challenge.refresh_from_db()
        match = match_of(challenge)
        if match and match.seats.filter(player=player).exists():
            return match
        raise


@transaction.atomic
def dismiss(challenge: Challenge, player: Player) -> None:
    """Withdraw one's own challenge, or decline one addressed to oneself."""
    answers = {challenge.challenger_id: Answer.WITHDRAWN, challenge.opponent_id: Answer.DECLINED}
    if answer := answers.get(player.pk):
        pending = Challenge.objects.pending().filter(pk=challenge.pk)
        if challenge_notices.close(pending, answer) and answer == Answer.DECLINED:
            challenge_notices.tell_of_refusal(challenge)
        news.tell_of(challenge)


def withdraw_all(player: Player) -> None:
    """End every challenge from or to a player who is leaving the site or becoming a bot."""
    theirs = Challenge.objects.pending().filter(Q(challenger=player) | Q(opponent=player))
    for challenge in theirs:
        news.tell_of(challenge)
    challenge_notices.close(theirs, Answer.WITHDRAWN)

"""Saving positions, and moving them and blunders along their schedule."""

from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.refusals import RefusalError
from games.engine.results import ERROR, Verdict
from games.engine.validation import may_double
from games.formats.links import query_for
from games.models import Blunder, Seat
from games.rules.plays import legal_plays
from games.rules.state import MatchState
from games.services.study import require_sound
from tutorial.models import PositionCard, PracticeCard

from .decks import SAVED

MOST_SAVED = 2000

WAITS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=3), timedelta(days=7))
"""After 0, 1, 2 and 3 right answers in a row. One more, and the position is learnt."""


def is_right(verdict: Verdict) -> bool:
    return verdict["loss"] <= ERROR


def record_answer(player: Player, blunder: Blunder, right: bool) -> PracticeCard:
    card, _made = player.practice_cards.get_or_create(
        blunder=blunder, defaults={"due_at": timezone.now()}
    )
    reschedule(card, right)
    return card


def record_position(player: Player, deck: str, xgid: str, right: bool) -> PositionCard:
    card, _made = player.position_cards.get_or_create(
        deck=deck, xgid=xgid, defaults={"due_at": timezone.now()}
    )
    reschedule(card, right)
    return card


def reschedule(card: PracticeCard | PositionCard, right: bool) -> None:
    """Only an answer that is due counts, so a repeated request changes nothing."""
    now = timezone.now()
    if card.due_at is not None and card.due_at <= now:
        unanswered = type(card).objects.filter(pk=card.pk, due_at=card.due_at)
        card.streak = card.streak + 1 if right else 0
        card.due_at = now + WAITS[card.streak] if card.streak < len(WAITS) else None
        unanswered.update(streak=card.streak, due_at=card.due_at)


def adopt(player: Player, seat: Seat) -> None:
    """Add one side's blunders in an imported match to the player's own."""
    now = timezone.now()
    cards = (PracticeCard(player=player, blunder=each, due_at=now) for each in seat.blunders.all())
    PracticeCard.objects.bulk_create(cards, ignore_conflicts=True)


def disown(player: Player, seats: QuerySet[Seat], **signal: object) -> None:
    """Stop setting the blunders of someone whom the player had taken for themselves."""
    player.practice_cards.filter(blunder__seat__in=seats).delete()


def check_savable(state: MatchState) -> None:
    """Raises `RefusalError` unless the position asks a question that the engine can answer."""
    require_sound(state)
    mover = state.position.seen_by(state.turn or 0)
    if not (len(legal_plays(mover, state.dice)) > 1 if state.dice else may_double(state)):
        sentence = _("There is nothing to decide in this position, so it cannot be practised.")
        raise RefusalError("no_decision", sentence, HTTPStatus.BAD_REQUEST)


@transaction.atomic
def save_position(player: Player, state: MatchState) -> PositionCard:
    """Saving a position again changes nothing, unless it was learnt: then it starts afresh."""
    check_savable(state)
    saved, now = player.position_cards.filter(deck=SAVED), timezone.now()
    card, is_new = player.position_cards.get_or_create(
        deck=SAVED,
        xgid=query_for(state)["id"],
        cube_in_play=state.cube_in_play,
        defaults={"due_at": now},
    )
    if is_new and saved.count() > MOST_SAVED:
        sentence = _("You can keep %(count)s saved positions. Remove some to save this one.")
        raise RefusalError("too_many_saved", sentence % {"count": MOST_SAVED})
    saved.filter(pk=card.pk, due_at=None).update(streak=0, due_at=now)
    return card


def remove_saved(player: Player, card_id: int) -> None:
    player.position_cards.filter(deck=SAVED, pk=card_id).delete()


def merge_positions(guest: Player, account: Player) -> None:
    known = account.position_cards.filter(
        deck=OuterRef("deck"), xgid=OuterRef("xgid"), cube_in_play=OuterRef("cube_in_play")
    )
    guest.position_cards.exclude(Exists(known)).update(player=account)

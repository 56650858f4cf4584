"""Which position of a deck a player has to practise, and when."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player
from games.facts.topics import Topic
from games.selectors.analysis import is_being_played
from tutorial.models import PositionCard

from .decks import SAVED, STOCK_DECKS
from .selectors import Standing, standing_of
from .stock import Collection, Solved, positions


class Entry(NamedTuple):
    deck: Collection
    solved: Solved


class Pile(NamedTuple):
    """Where a player stands with some of the site's positions, and which comes next."""

    standing: Standing
    next: Entry | None


def of_deck(deck: Collection) -> list[Entry]:
    return [Entry(deck, solved) for solved in positions(deck)]


@cache
def of_topic(*topics: Topic) -> list[Entry]:
    entries = (entry for deck in STOCK_DECKS for entry in of_deck(deck))
    return [entry for entry in entries if entry.solved.topic in topics]


def find(deck: Collection, xgid: str) -> Solved | None:
    return next((solved for solved in positions(deck) if solved.xgid == xgid), None)


def pile(player: Player | None, entries: Sequence[Entry]) -> Pile:
    """The one longest overdue comes next; failing that, the first that was never tried."""
    now = timezone.now()
    schedule = _schedule(player, {entry.deck for entry in entries})
    # An untried position is due now, which is later than any that is overdue.
    times = [schedule.get((entry.deck, entry.solved.xgid), now) for entry in entries]
    due = [(at, index) for index, at in enumerate(times) if at and at <= now]
    later = [at for at in times if at and at > now]
    standing = Standing(len(due), len(later), times.count(None), min(later, default=None))
    return Pile(standing, entries[min(due)[1]] if due else None)


def saved(player: Player | None) -> QuerySet[PositionCard]:
    """The latest first."""
    cards = player.position_cards.all() if player else PositionCard.objects.none()
    return cards.filter(deck=SAVED).order_by("-pk")


def next_saved(player: Player | None) -> PositionCard | None:
    """One that has come up in a match by days cannot be answered yet, so it waits for the rest."""
    due = saved(player).filter(due_at__lte=timezone.now()).order_by("due_at", "pk")
    free = (card for card in due if player and not is_being_played(card.state.position, player))
    return next(free, None) or due.first()


def saved_standing(player: Player | None) -> Standing:
    return standing_of(saved(player))


def _schedule(
    player: Player | None, decks: set[Collection]
) -> dict[tuple[str, str], datetime | None]:
    if player is None:
        return {}
    rows = player.position_cards.filter(deck__in=decks).values_list("deck", "xgid", "due_at")
    return {(deck, xgid): due_at for deck, xgid, due_at in rows}

"""All that a tournament's pages show. A server works it out once for each change."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from datetime import datetime
from functools import cached_property
from hashlib import blake2s
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from django.db import connection
from django.utils import timezone
from django.utils.translation import get_language

from accounts.names import shown
from clubs.draws import actions, knockout
from clubs.draws.event import Event, Format, Objection, Stage
from clubs.draws.standings import Standing, standings
from clubs.models import Deed, State, Tournament
from clubs.refusals import SENTENCES, Reason

from .cards import Card, Person
from .roster import Roster
from .steps import Step, steps, total_rounds

_T = TypeVar("_T")

LOG_LINES = 5000
_LEAGUE_IN_VIEW = 60
_TOURNAMENTS_KEPT = 48
"""Each counts once for each language in which it is read."""


class Row(NamedTuple):
    person: Person
    standing: Standing
    lives: int | None
    pr: float | None


class Round(NamedTuple):
    stage: str
    number: int
    to_go: int | None
    """In a bracket, how many rounds come after it."""
    cards: list[Card]

    @property
    def is_in_play(self) -> bool:
        return any(not card.how for card in self.cards)


class Line(NamedTuple):
    at: datetime
    actor: str | None
    deed: Deed
    a: str | None
    b: str | None
    text: str


def obstacle_to_entry(tournament: Tournament, event: Event) -> Reason | Objection | None:
    """What would stop even a director from adding a player."""
    if not tournament.is_unfinished:
        return Reason.ENDED
    if tournament.deadline and tournament.deadline <= timezone.now():
        return Objection.TOO_LATE
    return actions.objection_to_entry(event)


class Overview:
    def __init__(self, roster: Roster) -> None:
        self.tournament = tournament = roster.tournament
        self.event = roster.event
        self.people = {each.number: Person.of(each) for each in roster.entrants}
        self.numbers = {each.player_id: each.number for each in roster.entrants if each.player_id}
        self.claims = {e.claimant_id: e.number for e in roster.entrants if e.claimant_id}
        self.claimable = [
            self.people[e.number] for e in roster.entrants if e.name and not e.player_id
        ]
        self.cards = [Card.of(each, tournament) for each in roster.pairings]
        self.cards.sort(key=lambda card: (card.stage != Stage.MAIN, card.round, card.slot))
        self.open = [card for card in self.cards if not card.how]
        self._entrants = roster.entrants
        self._kept: dict[Hashable, Any] = {}

    @cached_property
    def table(self) -> list[Row]:
        lives, prs = self.tournament.lives, {each.number: each.pr for each in self._entrants}
        return [
            Row(self.people[s.number], s, lives and max(lives - s.losses, 0), prs[s.number])
            for s in standings(self.event)
        ]

    @cached_property
    def steps(self) -> dict[int, Step]:
        return steps(self.tournament, self.event, self.cards, [row.standing for row in self.table])

    @cached_property
    def stamps(self) -> dict[int, str]:
        """A mark of each entrant's own part of a page, and under 0 of anyone else's.

        A page asks for its visitor's part again only when that mark changes.
        """
        common = self.tournament.state, self.tournament.venue, self.tournament.starts_itself
        parts: dict[int, object] = {n: (self.people[n], step) for n, step in self.steps.items()}
        parts[0] = self.takes_entries, self.obstacle_to_entry, self.claims, self.claimable
        return {
            number: blake2s(repr((common, part)).encode(), digest_size=4).hexdigest()
            for number, part in parts.items()
        }

    @cached_property
    def rounds(self) -> list[Round]:
        grouped = groupby(self.cards, lambda card: (card.stage, card.round))
        is_bracket = self.tournament.format == Format.KNOCKOUT
        depths = {stage.value: knockout.depth(self.event, stage) for stage in Stage}
        return [
            Round(stage, number, depths[stage] - number if is_bracket else None, list(cards))
            for (stage, number), cards in grouped
        ]

    @property
    def round_numbers(self) -> list[int]:
        return sorted({each.number for each in self.rounds})

    def rounds_in_view(self, number: int | None = None) -> list[Round]:
        """Those with that number; by default, those in play, or else the last of each stage."""
        if number:
            return [each for each in self.rounds if each.number == number]
        in_play = [each for each in self.rounds if each.is_in_play]
        if self.tournament.league:
            # All of a small league, and the start of what is left of a large one.
            each_round = max(len(self.people) // 2, 1)
            return (
                self.rounds
                if len(self.cards) <= _LEAGUE_IN_VIEW
                else (in_play[: _LEAGUE_IN_VIEW // each_round] or self.rounds[-1:])
            )
        return in_play or list({each.stage: each for each in self.rounds}.values())

    @cached_property
    def obstacle_to_entry(self) -> Reason | Objection | None:
        return obstacle_to_entry(self.tournament, self.event)

    @cached_property
    def log(self) -> list[Line]:
        """The newest first."""
        names: dict[int | None, str] = {each.pk: str(each) for each in self._entrants}
        found = self.tournament.log.values_list(
            "at", "actor__username", "actor__is_bot", "deed", "a", "b", "text"
        )
        return [
            Line(at, shown(actor, is_bot=is_bot), Deed(deed), names.get(a), names.get(b), text)
            for at, actor, is_bot, deed, a, b, text in found[:LOG_LINES]
        ]

    @property
    def message(self) -> Line | None:
        return next((line for line in self.log if line.deed is Deed.MESSAGE), None)

    @property
    def total_rounds(self) -> int | None:
        return total_rounds(self.tournament, self.event)

    @property
    def podium(self) -> list[Row]:
        has_results = self.tournament.state == State.FINISHED and self.cards
        return [row for row in self.table if row.standing.place <= 3] if has_results else []

    @property
    def consolation_winner(self) -> Person | None:
        return self.people.get(knockout.champion(self.event, Stage.CONSOLATION) or 0)

    @property
    def has_prs(self) -> bool:
        return any(row.pr is not None for row in self.table)

    @property
    def pairable(self) -> list[Person]:
        """Those whom a director might pair by hand, since they have not started."""
        if self.tournament.format == Format.ROUND_ROBIN or not self.open:
            return []
        is_swiss = self.tournament.format == Format.SWISS
        drawn = (
            self.event.in_round(self.event.round)
            if is_swiss
            else [each for each in self.event.pairings if each.round == 1]
        )
        free = {n for each in drawn if not each.stands for n in each.players}
        free |= {each.number for each in self.event.entrants if each.missed == self.event.round}
        free -= self.event.withdrawn
        # Two are a choice only if they are not yet paired, as a latecomer and a bye's holder are.
        could_meet = is_swiss and not any(free <= set(each.players) for each in drawn)
        if len(free) < (2 if could_meet else 3):
            return []
        return sorted((self.people[n] for n in free), key=lambda person: person.name)

    @property
    def takes_entries(self) -> bool:
        return self.tournament.takes_entries and not self.obstacle_to_entry

    @property
    def why_not_enter(self) -> str:
        return str(SENTENCES[self.obstacle_to_entry or Reason.ENTRIES_CLOSED])

    def once(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """Make something of this overview for the first who asks, and keep it for the rest."""
        with _working:
            if key not in self._kept:
                self._kept[key] = make()
            made: _T = self._kept[key]
            return made


_working = threading.RLock()
_latest: OrderedDict[tuple[str, str | None], Overview] = OrderedDict()


def overview(tournament: Tournament) -> Overview:
    """As of this row's revision or later, in the active language. Check access first."""
    if connection.in_atomic_block:
        # A transaction sees rows that others may never see.
        return Overview(Roster(tournament))
    key = tournament.pk, get_language()
    # Those who wait below may hold the pool's connections, so the one who reads must have its own.
    connection.ensure_connection()
    with _working:
        known = _latest.get(key)
        if known is None or known.tournament.revision != tournament.revision:
            # This request may have waited while a later one was served.
            current = Tournament.objects.select_related("club").get(pk=tournament.pk)
            if known is None or known.tournament.revision != current.revision:
                known = _latest[key] = Overview(Roster(current))
        _latest.move_to_end(key)
        while len(_latest) > _TOURNAMENTS_KEPT:
            _latest.popitem(last=False)
        return known

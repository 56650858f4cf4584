"""A locked tournament in memory. What is changed here is stored when `changing` ends."""

from collections.abc import Callable, Iterable
from itertools import count
from operator import attrgetter
from typing import Any

from django.db.models import Model
from django.utils import timezone

from accounts.models import Player
from clubs.draws import event as draws
from clubs.models import Deed, Entrant, LogLine, Pairing, Tournament, Venue
from clubs.refusals import ClubError, Reason
from clubs.selectors.roster import Roster
from games.models import Match
from games.services import matches

_READERS: dict[type[Model], Callable[[Any], Any]] = {
    model: attrgetter(*(f.attname for f in model._meta.concrete_fields if f.name != "due_at"))
    for model in (Tournament, Entrant, Pairing)
}


class Sitting(Roster):
    def __init__(self, tournament: Tournament) -> None:
        super().__init__(tournament)
        self.now = timezone.now()
        self.unstarted: dict[str, Match] = {}
        """The matches that have no roll yet. They are locked, so none can start meanwhile."""
        self.is_changed = False
        self._stored = {id(row): (row, _values(row)) for row in self._rows}

    @property
    def _rows(self) -> list[Model]:
        return [self.tournament, *self.entrants, *self.pairings]

    def entrant(self, number: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.number == number:
                return entrant
        raise ClubError(Reason.STALE)

    def pairing(self, pairing_id: int) -> Pairing:
        for pairing in self.pairings:
            if pairing.pk == pairing_id:
                return pairing
        raise ClubError(Reason.REDRAWN)

    def log(self, actor: Player | None, deed: Deed, *about: Entrant, text: str = "") -> None:
        a, b, *_ = *about, None, None
        line = {"actor": actor, "deed": deed, "a": a, "b": b, "text": text, "at": self.now}
        LogLine.objects.create(tournament=self.tournament, **line)
        self.is_changed = True

    def act(self, action: Callable[..., draws.Event], *arguments: Any) -> None:
        """Do one of `clubs.draws.actions`."""
        try:
            self.become(action(self.event, *arguments))
        except draws.DrawError as error:
            raise ClubError(error.objection) from error

    def become(self, event: draws.Event) -> None:
        """Make the rows say what this event says. Each of its entrants has a row already."""
        people = {each.number: each for each in self.entrants}
        for drawn in event.entrants:
            entrant = people[drawn.number]
            entrant.missed, entrant.withdrawn = drawn.missed, drawn.withdrawn
        wanted, kept, dropped = {each.key: each for each in event.pairings}, [], []
        for row in self.pairings:
            was, now = row.drawn, wanted.get(row.key)
            if now is None or now.players != was.players:
                self.release(row)
                dropped.append(row.pk)
                continue
            if wanted.pop(row.key).result != was.result:
                self._decide(row, now)
            kept.append(row)
        self.pairings = kept
        Pairing.objects.filter(pk__in=dropped).delete()
        self._add(wanted.values(), people)
        self.is_changed |= bool(dropped)

    def move(self, pairing: Pairing, *, online: bool) -> None:
        """Have a pairing played afresh online, where a task makes its match, or on a board."""
        self.release(pairing)
        pairing.online, pairing.started, pairing.table = online, False, None
        pairing.match = pairing.score = pairing.reported_by = None
        pairing.disputed = False
        if not online and not self.tournament.league:
            taken = {each.table for each in self.open}
            pairing.table = next(table for table in count(1) if table not in taken)

    def release(self, pairing: Pairing) -> None:
        """Stop waiting for its match. One that has begun is the players' own, and goes on."""
        if match := self.unstarted.pop(pairing.match_id or "", None):
            matches.call_off(match)
            pairing.match = None
        pairing.due_at = pairing.wait_until = pairing.switch_asked_by = None
        pairing.stalled = False

    def save(self) -> None:
        for pairing in self.pairings:
            # The sweep holds no lock, and may have put off a pairing as it was being decided.
            if pairing.how or not pairing.match_id:
                pairing.due_at = None
        for row in self._rows:
            if (stored := self._stored.get(id(row))) is None or stored[1] != _values(row):
                row.save()
                self.is_changed = True

    def _add(self, drawn: Iterable[draws.Pairing], people: dict[int, Entrant]) -> None:
        new = []
        for each in drawn:
            row = Pairing(stage=each.stage.value, round=each.round, slot=each.slot)
            row.tournament, row.a, row.b = self.tournament, people[each.a], people.get(each.b or 0)
            if each.result:
                self._decide(row, each)
            else:
                self.move(row, online=self._is_online(row))
            new.append(row)
            self.pairings.append(row)
        Pairing.objects.bulk_create(new)
        self._stored |= {id(row): (row, _values(row)) for row in new}
        self.is_changed |= bool(new)

    def _is_online(self, pairing: Pairing) -> bool:
        if self.tournament.venue == Venue.MIXED:
            return pairing.can_be_online and any(each.remote for each in pairing.sides)
        return pairing.can_be_online and self.tournament.venue == Venue.ONLINE

    def _decide(self, row: Pairing, drawn: draws.Pairing) -> None:
        row.revision += 1
        if (result := drawn.result) is None:
            # While it still has its result, its old table does not count as taken.
            self.move(row, online=row.online and row.can_be_online)
            row.how, row.winner, row.decided_at = "", None, None
            return
        self.release(row)
        row.how, row.score, row.reported_by, row.disputed = (
            result.how.value,
            result.score,
            None,
            False,
        )
        row.winner = None if result.winner is None else drawn.players.index(result.winner)
        # A correction keeps its place in the order that the club's ratings follow.
        row.decided_at = row.decided_at or self.now


def _values(row: Model) -> Any:
    return _READERS[type(row)](row), isinstance(row, Pairing) and row.due_at is None

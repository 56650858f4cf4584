"""A tournament's rows, read in two statements."""

from clubs.draws.event import Event
from clubs.models import Entrant, Pairing, Tournament


class Roster:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        # First, so that a reader who holds no lock finds the entrants of every pairing.
        self.pairings = list(Pairing.objects.filter(tournament=tournament))
        self.entrants = list(Entrant.objects.filter(tournament=tournament))
        by_key = {each.pk: each for each in self.entrants}
        for pairing in self.pairings:
            pairing.a = by_key[pairing.a_id]
            pairing.b = by_key[pairing.b_id] if pairing.b_id else None

    @property
    def event(self) -> Event:
        entrants = tuple(each.drawn for each in self.entrants)
        pairings = sorted((each.drawn for each in self.pairings), key=lambda each: each.key)
        return Event(self.tournament.plan, entrants, tuple(pairings))

    @property
    def open(self) -> list[Pairing]:
        return [each for each in self.pairings if not each.how]

    def entrant_of(self, player_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player_id == player_id), None)

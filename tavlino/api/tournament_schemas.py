"""A tournament as the API shows it, from the overview that its pages are drawn from."""

from datetime import datetime

from ninja import Field, Schema

from clubs import models
from clubs.draws.event import Format, How, Stage
from clubs.selectors.cards import Card
from clubs.selectors.overview import Row, overview


class TournamentSummary(Schema):
    id: str
    url: str = Field(alias="get_absolute_url")
    name: str
    description: str
    club: str | None = Field(None, alias="club.slug")
    state: models.State
    format: Format
    venue: models.Venue
    length: int
    clock: str = Field(alias="time_control")
    rated: bool
    allows_bots: bool
    starts_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None


class Standing(Schema):
    place: int = Field(alias="standing.place")
    number: int = Field(alias="person.number", description="The entrant's, in order of entry.")
    name: str = Field(alias="person.name")
    wins: int = Field(alias="standing.wins")
    losses: int = Field(alias="standing.losses")
    withdrawn: bool = Field(alias="person.withdrawn")
    pr: float | None


class Tournament(TournamentSummary):
    revision: int = Field(description="It grows with each change.")
    standings: list[Standing] = Field(description="Every entrant, the leader first.")

    @staticmethod
    def resolve_standings(tournament: models.Tournament) -> list[Row]:
        return overview(tournament).table


class Side(Schema):
    number: int = Field(alias="person.number")
    name: str = Field(alias="person.name")
    score: int | None
    won: bool


class Pairing(Schema):
    id: int
    revision: int = Field(description="Send it back with a result.")
    stage: Stage
    round: int
    length: int
    sides: list[Side] = Field(description="There is only one in a bye.")
    how: How | None = Field(description="Null until there is a result.")
    table: int | None
    match: str | None = Field(alias="match_id")

    @staticmethod
    def resolve_how(card: Card) -> str | None:
        return card.how or None

"""A match as the API shows it. States and events are those of the play protocol."""

from datetime import datetime
from typing import Any

from ninja import Field, Schema

from games import models
from games.engine.results import EventGrade
from games.engine.summary import Summary
from games.rules.state import GameEnding, MatchEnding, Phase


class Cube(Schema):
    value: int
    owner: int | None


class GameResult(Schema):
    winner: int
    points: int
    win: int
    ending: GameEnding


class MatchResult(Schema):
    winner: int | None
    ending: MatchEnding


class MatchState(Schema):
    length: int
    cube_in_play: bool
    score: list[int]
    game: int
    crawford: bool
    phase: Phase
    roll_due: bool = Field(False, description="Whether a sealed roll waits for shares.")
    turn: int | None
    dice: list[int] | None
    rolls: int
    position: list[str] = Field(
        description="For each seat, 26 hexadecimal digits: off, its points 1 to 24, and the bar."
    )
    cube: Cube
    resignation: int | None
    game_result: GameResult | None
    result: MatchResult | None


class Seat(Schema):
    name: str = Field(description="As the site shows it.")
    player: str | None = Field(description="The name to use with `players/`, if there is one.")
    bot: bool
    level: int | None = Field(description="Of the site's own AI.")
    rating: float | None = Field(description="Before a rated match that has ended.")
    rating_change: float | None

    @staticmethod
    def resolve_name(seat: models.Seat) -> str:
        return str(seat)

    @staticmethod
    def resolve_player(seat: models.Seat) -> str | None:
        return seat.player.username if seat.player else None

    @staticmethod
    def resolve_bot(seat: models.Seat) -> bool:
        return bool(seat.player and seat.player.is_bot)


class Match(Schema):
    id: str
    url: str = Field(alias="get_absolute_url")
    source: models.Source
    status: models.Status
    length: int
    clock: str = Field(alias="time_control", description="Empty in an untimed match.")
    rated: bool
    coached: bool
    seats: list[Seat]
    score: list[int] = Field(alias="shown_score")
    winner: int | None = Field(description="A seat.")
    seq: int = Field(description="The number of events so far.")
    state: MatchState = Field(alias="snapshot")
    successor: str | None = Field(alias="successor_id", description="A rematch or a replacement.")
    created_at: datetime
    finished_at: datetime | None


class Event(Schema):
    seq: int
    kind: str
    seat: int | None
    dice: list[int] | None = None
    steps: list[list[int]] | None = None
    state: MatchState

    @staticmethod
    def resolve_dice(record: models.MoveRecord) -> Any:
        return record.as_json.get("dice")

    @staticmethod
    def resolve_steps(record: models.MoveRecord) -> Any:
        return record.as_json.get("steps")

    @staticmethod
    def resolve_state(record: models.MoveRecord) -> Any:
        return record.as_json["state"]


class Grade(EventGrade):
    seq: int


class Review(Schema):
    graded: int = Field(description="How many of the match's events have their final grade.")
    total: int
    settled: bool = Field(description="Grading is complete, or cannot go on for now.")
    seats: list[Summary]
    grades: list[Grade]


class Party(Schema):
    commitment: str | None
    seed: str | None
    share: str | None = None
    index: int | None = None


class DiceRecord(Schema):
    version: int
    match: str
    server: Party
    seats: list[Party]
    games: list[list[list[int]]]
    places: list[str] | None = Field(None, description="Only in version 2, for sealed dice.")

"""The one thing that each entrant should do, or wait for, next."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from clubs.draws import actions, knockout, round_robin
from clubs.draws.event import Event, Format, How, Stage
from clubs.draws.standings import Standing
from clubs.models import State, Tournament

from .cards import Card, Person


class Next(StrEnum):
    ENTERED = "entered"
    ONLINE = "online"
    BOARD = "board"
    REPORTED = "reported"
    CONFIRM = "confirm"
    DISPUTED = "disputed"
    LEAGUE = "league"
    BYE = "bye"
    WAIT = "wait"
    WAIT_FOR_WINNER = "wait_for_winner"
    WAIT_FOR_CONSOLATION = "wait_for_consolation"
    OUT = "out"
    WITHDRAWN = "withdrawn"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Step(NamedTuple):
    kind: Next
    card: Card | None = None
    """Their own pairing, or the one whose winner they will meet."""
    side: int = 0
    cards: tuple[Card, ...] = ()
    """In a league, all that they have still to play."""
    place: int | None = None
    is_last: bool = False
    """Whether a bye is in the last round."""

    @property
    def is_in_a_pairing(self) -> bool:
        return self.card is not None and self.kind is not Next.WAIT_FOR_WINNER

    @property
    def opponent(self) -> Person | None:
        return self.card.sides[1 - self.side].person if self.card else None


def step_in(card: Card, side: int) -> Step:
    """For one player of a pairing that has no result."""
    if card.online:
        return Step(Next.ONLINE, card, side)
    if card.disputed:
        return Step(Next.DISPUTED, card, side)
    if card.reported_by is None:
        return Step(Next.BOARD, card, side)
    return Step(Next.REPORTED if card.reported_by == side else Next.CONFIRM, card, side)


def total_rounds(tournament: Tournament, event: Event) -> int | None:
    if tournament.format == Format.ROUND_ROBIN:
        return round_robin.total_rounds(len(event.entrants), tournament.legs)
    return tournament.rounds


def steps(
    tournament: Tournament, event: Event, cards: Sequence[Card], table: Sequence[Standing]
) -> dict[int, Step]:
    """By entrant's number. The cards are in the order of play."""
    own: dict[int, list[Card]] = defaultdict(list)
    for card in cards:
        for side in card.sides:
            own[side.person.number].append(card)
    by_key = {(card.stage, card.round, card.slot): card for card in cards}
    gone, current = event.withdrawn, event.round
    is_all_drawn = current == total_rounds(tournament, event) and not actions.owes_a_draw(event)
    awaiting = knockout.awaiting_consolation(event)

    def step(standing: Standing) -> Step:
        number, mine = standing.number, own[standing.number]
        to_play = tuple(card for card in mine if not card.how)
        if tournament.state == State.OPEN:
            return Step(Next.ENTERED)
        if tournament.state == State.FINISHED:
            return Step(Next.FINISHED, place=standing.place)
        if not tournament.is_under_way:
            return Step(Next.CANCELLED)
        if number in gone:
            return Step(Next.WITHDRAWN)
        if tournament.league:
            return Step(Next.LEAGUE, cards=to_play)
        if to_play:
            return step_in(to_play[0], to_play[0].side_of(number) or 0)
        if number in awaiting:
            return Step(Next.WAIT_FOR_CONSOLATION)
        if tournament.format == Format.KNOCKOUT and mine:
            last = mine[-1]
            is_final = last.round == knockout.depth(event, Stage(last.stage))
            if is_final or last.winner is None or last.winner.number != number:
                return Step(Next.OUT)
            rival = by_key.get((Stage(last.stage), last.round, last.slot ^ 1))
            return Step(Next.WAIT_FOR_WINNER, rival) if rival and not rival.how else Step(Next.WAIT)
        if standing.out_in is not None:
            return Step(Next.OUT)
        if mine and mine[-1].how == How.BYE and mine[-1].round == current:
            return Step(Next.BYE, is_last=is_all_drawn)
        return Step(Next.OUT if is_all_drawn else Next.WAIT)

    return {standing.number: step(standing) for standing in table}

"""Grading what was played: cheaply where the choice was right, at full depth where it was not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import cast

from games.rules.events import Event, Kind
from games.rules.position import Dice, Position
from games.rules.scoring import start_game
from games.rules.state import MatchState, Phase

from . import verdicts, worth
from .cube import ROLLS, CubeEquities, Outlook, average
from .native import board_of
from .results import ERROR, CubeAction, CubeGrade, EventGrade, PlayGrade
from .search import FULL_DEPTH, TIE, Search, Sieve, on_roll
from .stakes import Stakes
from .validation import board_flaw, may_double

LISTED = 5
SHORTLIST = Sieve(5, 0.08)
FINALISTS = Sieve(3, 0.05)

_LONG_LIST = Sieve(8, 0.16)
"""The rivals of a play that is in doubt, since the best may rank low at one ply."""

DOUBT = ERROR - TIE
"""A play that would be marked at two plies is judged at full depth."""

FIRST_DOUBT = 0.04
"""So is one that seemed to lose this much at one ply, whatever two plies say.

A play that seemed to lose this much at either depth is cleared only against all the finalists.
"""

NEAR_DOUBLE = 0.0
"""A roll is judged at full depth where a double seems no worse than by this."""


def grade_events(
    before: MatchState, events: Sequence[Event], roughly: bool = False
) -> list[EventGrade]:
    """One grade for each of any run of events, given the state before the first.

    A grade depends only on its event and the state before it, so the caller may cut a game into
    pieces anywhere. Illegal actions get no verdict, and a `roll_due` gets an empty grade. With
    `roughly`, nothing gets full depth, and each grade that would have is flagged as `rough`.
    """
    states = [before, *(event.state for event in events)]
    pairs = zip(states, events, strict=False)
    return [_grade(state, event, _Depth(roughly)) for state, event in pairs]


@dataclass
class _Depth:
    """Gives or withholds full depth for one event, and remembers having withheld it."""

    roughly: bool
    was_withheld: bool = False

    def ask(self) -> int:
        self.was_withheld = self.roughly
        return 2 if self.roughly else FULL_DEPTH


def _grade(before: MatchState, event: Event, depth: _Depth) -> EventGrade:
    grade: EventGrade = {"seat": event.seat, "match_chance": None}
    if event.kind is Kind.ROLL_DUE:
        return grade
    # The decision not to double is graded with its roll, whether or not that had to wait.
    before = replace(before, roll_due=False)
    seat, equity = event.seat, None
    if seat is not None and not event.illegal and not board_flaw(before.position):
        position, stakes = before.position.seen_by(seat), Stakes.of(before, seat)
        if cube := _grade_cube(before, event.kind, seat, depth):
            grade["cube"] = cube
        if event.dice and event.kind in (Kind.OPENING, Kind.ROLL):
            grade["luck"] = _luck(position, event.dice, stakes, event.kind is Kind.OPENING)
        if event.dice and event.kind is Kind.PLAY:
            ending = event.state.position.seen_by(seat)
            if play := _grade_play(seat, position, event.dice, stakes, ending, depth):
                grade["play"], equity = play, play["plays"][play["played"]]["equity"]
    if event.state.length:
        if seat is not None and equity is not None:
            chance = _for_seat_0(seat, equity, stakes)
        else:
            chance = _match_chance(event.state, event.kind, depth)
        grade["match_chance"] = verdicts.rounded(min(max(chance, 0), 1))
    if depth.was_withheld:
        grade["rough"] = True
    return grade


def _grade_play(
    seat: int, position: Position, dice: Dice, stakes: Stakes, ending: Position, depth: _Depth
) -> PlayGrade | None:
    search = Search(board_of(position), dice, stakes)
    played = search.find(board_of(ending))
    if played is None:
        return None
    favourite, first_loss = search.best, search.loss(played)
    rivals = search.close_plays(_LONG_LIST)
    search.screen([played, *search.close_plays(SHORTLIST)])
    if doubted := max(first_loss, search.loss(played)) >= FIRST_DOUBT:
        search.screen(rivals)
    if (doubted or search.loss(played) >= DOUBT) and depth.ask() == FULL_DEPTH:
        finalists = search.close_plays(FINALISTS)
        # Full depth is most of a review's cost, and more rivals cannot take a mark away.
        search.deepen([played, favourite, search.best], FULL_DEPTH)
        if doubted and search.loss(played) < ERROR:
            search.deepen(finalists, FULL_DEPTH)
    return verdicts.grade_play(seat, position, dice, search, played, LISTED)


def _grade_cube(before: MatchState, kind: Kind, seat: int, depth: _Depth) -> CubeGrade | None:
    kinds = {Phase.ROLL: (Kind.ROLL, Kind.DOUBLE), Phase.DOUBLED: (Kind.TAKE, Kind.DROP)}
    if kind not in kinds.get(before.phase, ()) or seat != before.awaited or not may_double(before):
        return None
    assert before.turn is not None
    position, stakes = before.position.seen_by(before.turn), Stakes.of(before, before.turn)
    equities = _cube(position, stakes, 2)
    if kind is not Kind.ROLL or equities.doubling_gain > -NEAR_DOUBLE:
        equities = _cube(position, stakes, depth.ask())
    return verdicts.grade_cube(seat, cast(CubeAction, kind.value), equities, stakes)


def _luck(position: Position, dice: Dice, stakes: Stakes, opening: bool) -> float:
    """What the roll was worth above the average roll."""
    outlook = _outlook(position, stakes)
    expected = _average_opening(position, stakes) if opening else outlook.average_roll
    return verdicts.rounded(outlook.after_roll((max(dice), min(dice))) - expected)


@lru_cache(maxsize=1024)
def _average_opening(position: Position, stakes: Stakes) -> float:
    """Either player might have started, and neither with a doublet."""
    mine, theirs = _outlook(position, stakes), _outlook(position.flipped(), stakes.flipped())
    rolls = [roll for roll in ROLLS if roll[0] != roll[1]]
    return average((roll, mine.after_roll(roll) - theirs.after_roll(roll)) for roll in rolls) / 2


def _match_chance(state: MatchState, kind: Kind, depth: _Depth) -> float:
    """Seat 0's chance in any state."""
    if state.result and state.result.winner is not None:
        return 1.0 - state.result.winner
    if min(state.away(0), state.away(1)) <= 0:
        return float(state.score[0] > state.score[1])
    if state.turn is None or board_flaw(state.position):
        coming = start_game(state).state if state.game_result else state
        return worth.chance_before_game(Stakes.of(coming, 0))
    position, stakes = state.position.seen_by(state.turn), Stakes.of(state, state.turn)
    board = board_of(position)
    if kind is Kind.DROP:
        equity = 1.0
    elif kind is Kind.ACCEPT and state.resignation:
        equity = worth.result_equity(-state.resignation, stakes)
    elif state.phase is Phase.DOUBLED and may_double(state):
        equity = _cube(position, stakes, depth.ask()).double
    elif state.dice:
        search = Search(board, state.dice, stakes)
        search.screen([search.best])
        equity = search.best.equity
    else:
        equity, _ = on_roll(board, stakes, depth.ask() if kind is Kind.TAKE else 2, board)
    return _for_seat_0(state.turn, equity, stakes)


def _for_seat_0(seat: int, equity: float, stakes: Stakes) -> float:
    chance = worth.match_chance(equity, stakes)
    return 1 - chance if seat else chance


@lru_cache(maxsize=2)
def _outlook(position: Position, stakes: Stakes) -> Outlook:
    return Outlook(board_of(position), stakes)


@lru_cache(maxsize=2)
def _cube(position: Position, stakes: Stakes, plies: int) -> CubeEquities:
    return _outlook(position, stakes).cube(plies)

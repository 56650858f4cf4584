"""Playing through the rolls and cube actions of one written game."""

from dataclasses import replace

from games.rules.cube import cube_obstacle
from games.rules.errors import Rule
from games.rules.events import Event, Kind
from games.rules.position import CHECKERS, OFF, START
from games.rules.scoring import size_of_loss
from games.rules.state import Cube, GameEnding, GameResult, MatchState, Phase, Win

from ..problems import Finding, FormatError, Problem
from ..setup import MAX_CUBE_EXPONENT
from .cells import Cell, Says
from .plays import work_out

_CUBES = {2**exponent for exponent in range(1, MAX_CUBE_EXPONENT + 1)}
# One slip of a transcriber's pen misplaces a checker for a few turns; more is another game.
_MOST_FAULTS = 15


class PlayedGame:
    def __init__(self, start: MatchState, cells: list[Cell], winner: int | None) -> None:
        """`winner` is the seat that the file gives the game to, if it does."""
        self.events = [Event(Kind.GAME_START, None, start)]
        self.warnings: list[Finding] = []
        self.result: GameResult | None = None
        """How the game ended, if the board or the cube shows it."""
        self._faults: list[Cell] = []
        self._beavered = False
        self._winner = winner

        actions = [cell for cell in cells if cell.says not in (Says.WIN, Says.RESIGN)]
        seat = _starter(actions)
        for cell in actions:
            if self.result:
                self._warn(Problem.AFTER_THE_GAME, cell)
                break
            seat = seat if cell.seat is None else cell.seat
            last = cell is actions[-1]
            if last and winner != seat and self._is_echo(actions[-2:], seat):
                self._warn(Problem.AFTER_THE_GAME, cell)
                break
            self._set_up(cell, seat)
            self._act(cell, seat, last=last)
            seat = 1 - seat

    @property
    def state(self) -> MatchState:
        return self.events[-1].state

    def _warn(self, problem: Problem, cell: Cell) -> None:
        self.warnings.append(Finding(problem, cell.line, {"text": cell.text}))

    def _is_echo(self, last: list[Cell], seat: int) -> bool:
        """Some programs repeat the winner's last play in the column of a player who resigns."""
        if len(last) < 2 or not last[1].steps or last[0].text != last[1].text:
            return False
        return bool(work_out(self.state.position.seen_by(seat), last[1]).fault)

    def _set_up(self, cell: Cell, seat: int) -> None:
        """Take the board and the cube from the file, where it gives others than the game led to."""
        last, state = self.events[-1], self.state
        position, cube = cell.board or state.position, cell.cube or state.cube
        if (position, cube) == (state.position, state.cube):
            return
        state = replace(state, position=position, cube=cube)
        if last.kind is Kind.GAME_START:
            if position != START or cube.owner is not None:
                # Such a game has no opening roll.
                state = replace(state, phase=Phase.ROLL, turn=seat, rolls=1)
        elif not last.illegal:
            self._warn(Problem.BOARD_CHANGED, cell)
        if last.kind is Kind.PLAY and position != last.state.position:
            last = replace(last, steps=(), illegal=True)
        self.events[-1] = replace(last, state=state)

    def _act(self, cell: Cell, seat: int, *, last: bool) -> None:
        state = self.state
        beavered, self._beavered = self._beavered, False
        if state.phase is Phase.DOUBLED:
            if cell.says is Says.ROLL or seat != state.awaited:
                raise FormatError(Problem.NO_ANSWER, cell.line, text=cell.text)
            self._answer(cell, seat)
        elif beavered and cell.says in (Says.BEAVER, Says.DOUBLE):
            raised = replace(state, cube=Cube(_doubled(state.cube.value, cell), state.cube.owner))
            self.events[-1] = replace(self.events[-1], state=raised)
            self._beavered = True
        elif beavered and cell.says is Says.DROP:
            # Refusing a beaver gives up the game at the value before it.
            cube = Cube(state.cube.value // 2, state.cube.owner)
            self.events[-1] = replace(self.events[-1], state=replace(state, cube=cube))
        elif cell.says in (Says.ROLL, Says.DOUBLE):
            if state.turn == 1 - seat:
                self._warn(Problem.OUT_OF_TURN, cell)
            if cell.says is Says.DOUBLE:
                self._double(cell, seat)
            else:
                self._roll(cell, seat)
                self._play(cell, seat, last=last)
        elif not (beavered and cell.says is Says.TAKE):
            raise FormatError(Problem.NO_DOUBLE, cell.line, text=cell.text)

    def _roll(self, cell: Cell, seat: int) -> None:
        state, dice = self.state, cell.dice
        opening = not state.rolls
        if opening:
            dice = (min(dice), max(dice)) if seat else (max(dice), min(dice))
        if illegal := opening and dice[0] == dice[1]:
            self._warn(Problem.OPENING_DOUBLETS, cell)
        rolled = replace(state, phase=Phase.MOVE, turn=seat, dice=dice, rolls=state.rolls + 1)
        kind = Kind.OPENING if opening else Kind.ROLL
        self.events.append(Event(kind, seat, rolled, dice, illegal=illegal))

    def _play(self, cell: Cell, seat: int, *, last: bool) -> None:
        state = self.state
        steps, after, fault = work_out(state.position.seen_by(seat), cell)
        won = after.mine[OFF] == CHECKERS
        blank = not (cell.steps or cell.passes or cell.outcome)
        if blank and last and (steps or fault) and (not won or self._winner == 1 - seat):
            return  # The game was given up after the roll.
        if fault:
            self._warn(Problem.NO_PLAY if blank else fault, cell)
            self._faults.append(cell)
            if len(self._faults) > _MOST_FAULTS:
                first = self._faults[0]
                raise FormatError(Problem.LOST_THE_BOARD, first.line, text=first.text)
        position = after.seen_by(seat)
        played = replace(state, position=position, phase=Phase.ROLL, turn=1 - seat, dice=None)
        self.events.append(Event(Kind.PLAY, seat, played, state.dice, steps, bool(fault)))
        if won:
            win = size_of_loss(after.flipped())
            self.result = GameResult(seat, win * state.cube.value, win, GameEnding.BORNE_OFF)

    def _double(self, cell: Cell, seat: int) -> None:
        state = self.state
        offered = _doubled(state.cube.value, cell)
        # Elsewhere a dead cube may be turned: it is pointless, not illegal.
        allowed = cube_obstacle(replace(state, turn=seat), seat) in (None, Rule.CUBE_DEAD)
        if illegal := not allowed or offered != state.cube.value * 2:
            self._warn(Problem.ILLEGAL_DOUBLE, cell)
        cube = Cube(offered // 2, state.cube.owner)
        doubled = replace(state, phase=Phase.DOUBLED, turn=seat, cube=cube)
        self.events.append(Event(Kind.DOUBLE, seat, doubled, illegal=illegal))

    def _answer(self, cell: Cell, seat: int) -> None:
        state = self.state
        if cell.says is Says.DROP:
            self.events.append(Event(Kind.DROP, seat, state))
            self.result = GameResult(1 - seat, state.cube.value, Win.SINGLE, GameEnding.DROPPED)
            return
        value = state.cube.value * 2
        self._beavered = cell.says is not Says.TAKE
        cube = Cube(_doubled(value, cell) if self._beavered else value, seat)
        self.events.append(Event(Kind.TAKE, seat, replace(state, phase=Phase.ROLL, cube=cube)))


def _doubled(value: int, cell: Cell) -> int:
    offered = cell.number or value * 2
    if offered not in _CUBES:
        raise FormatError(Problem.UNREADABLE, cell.line, text=cell.text)
    return offered


def _starter(actions: list[Cell]) -> int:
    """Actions alternate, so the first whose column is known tells who began."""
    for index, cell in enumerate(actions):
        if cell.seat is not None:
            return (cell.seat + index) % 2
    if len(actions) > 1:
        return 1  # The first row has one cell and play goes on, so its left one is empty.
    if actions:
        raise FormatError(Problem.UNKNOWN_COLUMN, actions[0].line, text=actions[0].text)
    return 0

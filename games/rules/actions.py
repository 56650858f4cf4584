"""What a player can do. `apply` returns the events that follow, or raises the rule broken.

`apply` and `begin_game` take a source of dice, and roll whenever a roll is due. Their `until_roll`
forms stop there instead, with an event `roll_due`, and `make_roll` goes on from it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from . import scoring
from .cube import cube_obstacle
from .errors import Rule, RuleError
from .events import Event, Kind
from .plays import can_play, judge_play
from .position import CHECKERS, OFF, Dice, Steps
from .state import Cube, GameEnding, MatchEnding, MatchState, Phase, Win

DiceSource = Callable[[int, int], Dice]
"""The dice for a game's number and a roll's number within it."""


class Verb(StrEnum):
    ROLL = "roll"
    PLAY = "play"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    RESIGN = "resign"
    ACCEPT = "accept"
    REJECT = "reject"
    RESIGN_MATCH = "resign_match"


@dataclass(frozen=True, slots=True)
class Action:
    verb: Verb
    steps: Steps = ()
    win: Win = Win.SINGLE
    """What a resignation offers."""


def apply(state: MatchState, seat: int, action: Action, dice: DiceSource) -> list[Event]:
    """One action and all that follows by itself, up to the next decision or the game's end."""
    return _carry_on(_decide(state, seat, action, dice), dice)


def apply_until_roll(state: MatchState, seat: int, action: Action) -> list[Event]:
    """The same, but no further than a roll that is due."""
    return _carry_on(_decide(state, seat, action, None), None)


def begin_game(state: MatchState, dice: DiceSource) -> list[Event]:
    """Set up the next game and roll until someone starts it."""
    return _carry_on([_start(state)], dice)


def begin_game_until_roll(state: MatchState) -> list[Event]:
    """Set up the next game, whose opening roll is then due."""
    return _carry_on([_start(state)], None)


def make_roll(state: MatchState, dice: Dice) -> list[Event]:
    """The roll that is due, and all that follows by itself, up to the next decision or roll."""
    if not state.roll_due:
        raise RuleError(Rule.NOT_NOW)
    return _carry_on([_rolled(replace(state, roll_due=False), dice)], None)


def resignations(state: MatchState, seat: int) -> list[Win]:
    """What this seat may offer now."""
    if state.awaited != seat or state.phase not in (Phase.ROLL, Phase.MOVE) or state.resignation:
        return []
    worst = scoring.worst_possible_loss(state.position.seen_by(seat))
    return [win for win in Win if win <= (Win.SINGLE if _is_dead_gammon(state) else worst)]


def _start(state: MatchState) -> Event:
    if state.phase is not Phase.GAME_OVER:
        raise RuleError(Rule.NOT_NOW)
    return scoring.start_game(state)


def _decide(state: MatchState, seat: int, action: Action, dice: DiceSource | None) -> list[Event]:
    if state.phase is Phase.MATCH_OVER:
        raise RuleError(Rule.MATCH_OVER)
    if state.roll_due and action.verb is not Verb.RESIGN_MATCH:
        raise RuleError(Rule.NOT_NOW)
    match action.verb:
        case Verb.ROLL:
            _expect(state, seat, Phase.ROLL)
            return [_roll(state, dice)]
        case Verb.PLAY:
            _expect(state, seat, Phase.MOVE)
            return _play(state, seat, action.steps)
        case Verb.DOUBLE:
            if obstacle := cube_obstacle(state, seat):
                raise RuleError(obstacle)
            return [Event(Kind.DOUBLE, seat, replace(state, phase=Phase.DOUBLED))]
        case Verb.TAKE:
            _expect(state, seat, Phase.DOUBLED)
            cube = Cube(state.cube.value * 2, seat)
            return [Event(Kind.TAKE, seat, replace(state, phase=Phase.ROLL, cube=cube))]
        case Verb.DROP:
            _expect(state, seat, Phase.DOUBLED)
            won = scoring.win_game(state, 1 - seat, Win.SINGLE, GameEnding.DROPPED)
            return [Event(Kind.DROP, seat, state), *won]
        case Verb.RESIGN:
            _expect(state, seat, Phase.ROLL, Phase.MOVE)
            return _resign(state, seat, action.win)
        case Verb.ACCEPT:
            _expect(state, seat, Phase.RESIGNING)
            return _accept(state, seat)
        case Verb.REJECT:
            _expect(state, seat, Phase.RESIGNING)
            resumed = Phase.MOVE if state.dice else Phase.ROLL
            return [Event(Kind.REJECT, seat, replace(state, phase=resumed))]
        case Verb.RESIGN_MATCH:
            return scoring.forfeit(state, seat, MatchEnding.RESIGNED)


def _expect(state: MatchState, seat: int, *phases: Phase) -> None:
    if state.awaited == 1 - seat:
        raise RuleError(Rule.NOT_YOUR_TURN)
    if state.phase not in phases:
        raise RuleError(Rule.NOT_NOW)


def _carry_on(events: list[Event], dice: DiceSource | None) -> list[Event]:
    while following := _without_choice(events[-1].state, dice):
        events += following
    return events


def _without_choice(state: MatchState, dice: DiceSource | None) -> list[Event]:
    seat = state.turn
    if state.roll_due:
        return []
    if state.phase is Phase.OPENING:
        return [_roll(state, dice)]
    if seat is None:
        return []
    if state.phase is Phase.ROLL and cube_obstacle(state, seat):
        return [_roll(state, dice)]
    if state.phase is Phase.MOVE and not can_play(state.position.seen_by(seat), state.dice or ()):
        return _play(state, seat, ())
    return []


def _roll(state: MatchState, source: DiceSource | None) -> Event:
    if source is None:
        return Event(Kind.ROLL_DUE, state.turn, replace(state, roll_due=True))
    return _rolled(state, source(state.game, state.rolls + 1))


def _rolled(state: MatchState, dice: Dice) -> Event:
    if state.phase is Phase.OPENING:
        return _open(state, dice)
    rolled = replace(state, phase=Phase.MOVE, dice=dice, rolls=state.rolls + 1)
    return Event(Kind.ROLL, state.turn, rolled, dice)


def _open(state: MatchState, dice: Dice) -> Event:
    state = replace(state, rolls=state.rolls + 1)
    if dice[0] == dice[1]:
        return Event(Kind.OPENING, None, state, dice)
    starter = dice.index(max(dice))
    started = replace(state, phase=Phase.MOVE, turn=starter, dice=dice)
    return Event(Kind.OPENING, starter, started, dice)


def _play(state: MatchState, seat: int, steps: Steps) -> list[Event]:
    assert state.dice is not None
    before = state.position.seen_by(seat)
    steps = judge_play(before, state.dice, steps)
    position = before.after_all(steps)
    after = replace(
        state,
        position=position.seen_by(seat),
        phase=Phase.ROLL,
        turn=1 - seat,
        dice=None,
        resignation=None,
    )
    played = Event(Kind.PLAY, seat, after, state.dice, steps)
    if position.mine[OFF] < CHECKERS:
        return [played]
    win = Win.SINGLE if _is_dead_gammon(state) else scoring.size_of_loss(position.flipped())
    return [played, *scoring.win_game(after, seat, win, GameEnding.BORNE_OFF)]


def _is_dead_gammon(state: MatchState) -> bool:
    return state.jacoby and state.cube_in_play and state.cube.owner is None


def _resign(state: MatchState, seat: int, win: Win) -> list[Event]:
    if state.resignation:
        raise RuleError(Rule.ALREADY_OFFERED)
    possible = resignations(state, seat)
    if win not in possible:
        raise RuleError(Rule.IMPOSSIBLE_RESULT)
    offered = Event(Kind.RESIGN, seat, replace(state, phase=Phase.RESIGNING, resignation=win))
    if win == possible[-1] or 0 < state.away(1 - seat) <= win * state.cube.value:
        return [offered, *_accept(offered.state, 1 - seat)]
    return [offered]


def _accept(state: MatchState, seat: int) -> list[Event]:
    assert state.resignation is not None
    won = scoring.win_game(state, seat, state.resignation, GameEnding.RESIGNED)
    return [Event(Kind.ACCEPT, seat, state), *won]

"""What a director may do to pairings. Each act is logged, and none reaches a match in play."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from accounts.models import Player
from clubs.draws import actions
from clubs.draws.event import How, Objection, Result
from clubs.models import Deed, Pairing, State
from clubs.refusals import ClubError, Reason

from . import scores
from .changing import directing
from .sitting import Sitting

_TIME_TO_PLAY_AGAIN = timedelta(days=7)


class Forfeit(NamedTuple):
    winner: int | None
    """A side, or None when both forfeit."""


class Ruling(NamedTuple):
    pairing_id: int
    revision: int
    """The pairing's revision as the director saw it."""
    outcome: Forfeit | scores.Score | None
    """None takes a result away, so that the match is played again."""


def rule(
    actor: Player, tournament_id: str, rulings: Iterable[Ruling], *, keep_boards: bool = False
) -> None:
    """Enter or correct results, all or none.

    With `keep_boards`, every pairing on a real board counts as started, and is not drawn again.
    """
    with directing(actor, tournament_id) as sitting:
        if not (sitting.tournament.is_under_way or sitting.tournament.state == State.FINISHED):
            raise ClubError(Reason.ENDED)
        for pairing in sitting.open if keep_boards else ():
            if not (pairing.started or pairing.online):
                pairing.started = True
                sitting.log(actor, Deed.MARKED_STARTED, *pairing.sides)
        for ruling in rulings:
            _rule(sitting, actor, ruling)


def pair(actor: Player, tournament_id: str, one: int, other: int) -> None:
    with directing(actor, tournament_id) as sitting:
        if not sitting.tournament.is_under_way:
            raise ClubError(Objection.CANNOT_PAIR)
        entrants = sitting.entrant(one), sitting.entrant(other)
        if not any(set(each.sides) == set(entrants) for each in sitting.open):
            sitting.act(actions.pair_by_hand, one, other)
            sitting.log(actor, Deed.PAIRED, *entrants)


def move(actor: Player, tournament_id: str, pairing_id: int, *, to_online: bool) -> None:
    with directing(actor, tournament_id) as sitting:
        pairing = sitting.pairing(pairing_id)
        scores.require_movable(pairing, to_online=to_online)
        sitting.move(pairing, online=to_online)
        sitting.log(actor, Deed.MOVED, *pairing.sides)


def mark_started(actor: Player, tournament_id: str, pairing_id: int, *, started: bool) -> None:
    """Say whether play has begun on a real board, which the site cannot see."""
    with directing(actor, tournament_id) as sitting:
        pairing = sitting.pairing(pairing_id)
        if pairing.online or pairing.how or pairing.reported_by is not None:
            raise ClubError(Reason.STALE)
        if pairing.started != started:
            pairing.started, pairing.switch_asked_by = started, None
            deed = Deed.MARKED_STARTED if started else Deed.MARKED_UNSTARTED
            sitting.log(actor, deed, *pairing.sides)


def _rule(sitting: Sitting, actor: Player, ruling: Ruling) -> None:
    pairing, outcome = sitting.pairing(ruling.pairing_id), ruling.outcome
    if pairing.revision != ruling.revision:
        raise ClubError(Reason.STALE)
    if outcome is None:
        if sitting.tournament.ended_early:
            raise ClubError(Reason.ENDED)
        if not pairing.how:
            raise ClubError(Reason.STALE)
        if any(each.withdrawn for each in pairing.sides):
            raise ClubError(Reason.HAS_WITHDRAWN)
        sitting.act(actions.record, pairing.key, None)
        sitting.log(actor, Deed.REOPENED, *pairing.sides)
        # Past a league's deadline, both players would forfeit the match at once.
        if (deadline := sitting.tournament.deadline) and deadline <= sitting.now:
            sitting.tournament.deadline = sitting.now + _TIME_TO_PLAY_AGAIN
        return
    result, text = _result(sitting, pairing, outcome)
    deed = Deed.CORRECTED if pairing.how else Deed.RESULT
    if result != pairing.drawn.result:
        sitting.act(actions.record, pairing.key, result)
        sitting.log(actor, deed, *pairing.sides, text=text)
    if sitting.tournament.ended_early:
        sitting.act(actions.cut_short)


def _result(
    sitting: Sitting, pairing: Pairing, outcome: Forfeit | scores.Score
) -> tuple[Result, str]:
    """With its text for the log, where a forfeit has + for the winner and − for a loser."""
    if not isinstance(outcome, Forfeit):
        return scores.played(sitting, pairing, outcome), f"{outcome[0]}–{outcome[1]}"
    if pairing.b is None:
        raise ClubError(Objection.IS_A_BYE)
    if outcome.winner not in (0, 1, None):
        raise ClubError(Reason.INVALID)
    winner = None if outcome.winner is None else pairing.sides[outcome.winner].number
    marks = ("+" if side == outcome.winner else "−" for side in (0, 1))
    return Result(How.FORFEIT, winner), "/".join(marks)

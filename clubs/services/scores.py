"""What the two players of a pairing do."""

from contextlib import AbstractContextManager

from accounts.limits import Limit
from accounts.models import Player
from clubs.draws import actions
from clubs.draws.event import How, Objection, Result
from clubs.models import Deed, Entrant, Pairing, State
from clubs.refusals import ClubError, Reason
from clubs.selectors import access

from . import online
from .changing import visiting
from .sitting import Sitting

Score = tuple[int, int]
"""The points of the pairing's first side, and of its second."""

ACTS = Limit("tournament-scores", count=120, seconds=3600)
"""Each one makes every open page of the tournament fetch it again."""


def report(actor: Player, tournament_id: str, pairing_id: int, score: Score) -> None:
    with _acting(actor, tournament_id) as sitting:
        pairing, side = _on_a_board(sitting, actor, pairing_id)
        result = played(sitting, pairing, score)
        if pairing.reported_by is not None:
            raise ClubError(Reason.ALREADY_REPORTED)
        pairing.started, pairing.switch_asked_by = True, None
        if not pairing.can_be_online and access.directs(actor, sitting.tournament):
            # Against a bare name it would only come back to this same person's desk.
            sitting.act(actions.record, pairing.key, result)
            sitting.log(actor, Deed.RESULT, *pairing.sides, text=f"{score[0]}–{score[1]}")
        else:
            pairing.score, pairing.reported_by = score, side


def confirm(actor: Player, tournament_id: str, pairing_id: int, score: Score) -> None:
    """`score` is the one that the player was shown. They may confirm one that they disputed."""
    with _acting(actor, tournament_id) as sitting:
        pairing = _reported_to(sitting, actor, pairing_id, score)
        sitting.act(actions.record, pairing.key, played(sitting, pairing, score))


def dispute(actor: Player, tournament_id: str, pairing_id: int, score: Score) -> None:
    with _acting(actor, tournament_id) as sitting:
        _reported_to(sitting, actor, pairing_id, score).disputed = True


def retract(actor: Player, tournament_id: str, pairing_id: int) -> None:
    with _acting(actor, tournament_id) as sitting:
        pairing, side = _on_a_board(sitting, actor, pairing_id)
        if pairing.reported_by != side:
            raise ClubError(Reason.STALE)
        pairing.score, pairing.reported_by, pairing.disputed = None, None, False


def begin(actor: Player, tournament_id: str, pairing_id: int) -> None:
    """On a board, say that play has begun. In a league online, have the match made."""
    with _acting(actor, tournament_id) as sitting:
        pairing, _ = _own(sitting, actor, pairing_id)
        if not pairing.online:
            pairing.started, pairing.switch_asked_by = True, None
        elif not pairing.match_id:
            if sitting.tournament.state != State.RUNNING:
                raise ClubError(Reason.PAUSED)
            online.make_matches(sitting, [pairing])


def ask_to_move(actor: Player, tournament_id: str, pairing_id: int, *, to_online: bool) -> None:
    """It takes both players, or one could escape the waiting time by asking for a board."""
    with _acting(actor, tournament_id) as sitting:
        pairing, side = _own(sitting, actor, pairing_id)
        require_movable(pairing, to_online=to_online)
        if pairing.switch_asked_by == 1 - side:
            sitting.move(pairing, online=to_online)
        else:
            pairing.switch_asked_by = side


def require_settled(sitting: Sitting, entrant: Entrant | None = None) -> None:
    """A withdrawal or an early end would throw away a score that is reported but not confirmed."""
    for pairing in sitting.open:
        if pairing.reported_by is not None and entrant in (None, *pairing.sides):
            raise ClubError(Reason.UNSETTLED_SCORE, match=pairing)


def require_movable(pairing: Pairing, *, to_online: bool) -> None:
    if pairing.started or pairing.how:
        raise ClubError(Objection.ALREADY_STARTED)
    if pairing.online == to_online:
        raise ClubError(Reason.STALE)
    if to_online and not pairing.can_be_online:
        raise ClubError(Reason.CANNOT_BE_ONLINE)


def played(sitting: Sitting, pairing: Pairing, score: Score) -> Result:
    length = sitting.tournament.length_in(pairing.stage)
    if pairing.b is None:
        raise ClubError(Objection.IS_A_BYE)
    if not actions.can_end_a_match(score, length):
        raise ClubError(Reason.BAD_SCORE, length=length)
    how = How.ONLINE if pairing.how == How.ONLINE else How.BOARD
    return Result(how, pairing.sides[score.index(length)].number, score)


def _acting(actor: Player, tournament_id: str) -> AbstractContextManager[Sitting]:
    ACTS.spend(actor.pk)
    return visiting(actor, tournament_id)


def _own(sitting: Sitting, actor: Player, pairing_id: int) -> tuple[Pairing, int]:
    pairing = sitting.pairing(pairing_id)
    players = [each.player_id for each in pairing.sides]
    if actor.pk not in players:
        raise ClubError(Reason.NOT_YOUR_PAIRING)
    if pairing.how:
        raise ClubError(Reason.ALREADY_DECIDED)
    return pairing, players.index(actor.pk)


def _on_a_board(sitting: Sitting, actor: Player, pairing_id: int) -> tuple[Pairing, int]:
    pairing, side = _own(sitting, actor, pairing_id)
    if pairing.online:
        raise ClubError(Reason.IS_ONLINE)
    return pairing, side


def _reported_to(sitting: Sitting, actor: Player, pairing_id: int, score: Score) -> Pairing:
    pairing, side = _on_a_board(sitting, actor, pairing_id)
    if pairing.reported_by != 1 - side or pairing.score != score:
        raise ClubError(Reason.STALE)
    return pairing

"""Trying a day's puzzle. Once an attempt is over, nothing changes it."""

from datetime import date

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.formats.notation import write_play
from games.rules.plays import legal_plays
from games.rules.position import Steps
from games.rules.state import MatchState
from tutorial.models import PuzzleAttempt

from .selectors import puzzle_for

TRIES = 3
_Result = PuzzleAttempt.Result


@transaction.atomic
def try_play(player: Player, day: date, steps: Steps) -> PuzzleAttempt:
    """The play must be legal. The same wrong play uses one try, however often it is sent."""
    attempt, puzzle = _locked(player, day), puzzle_for(day)
    if attempt.is_over:
        return attempt
    if puzzle.rank(steps) == 0:
        attempt.result = _Result.SOLVED if day == timezone.localdate() else _Result.SOLVED_LATE
    elif (notation := _notation(puzzle.state, steps)) not in attempt.misses:
        attempt.misses.append(notation)
        if len(attempt.misses) >= TRIES:
            attempt.result = _Result.MISSED
    attempt.save()
    return attempt


@transaction.atomic
def give_up(player: Player, day: date) -> PuzzleAttempt:
    attempt = _locked(player, day)
    if not attempt.is_over:
        attempt.result = _Result.MISSED
        attempt.save()
    return attempt


def merge(guest: Player, account: Player) -> None:
    """An attempt that the account has finished stands, so a guest cannot undo a miss."""
    finished = guest.puzzle_attempts.exclude(result=_Result.OPEN).values("day")
    account.puzzle_attempts.filter(result=_Result.OPEN, day__in=finished).delete()
    begun = account.puzzle_attempts.values("day")
    guest.puzzle_attempts.exclude(day__in=begun).update(player=account)


def _locked(player: Player, day: date) -> PuzzleAttempt:
    return PuzzleAttempt.objects.select_for_update().get_or_create(player=player, day=day)[0]


def _notation(state: MatchState, steps: Steps) -> str:
    """One spelling for all the ways to reach the same position."""
    assert state.dice is not None
    before = state.position
    return write_play(before, legal_plays(before, state.dice)[before.after_all(steps)])

"""Looking deeper: starting a rollout, following it and stopping it."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.limits import address
from games.engine import rollout
from games.engine.errors import EngineError
from games.engine.trials import HALF_MOVES, TRIALS_A_ROUND
from games.engine.validation import may_double
from games.models import Rollout
from games.rules.codec import Json
from games.rules.plays import legal_plays
from games.rules.position import Steps
from games.rules.state import MatchState, Phase
from games.selectors.engine import engine_available
from games.services import rollouts

from .advice import DeclinedError, asks_the_engine, read_play
from .analysis import linked_state, refuse_if_closed

_ROUNDS = {"start": rollout.ROUNDS, "lengthen": rollout.MOST_ROUNDS}


@asks_the_engine
def look_deeper(request: HttpRequest) -> Json:
    """The query names the position and each `play`. `do` is start, lengthen, stop or follow."""
    state = linked_state(request)
    plays = _plays(request, state)
    who = _asker(request, state, plays)
    if (verb := request.POST.get("do")) == "stop":
        rollouts.stop(state, plays, who)
    refuse_if_closed(request, state)
    if verb in _ROUNDS:
        if not engine_available():
            raise EngineError("There is no engine")
        return _shown(state, rollouts.start(state, plays, who, _ROUNDS[verb]))
    if (found := rollouts.find(state, plays, who)) is None:
        raise DeclinedError(_("This rollout is no longer kept. Start it again."))
    return _shown(state, found)


def _asker(request: HttpRequest, state: MatchState, plays: list[Steps]) -> str | int:
    """A visitor who becomes a guest meanwhile, as by saving the position, keeps their rollout."""
    player = request.user.pk
    is_own = request.POST.get("do") in _ROUNDS or rollouts.find(state, plays, player or "")
    return player if player and is_own else address(request)


def _plays(request: HttpRequest, state: MatchState) -> list[Steps]:
    """Each in one spelling, so that the same question always finds the same rollout."""
    assert state.turn is not None
    if state.phase is not Phase.MOVE or state.dice is None:
        if not may_double(state):
            raise DeclinedError(_("The player on roll cannot double with this cube and score."))
        return []
    given = request.GET.getlist("play")
    if not 0 < len(given) <= rollout.MOST_PLAYS:
        sentence = _("A rollout compares up to %(count)s plays.")
        raise DeclinedError(sentence % {"count": rollout.MOST_PLAYS})
    position = state.position.seen_by(state.turn)
    endings = {position.after_all(read_play(text, state)) for text in given}
    ways = legal_plays(position, state.dice)
    return [ways.get(ending, ()) for ending in endings]


def _shown(state: MatchState, job: Rollout) -> Json:
    context = {
        "state": state,
        "rollout": job,
        "findings": job.findings,
        "failed": job.failures >= rollouts.MOST_FAILURES,
        "half_moves": HALF_MOVES,
        "most_trials": rollout.MOST_ROUNDS * TRIALS_A_ROUND,
    }
    return {
        "running": job.due_at is not None,
        "progress": min(job.sampled / job.wanted, 1),
        "html": render_to_string("review/rollout.html", context),
    }

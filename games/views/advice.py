"""What the views that ask the engine have in common."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any, Concatenate, ParamSpec

from django import forms
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.limits import RateLimitedError
from accounts.refusals import RefusalError
from games.engine.analysis import CUBE_VERBS
from games.engine.errors import EngineError
from games.rules.actions import Action, Verb
from games.rules.codec import Json
from games.rules.errors import RuleError
from games.rules.plays import judge_play
from games.rules.position import Step, Steps
from games.rules.state import MatchState, Phase
from games.selectors.engine import why_unanswered
from games.services.advice import COACHING as COACHING
from games.services.advice import NotYetError

Arguments = ParamSpec("Arguments")


class DeclinedError(RefusalError):
    """A question that does not reach the engine. The message is for the player."""

    def __init__(self, message: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__("declined", message, status)
        self.args = (message,)


def asks_the_engine(
    view: Callable[Concatenate[HttpRequest, Arguments], Json],
) -> Callable[..., HttpResponse]:
    """Answer in JSON: 202 while the engine thinks, and `error` with any other status but 200."""

    @require_POST
    @wraps(view)
    def respond(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        try:
            return JsonResponse(view(request, *args, **kwargs))
        except NotYetError:
            return JsonResponse({}, status=HTTPStatus.ACCEPTED)
        except DeclinedError as error:
            message, status = str(error), error.status
        except RateLimitedError:
            message = _("That is a lot of questions for the engine. Try again in a few minutes.")
            status = HTTPStatus.TOO_MANY_REQUESTS
        except RefusalError as error:
            message, status = str(error.sentence), HTTPStatus(error.status)
        except EngineError:
            message, status = why_unanswered(), HTTPStatus.SERVICE_UNAVAILABLE
        return JsonResponse({"error": message}, status=status)

    return respond


class ActionForm(forms.Form):
    verb = forms.TypedChoiceField(choices=[(verb, verb) for verb in Verb], coerce=Verb)
    steps = forms.RegexField(r"^\d\d?/\d\d?( \d\d?/\d\d?){0,3}$", required=False)


def read_action(request: HttpRequest, state: MatchState) -> Action:
    """The posted play or cube action, which must be legal in this state."""
    return _checked(ActionForm(request.POST), state)


def read_play(steps: str, state: MatchState) -> Steps:
    """A legal play, from its steps written as in `8/5 6/5`."""
    return _checked(ActionForm({"verb": Verb.PLAY, "steps": steps}), state).steps


def _checked(form: ActionForm, state: MatchState) -> Action:
    if form.is_valid() and (action := _legal_action(state, form.cleaned_data)):
        return action
    raise DeclinedError(_("That cannot be done now."))


def _legal_action(state: MatchState, fields: dict[str, Any]) -> Action | None:
    if fields["verb"] in CUBE_VERBS.get(state.phase, ()):
        return Action(fields["verb"])
    if fields["verb"] is not Verb.PLAY or state.phase is not Phase.MOVE:
        return None
    assert state.turn is not None
    assert state.dice is not None
    steps = [Step(*map(int, step.split("/"))) for step in fields["steps"].split()]
    try:
        return Action(Verb.PLAY, judge_play(state.position.seen_by(state.turn), state.dice, steps))
    except RuleError:
        return None

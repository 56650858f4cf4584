"""The engine's view of a position, under the rules of the analysis board."""

from http import HTTPStatus
from typing import Any, Literal, NotRequired

from django.http import HttpRequest, JsonResponse
from ninja import Query, Router, Schema
from typing_extensions import TypedDict

from accounts.models import Scope
from games.engine import results
from games.engine.errors import EngineError
from games.facts import answers
from games.formats.ids import write_xgid
from games.id_form import IdForm
from games.services import advice, study

from .access import caller, needs
from .errors import no_engine, require_valid

router = Router(tags=["Study"])


class Position(Schema):
    id: str


class NamedPlay(results.Play):
    play: str


class CubeDecision(TypedDict):
    action: Literal["no_double", "double_take", "double_pass", "too_good", "optional"]
    may_double: bool
    no_double: float
    double_take: NotRequired[float]
    double_drop: NotRequired[float]
    chances: results.Chances


class Analysis(Schema):
    xgid: str
    plays: list[NamedPlay] | None = None
    cube: CubeDecision | None = None


class Thinking(Schema):
    pass


@router.get("analysis", **needs(Scope.STUDY, Analysis, ACCEPTED=Thinking))
def analyse_position(request: HttpRequest, position: Query[Position]) -> Any:
    """`id` is an XGID, a GNUBG ID or an OGID. While the engine thinks, the status is 202."""
    form = IdForm(position.dict())
    require_valid(form)
    setup, player = form.cleaned_data["id"], caller(request)
    study.require_sound(setup.state)
    study.require_open(player, setup.state.position)
    try:
        analysis = advice.analyse(setup.state, advice.ANALYSES, player.pk)
    except advice.NotYetError:
        return JsonResponse({}, status=HTTPStatus.ACCEPTED, headers={"Retry-After": "1"})
    except EngineError as error:
        raise no_engine() from error
    return JsonResponse({"xgid": write_xgid(setup), **answers.of_analysis(setup.state, analysis)})

"""The analysis board."""

from dataclasses import replace
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from accounts.access import player_of
from accounts.limits import address
from accounts.models import Player
from accounts.refusals import RefusalError
from games.file_wording import describe
from games.formats.ids import Setup, write_xgid
from games.formats.links import state_in
from games.formats.problems import FormatError
from games.id_form import IdForm
from games.models import Match
from games.rules.codec import Json
from games.rules.graph import step_graph
from games.rules.state import MatchState, Phase
from games.selectors.review import live_match_with_person
from games.services import advice, study
from games.services.advice import ANALYSES
from games.templatetags.positions import position_ids
from games.templatetags.verdicts import analysis_url

from .advice import DeclinedError, asks_the_engine, read_action
from .analysis_forms import SetupForm

OPENING = Setup(MatchState(length=0, game=1, phase=Phase.MOVE, turn=0, dice=(3, 1)))
ROLLS = [[(high, low) for low in range(1, high + 1)] for high in range(1, 7)]
CLOSED = study.CLOSED


@require_http_methods(["GET", "HEAD", "POST"])
@ensure_csrf_cookie
def analysis_page(request: HttpRequest) -> HttpResponse:
    """What is pasted is posted, since it can be too long for an address. Its ID then is one."""
    given = request.POST if request.method == "POST" else request.GET
    id_form = IdForm(given if "id" in given else None)
    if request.method == "POST" and id_form.is_valid():
        return redirect(reverse("analysis", query={"id": write_xgid(id_form.cleaned_data["id"])}))
    setup = id_form.cleaned_data["id"] if id_form.is_valid() else OPENING
    state = replace(setup.state, cube_in_play=request.GET.get("cube") != "off")
    context = {
        "id_form": id_form,
        "form": SetupForm.showing(state),
        "state": state,
        "position": _described(state),
        "rolls": ROLLS,
        "live_match": _live_match(request),
        "closed": CLOSED,
        "limit": {"count": ANALYSES.count, "minutes": ANALYSES.seconds // 60},
    }
    return render(request, "review/analysis.html", context)


@asks_the_engine
def position(request: HttpRequest) -> Json:
    """All that the board needs of a pasted `id` or of its own fields, short of an analysis."""
    if "id" not in request.POST:
        return _described(_posted_state(request))
    if not (form := IdForm(request.POST)).is_valid():
        raise DeclinedError(str(form.errors["id"][0]))
    return _described(form.cleaned_data["id"].state)


@asks_the_engine
def analyse(request: HttpRequest) -> Json:
    """The best plays or the cube action or, given a `verb`, the verdict on that action."""
    state = _posted_state(request)
    refuse_if_closed(request, state)
    who, context = request.user.pk or address(request), {"state": state, "is_on_the_board": True}
    if "verb" in request.POST:
        grade = advice.assess(state, read_action(request, state), ANALYSES, who)
        html = render_to_string("review/verdict.html", context | {"grade": grade})
    else:
        analysis = advice.analyse(state, ANALYSES, who)
        html = render_to_string("review/result.html", context | {"analysis": analysis})
    return {"html": html, "ids": position_ids(state), "url": analysis_url(state)}


def linked_state(request: HttpRequest) -> MatchState:
    """The sound position that the address names."""
    try:
        state = state_in(request.GET)
    except FormatError as error:
        raise RefusalError("not_an_id", describe(error.finding), HTTPStatus.BAD_REQUEST) from error
    study.require_sound(state)
    return state


def refuse_if_closed(request: HttpRequest, state: MatchState) -> None:
    """For every view that asks the engine about a position of the visitor's choosing."""
    study.require_open(player_of(request), state.position)


def _posted_state(request: HttpRequest) -> MatchState:
    form = SetupForm(request.POST)
    if not form.is_valid():
        raise DeclinedError(form.first_error())
    study.require_sound(state := form.state())
    return state


def _described(state: MatchState) -> Json:
    mover = state.position.seen_by(state.turn or 0)
    return {
        "setup": SetupForm.showing(state).initial,
        "ids": position_ids(state),
        "url": analysis_url(state),
        "graph": state.dice and step_graph(mover, state.dice),
    }


def _live_match(request: HttpRequest) -> Match | None:
    return live_match_with_person(request.user) if isinstance(request.user, Player) else None

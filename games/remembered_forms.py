"""A form for starting a match opens with what its visitor chose last time."""

from typing import Any, TypeVar

from django.http import HttpRequest

from accounts.access import player_of
from games.forms import MatchForm
from games.wording import CLOCK_NAMES

Form = TypeVar("Form", bound=MatchForm)


def blank_form(kind: type[Form], request: HttpRequest, **initial: Any) -> Form:
    last = request.session.get(f"choices.{kind.slug}", {})
    if (clock := request.GET.get("clock")) in CLOCK_NAMES:
        initial["clock"] = clock
    return kind(player=player_of(request), initial=last | initial)


def form_for(kind: type[Form], request: HttpRequest, **initial: Any) -> Form:
    if request.method == "POST":
        return kind(request.POST, player=player_of(request))
    return blank_form(kind, request, **initial)


def remember(form: MatchForm, request: HttpRequest) -> None:
    settings = {name: value for name, value in form.cleaned_data.items() if name != "opponent"}
    request.session[f"choices.{form.slug}"] = settings

"""A visitor's own part of a tournament, which several pages show."""

from typing import Any

from django.http import HttpRequest

from accounts.access import player_of
from accounts.guests import player_or_guest
from clubs import names
from clubs.models import Tournament
from clubs.refusals import ClubError, Reason
from clubs.selectors.overview import Overview
from clubs.services import entries, scores

from .common import actor, number_in, order


def own_part(request: HttpRequest, overview: Overview) -> dict[str, Any]:
    player = player_of(request)
    number = overview.numbers.get(player.pk) if player else None
    claimed = overview.claims.get(player.pk) if player else None
    return {
        "overview": overview,
        "me": overview.people.get(number or 0),
        "step": overview.steps.get(number or 0),
        "claimed": overview.people.get(claimed or 0),
        "stamp": overview.stamps[number or 0],
    }


def act(request: HttpRequest, tournament: Tournament) -> None:
    key, remote = tournament.pk, request.POST.get("remote") == "1"
    match order(request):
        case "join", []:
            name = request.POST.get("name", "")
            # Checked first, so that a slip makes no guest.
            name = name and names.checked(name)
            entries.join(player_or_guest(request), key, name, remote=remote)
        case "claim", []:
            if (number := number_in(request.POST.get("entrant"))) is None:
                raise ClubError(Reason.INVALID)
            entries.claim(player_or_guest(request), key, number, remote=remote)
        case "unclaim", []:
            entries.take_back_claim(actor(request, Reason.STALE), key)
        case "leave", []:
            entries.leave(actor(request, Reason.STALE), key)
        case verb, [pairing, *numbers]:
            _act_in_pairing(request, key, pairing, verb, numbers)
        case _:
            raise ClubError(Reason.INVALID)


def _act_in_pairing(
    request: HttpRequest, key: str, pairing: int, verb: str, numbers: list[int]
) -> None:
    player = actor(request, Reason.NOT_YOUR_PAIRING)
    match verb, numbers:
        case "report", []:
            word, score = order(request, "outcome")
            if word != "score" or len(score) != 2:
                raise ClubError(Reason.INVALID)
            scores.report(player, key, pairing, (score[0], score[1]))
        case "confirm", [first, second]:
            scores.confirm(player, key, pairing, (first, second))
        case "dispute", [first, second]:
            scores.dispute(player, key, pairing, (first, second))
        case "retract", []:
            scores.retract(player, key, pairing)
        case "begin", []:
            scores.begin(player, key, pairing)
        case "ask-to-move", [online]:
            scores.ask_to_move(player, key, pairing, to_online=bool(online))
        case _:
            raise ClubError(Reason.INVALID)

"""The director's desk, and the page of one pairing."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.access import player_of
from accounts.refusals import RefusalError
from clubs import wording
from clubs.draws.event import Format
from clubs.models import Tournament
from clubs.refusals import ClubError, Reason
from clubs.selectors import access
from clubs.selectors.cards import Card
from clubs.selectors.overview import Overview, overview
from clubs.selectors.steps import step_in
from clubs.services import desk, entries, tournaments

from . import playing
from .common import actor, number_in, order, page_view, show, unchanged, visible_tournament

_WITHOUT_ARGUMENTS = {
    "start": tournaments.start,
    "pause": tournaments.pause,
    "resume": tournaments.resume,
    "end": tournaments.end,
}


@page_view(posts=True)
def page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, refusal = visible_tournament(request, tournament_id), None
    access.require_director(player_of(request), tournament)
    if answer := unchanged(request, tournament):
        return answer
    if request.method == "POST":
        try:
            _direct(request, tournament)
            return redirect("tournament-desk", tournament.pk)
        except RefusalError as error:
            refusal = error
    shown = overview(tournament)
    players = len(shown.people)
    context = {
        "tournament": shown.tournament,
        "link": request.build_absolute_uri(tournament.get_absolute_url()),
        "estimate": wording.length_of_event(shown.tournament, players) if players > 1 else "",
        "claims": tournament.entrants.exclude(claimant=None).select_related("claimant"),
        "urgent": [card for card in shown.open if card.needs_a_director],
        "pairable": shown.pairable,
        "people": sorted(shown.people.values(), key=lambda person: person.name.casefold()),
        "past_round": _past_round(request, shown),
        **playing.own_part(request, shown),
    }
    return show(request, "clubs/desk.html", context, refusal)


@page_view(posts=True)
def pairing(request: HttpRequest, tournament_id: str, pairing_id: str) -> HttpResponse:
    tournament, refusal = visible_tournament(request, tournament_id), None
    if answer := unchanged(request, tournament):
        return answer
    if request.method == "POST":
        try:
            is_ruling = _direct(request, tournament) == "rule"
            return (
                redirect("tournament-desk", tournament.pk) if is_ruling else redirect(request.path)
            )
        except RefusalError as error:
            refusal = error
    shown = overview(tournament)
    directs = access.directs(player_of(request), tournament)
    card = next((each for each in shown.cards if str(each.id) == pairing_id), None)
    if card is None:
        # An open page then loads itself again, and so is the one that gets the message.
        if "since" in request.GET:
            raise Http404
        messages.warning(request, ClubError(Reason.REDRAWN).sentence)
        return redirect("tournament-desk" if directs else "tournament", tournament.pk)
    own = playing.own_part(request, shown)
    side = card.side_of(own["me"].number) if own["me"] else None
    context = own | {
        "tournament": shown.tournament,
        "card": card,
        "round": next(each for each in shown.rounds if card in each.cards),
        "step": None if side is None or card.how else step_in(card, side),
        "directs": directs,
        "may_redraw_boards": _may_redraw_boards(shown, card),
    }
    return show(request, "clubs/pairing.html", context, refusal)


def _direct(request: HttpRequest, tournament: Tournament) -> str:
    """Do what was asked, be it a director's act or a player's, and return its word."""
    player, key = actor(request, Reason.NOT_A_DIRECTOR), tournament.pk
    verb, numbers = order(request)
    match verb, numbers:
        case _, [] if verb in _WITHOUT_ARGUMENTS:
            _WITHOUT_ARGUMENTS[verb](player, key)
        case "take-entries", [wanted]:
            tournaments.take_entries(player, key, wanted=bool(wanted))
        case "announce", []:
            tournaments.announce(player, key, request.POST.get("message", ""))
        case "add", []:
            entries.add_names(player, key, request.POST.get("names", "").splitlines())
        case "rename", []:
            entries.rename(player, key, _chosen(request, "who"), request.POST.get("new_name", ""))
        case "withdraw", []:
            entries.withdraw(player, key, _chosen(request, "who"))
        case "answer-claim", [number, claimant, consent]:
            entries.answer_claim(player, key, number, claimant, consent=bool(consent))
        case "pair", []:
            desk.pair(player, key, _chosen(request, "one"), _chosen(request, "other"))
        case "move", [pairing_id, online]:
            desk.move(player, key, pairing_id, to_online=bool(online))
        case "mark", [pairing_id, started]:
            desk.mark_started(player, key, pairing_id, started=bool(started))
        case "rule", [pairing_id, revision]:
            ruling = desk.Ruling(pairing_id, revision, _outcome(request))
            desk.rule(player, key, [ruling], keep_boards="keep_boards" in request.POST)
        case _:
            playing.act(request, tournament)
    if done := wording.DONE.get(request.POST["do"]) or wording.DONE.get(verb):
        messages.success(request, done)
    return verb


def _chosen(request: HttpRequest, field: str) -> int:
    if (number := number_in(request.POST.get(field))) is None:
        raise ClubError(Reason.INVALID)
    return number


def _past_round(request: HttpRequest, shown: Overview) -> dict[str, object]:
    """The results of one round, by default the latest that has any."""
    decided = [card for card in shown.cards if card.how and len(card.sides) == 2]
    chosen = number_in(request.GET.get("round"))
    number = chosen or max((card.round for card in decided), default=1)
    cards = [card for card in decided if card.round == number]
    return {"number": number, "is_chosen": bool(chosen), "cards": cards}


def _outcome(request: HttpRequest) -> desk.Forfeit | tuple[int, int] | None:
    match order(request, "outcome"):
        case "score", [first, second]:
            return first, second
        case "forfeit", [winner]:
            return desk.Forfeit(winner)
        case "forfeit", []:
            return desk.Forfeit(None)
        case "again", []:
            return None
    raise ClubError(Reason.INVALID)


def _may_redraw_boards(shown: Overview, card: Card) -> bool:
    """Whether correcting this result could part two players who are sitting at a real board."""
    if not card.how or shown.tournament.format == Format.ROUND_ROBIN:
        return False
    loose = [each for each in shown.open if not each.online and not each.started]
    return any(each.round > card.round or each.stage != card.stage for each in loose)

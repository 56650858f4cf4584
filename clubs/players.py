"""This app's part in merging, exporting and erasing a player. Callers hold the transaction."""

from typing import Any

from django.db.models import F, Q

from accounts.models import Player

from .models import Club, Deed, Entrant, Role, State, Tournament
from .selectors import lists
from .selectors.overview import Overview
from .selectors.roster import Roster
from .services import clubs, entries, news, tournaments
from .services.changing import changing
from .services.sitting import Sitting


def merge(guest: Player, account: Player) -> None:
    """The account takes the guest's places. If it has one or is a bot, they are given up."""
    for key in _events_of(guest):
        with changing(key) as sitting:
            has_entered = account.is_bot or sitting.entrant_of(account.pk) is not None
            if entrant := sitting.entrant_of(guest.pk):
                if has_entered:
                    _give_up(sitting, entrant)
                else:
                    entrant.player, has_entered = account, True
            for entrant in sitting.entrants:
                if entrant.claimant_id in (guest.pk, account.pk):
                    entrant.claimant = None if has_entered else account
            sitting.tournament.log.filter(actor=guest).update(actor=account)
            sitting.is_changed = True


def export(player: Player) -> dict[str, Any]:
    memberships = player.memberships.order_by("pk")
    directed = player.tournaments.order_by("created_at")
    log = player.tournament_log.order_by("pk")
    return {
        "clubs": list(
            memberships.values("role", "joined_at", slug=F("club__slug"), name=F("club__name"))
        ),
        "tournaments_directed": list(directed.values("id", "name", "description", "created_at")),
        "tournaments": [_entry(each) for each in player.entries.order_by("pk")],
        "names_claimed": list(player.claimed_entries.values("tournament", "name")),
        "tournament_log": list(log.values("tournament", "at", "deed", "text")),
    }


def erase(player: Player) -> None:
    """Their results stand without the name, and a club that they own passes to someone else."""
    for membership in player.memberships.select_related("club").order_by("club"):
        membership.delete()
        if membership.role == Role.OWNER:
            _pass_on(membership.club)
        clubs.tell_directors(membership.club)
    for key in _events_of(player):
        with changing(key) as sitting:
            _erase_from(sitting, player)


def _erase_from(sitting: Sitting, player: Player) -> None:
    tournament = sitting.tournament
    if entrant := sitting.entrant_of(player.pk):
        _give_up(sitting, entrant)
        entrant.name = ""
    for entrant in sitting.entrants:
        if entrant.claimant_id == player.pk:
            entrant.claimant = None
    if tournament.director_id == player.pk:
        tournament.director = None
        if tournament.club_id is None and tournament.is_unfinished:
            tournaments.cut_short(sitting, None)
    if tournament.log.filter(actor=player, deed=Deed.MESSAGE).delete()[0]:
        news.withdraw_message(tournament)
    tournament.log.filter(actor=player).update(actor=None)
    sitting.is_changed = True


def _give_up(sitting: Sitting, entrant: Entrant) -> None:
    if sitting.tournament.is_unfinished:
        entries.take_out(sitting, entrant, None)
    entrant.player = None


def _pass_on(club: Club) -> None:
    """To its longest-serving director, or else member."""
    staying = lists.members(club).order_by("joined_at")
    if heir := staying.filter(role=Role.DIRECTOR).first() or staying.first():
        club.memberships.filter(pk=heir.pk).update(role=Role.OWNER)
    else:
        clubs.close(club.pk)
        club.refresh_from_db()


def _events_of(player: Player) -> list[str]:
    entered = Entrant.objects.filter(Q(player=player) | Q(claimant=player)).values("tournament")
    acted = player.tournament_log.values("tournament")
    found = Tournament.objects.filter(Q(pk__in=entered) | Q(pk__in=acted) | Q(director=player))
    return list(found.order_by("pk").values_list("pk", flat=True))


def _entry(entrant: Entrant) -> dict[str, Any]:
    tournament = entrant.tournament
    overview = Overview(Roster(tournament))
    [row] = (each for each in overview.table if each.person.number == entrant.number)
    results = [
        {
            "stage": card.stage,
            "round": card.round,
            "players": [side.person.name for side in card.sides],
            "score": [side.score for side in card.sides],
            "winner": card.winner and card.winner.name,
            "how": card.how,
            "match": card.match_id,
        }
        for card in overview.cards
        if card.how and card.side_of(entrant.number) is not None
    ]
    return {
        "id": tournament.pk,
        "name": tournament.name,
        "entered_as": entrant.name,
        "withdrawn": entrant.withdrawn,
        "place": row.standing.place if tournament.state == State.FINISHED else None,
        "pr": entrant.pr,
        "results": results,
    }

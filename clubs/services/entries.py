"""Entering and leaving a tournament, and linking a bare name to its owner."""

from collections.abc import Iterable
from itertools import count

from accounts import names as account_names
from accounts.limits import Limit
from accounts.models import Player
from clubs import names
from clubs.draws import actions
from clubs.draws import event as draws
from clubs.models import Deed, Entrant, State
from clubs.refusals import ClubError, Reason
from clubs.selectors import access
from clubs.selectors.overview import obstacle_to_entry

from . import scores
from .changing import directing, visiting
from .sitting import Sitting

JOINS = Limit("tournament-joins", count=100, seconds=3600)


def join(actor: Player, tournament_id: str, name: str = "", *, remote: bool = False) -> None:
    """A guest may give a name. Whoever has a name that the director has listed claims it."""
    JOINS.spend(actor.pk)
    with visiting(actor, tournament_id) as sitting:
        if entrant := sitting.entrant_of(actor.pk):
            if entrant.withdrawn:
                raise ClubError(Reason.ALREADY_ENTERED)
            return
        if actor.is_bot and not sitting.tournament.allows_bots:
            raise ClubError(Reason.NO_BOTS)
        name = names.checked(name if actor.is_guest and name else actor.shown_name)
        namesake = _named(sitting, name)
        if namesake and namesake.player_id is None:
            _claim(sitting, actor, namesake, remote=remote)
            return
        if not (sitting.tournament.takes_entries or access.directs(actor, sitting.tournament)):
            raise ClubError(Reason.ENTRIES_CLOSED)
        if namesake and not actor.is_guest:
            name = next(each for n in count(2) if not _named(sitting, each := f"{name} ({n})"))
        _forget_claims(sitting, actor)
        _enter(sitting, name, actor, remote=remote)


def add_names(actor: Player, tournament_id: str, written: Iterable[str]) -> None:
    """All of them or none. Empty lines are passed over."""
    with directing(actor, tournament_id) as sitting:
        # With no name at all, the check of an empty one says what is wanted.
        lines = [line for line in written if line.strip()] or [""]
        if len(sitting.entrants) + len(lines) > sitting.tournament.plan.capacity:
            raise ClubError(draws.Objection.FULL)
        for line in lines:
            entrant = _enter(sitting, names.checked(line), None, remote=False)
            if sitting.tournament.state != State.OPEN:
                sitting.log(actor, Deed.ADDED, entrant)


def rename(actor: Player, tournament_id: str, number: int, name: str) -> None:
    with directing(actor, tournament_id) as sitting:
        entrant, name = sitting.entrant(number), names.checked(name)
        if not entrant.name:
            raise ClubError(Reason.STALE)
        if entrant.player and entrant.player.is_bot:
            raise ClubError(Reason.BOT_KEEPS_NAME)
        if _named(sitting, name) not in (None, entrant):
            raise ClubError(Reason.NAME_TAKEN, name=name)
        if name != entrant.name:
            entrant.name = name
            sitting.log(actor, Deed.RENAMED, entrant)


def leave(actor: Player, tournament_id: str) -> None:
    with visiting(actor, tournament_id) as sitting:
        drop_player(sitting, actor, actor)


def drop_player(sitting: Sitting, player: Player, actor: Player) -> None:
    """Take away their place, or their claim to one."""
    _forget_claims(sitting, player)
    if entrant := sitting.entrant_of(player.pk):
        scores.require_settled(sitting, entrant)
        take_out(sitting, entrant, actor)


def withdraw(actor: Player, tournament_id: str, number: int) -> None:
    with directing(actor, tournament_id) as sitting:
        entrant = sitting.entrant(number)
        scores.require_settled(sitting, entrant)
        take_out(sitting, entrant, actor)


def take_out(sitting: Sitting, entrant: Entrant, actor: Player | None) -> None:
    """Before the start no trace is left. After it, played results stand."""
    if not sitting.tournament.is_unfinished:
        raise ClubError(Reason.ENDED)
    if sitting.tournament.state == State.OPEN:
        if actor and actor.pk != entrant.player_id:
            sitting.log(actor, Deed.REMOVED)
        sitting.entrants.remove(entrant)
        entrant.delete()
        sitting.is_changed = True
    elif not entrant.withdrawn:
        sitting.act(actions.withdraw, entrant.number)
        sitting.log(actor, Deed.WITHDREW, entrant)


def claim(actor: Player, tournament_id: str, number: int, *, remote: bool = False) -> None:
    JOINS.spend(actor.pk)
    with visiting(actor, tournament_id) as sitting:
        _claim(sitting, actor, sitting.entrant(number), remote=remote)


def take_back_claim(actor: Player, tournament_id: str) -> None:
    with visiting(actor, tournament_id) as sitting:
        if sitting.entrant_of(actor.pk):
            raise ClubError(Reason.STALE)
        _forget_claims(sitting, actor)


def answer_claim(
    actor: Player, tournament_id: str, number: int, claimant_id: int, *, consent: bool
) -> None:
    with directing(actor, tournament_id) as sitting:
        entrant = sitting.entrant(number)
        if entrant.claimant_id != claimant_id:
            raise ClubError(Reason.STALE)
        entrant.claimant = None
        if consent:
            _link(sitting, actor, entrant, claimant_id)


def _enter(sitting: Sitting, name: str, player: Player | None, *, remote: bool) -> Entrant:
    before = sitting.event
    if obstacle := obstacle_to_entry(sitting.tournament, before):
        raise ClubError(obstacle)
    if _named(sitting, name):
        raise ClubError(Reason.NAME_TAKEN, name=name)
    # Never one that has been used, so that a stale form cannot mean somebody else.
    sitting.tournament.last_number += 1
    number = sitting.tournament.last_number
    entrant = sitting.tournament.entrants.create(
        number=number, name=name, player=player, remote=remote
    )
    sitting.entrants.append(entrant)
    sitting.become(actions.enter(before, entrant.drawn))
    return entrant


def _claim(sitting: Sitting, actor: Player, entrant: Entrant, *, remote: bool) -> None:
    if actor.is_bot:
        raise ClubError(Reason.BOT_KEEPS_NAME)
    if sitting.entrant_of(actor.pk):
        raise ClubError(Reason.ALREADY_ENTERED)
    if entrant.player_id or not entrant.name or entrant.claimant_id not in (None, actor.pk):
        raise ClubError(Reason.ALREADY_CLAIMED)
    _forget_claims(sitting, actor)
    entrant.remote = remote
    if access.directs(actor, sitting.tournament):
        _link(sitting, actor, entrant, actor.pk)
    else:
        entrant.claimant = actor


def _link(sitting: Sitting, director: Player, entrant: Entrant, player_id: int) -> None:
    if sitting.entrant_of(player_id):
        raise ClubError(Reason.ALREADY_ENTERED)
    entrant.player_id = player_id
    sitting.log(director, Deed.LINKED, entrant)


def _forget_claims(sitting: Sitting, player: Player) -> None:
    for entrant in sitting.entrants:
        if entrant.claimant_id == player.pk:
            entrant.claimant = None


def _named(sitting: Sitting, name: str) -> Entrant | None:
    key = account_names.key(name)
    return next((each for each in sitting.entrants if account_names.key(each.name) == key), None)

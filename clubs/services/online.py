"""The matches of online pairings: making them, following them, and taking their results."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from accounts.models import Player
from clubs.draws import actions
from clubs.draws.event import How, Result
from clubs.models import Deed, Pairing, State, Tournament
from games.models import NOT_STARTED, Match, Status, Terms
from games.selectors.days import holiday_ends
from games.selectors.uptime import downtime
from games.services import matches

from .sitting import Sitting

_LOOK_AGAIN = timedelta(seconds=3)
_LOOK_AGAIN_BY_DAYS = timedelta(seconds=60)


def next_look(tournament: Tournament, now: datetime) -> datetime:
    """A move does nothing for a tournament, so the sweep reads the scores of its matches."""
    return now + (_LOOK_AGAIN_BY_DAYS if tournament.is_by_days else _LOOK_AGAIN)


def has_news(pairing: Pairing, now: datetime) -> bool:
    """Whether a pairing's match has moved on from what the pairing says. This needs no lock."""
    if (match := pairing.match) is None or match.is_over:
        return True
    if match.status == Status.PLAYING:
        return pairing.score != _score(match)
    return pairing.wait_until is not None and pairing.wait_until <= now


def catch_up(sitting: Sitting) -> None:
    """Only a pairing without a result looks at its match, so each result is taken once."""
    following = [each for each in sitting.open if each.match_id]
    while following:
        chosen = Match.objects.filter(pk__in=[each.match_id for each in following])
        held = chosen.filter(status__in=NOT_STARTED).select_for_update(no_key=True)
        sitting.unstarted |= {match.pk: match for match in held.order_by("pk")}
        found = chosen.in_bulk()
        following = [each for each in following if _follow(sitting, each, found[each.match_id])]


def lacking_a_match(sitting: Sitting) -> list[Pairing]:
    """In a league, a match is made only when one of its players asks."""
    if sitting.tournament.league or sitting.tournament.state != State.RUNNING:
        return []
    return [each for each in sitting.open if each.online and not each.match_id]


def make_matches(sitting: Sitting, pairings: Iterable[Pairing]) -> None:
    tournament = sitting.tournament
    is_private = tournament.club is not None and tournament.club.private
    for pairing in pairings:
        players = [each.player for each in pairing.sides if each.player]
        terms = Terms(
            tournament.length_in(pairing.stage),
            time_control=tournament.time_control,
            rated=tournament.rated and all(each.has_rating for each in players),
            listed=tournament.listed and not is_private,
            sealed=tournament.sealed,
        )
        names = [_board_name(each.name, each.player) for each in pairing.sides if each.player]
        match = matches.create_for_tournament(terms, players, names)
        sitting.unstarted[match.pk] = match
        _await(sitting, pairing, match.pk)


def restart_waiting(sitting: Sitting) -> None:
    for pairing in sitting.open:
        if pairing.wait_until:
            pairing.wait_until = sitting.now + sitting.tournament.waiting_time


def forfeit_absentees(sitting: Sitting) -> None:
    """Time during which the site was down is not counted against anyone."""
    now, waiting = sitting.now, sitting.tournament.waiting_time
    for pairing in sitting.open:
        match, until = sitting.unstarted.get(pairing.match_id or ""), pairing.wait_until
        if not match or not until or until > now or until + downtime(until - waiting, now) > now:
            continue
        if match.status == Status.SEEDING and not match.regime.is_by_days:
            continue
        seats = list(match.seats.all())
        came = [seat.number for seat in seats if seat.ready_at or seat.commitment]
        missing = [seat.player_id for seat in seats if seat.number not in came]
        is_excused = match.regime.is_by_days and holiday_ends(missing, now)
        if len(came) == 1 and not is_excused:
            present, absent = pairing.sides[came[0]], pairing.sides[1 - came[0]]
            sitting.log(None, Deed.NO_SHOW, absent, present)
            sitting.act(actions.record, pairing.key, Result(How.FORFEIT, present.number))
        else:
            pairing.stalled, pairing.wait_until = True, None


def _follow(sitting: Sitting, pairing: Pairing, match: Match) -> bool:
    """Returns whether the match was replaced, so that its successor needs a look."""
    if match.status == Status.CANCELLED and match.successor_id:
        _await(sitting, pairing, match.successor_id)
        return True
    if match.is_over and match.winner is None:
        if match.status == Status.FINISHED or not sitting.tournament.league:
            sitting.log(None, Deed.MATCH_STOPPED, *pairing.sides)
        sitting.move(pairing, online=pairing.can_be_online)
    elif match.winner is not None:
        pairing.started = True
        winner = pairing.sides[match.winner].number
        sitting.act(actions.record, pairing.key, Result(How.ONLINE, winner, _score(match)))
    elif match.status == Status.PLAYING:
        pairing.started, pairing.score, pairing.stalled = True, _score(match), False
        pairing.wait_until = pairing.switch_asked_by = None
    return False


def _await(sitting: Sitting, pairing: Pairing, match_id: str) -> None:
    tournament = sitting.tournament
    tournament.matches.add(match_id)  # type: ignore[arg-type]
    pairing.match_id, pairing.stalled = match_id, False
    pairing.due_at = next_look(tournament, sitting.now)
    pairing.wait_until = None if tournament.league else sitting.now + tournament.waiting_time


def _score(match: Match) -> tuple[int, int]:
    first, second = match.state.score
    return min(first, match.length), min(second, match.length)


def _board_name(entered_as: str, player: Player) -> str:
    """A guest may enter under any name, so the site's name for them stays beside it."""
    if player.is_guest and entered_as != player.shown_name:
        return f"{entered_as} ({player.shown_name})"
    return player.shown_name

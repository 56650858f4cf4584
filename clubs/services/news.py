"""Which notices stand for a tournament. They are worked out afresh at each change."""

from collections.abc import Iterable, Iterator
from hashlib import blake2s
from typing import Any

from django.urls import reverse

from clubs.draws.event import Format
from clubs.models import Deed, LogLine, State, Tournament
from clubs.models.club import BELONGING
from clubs.selectors import access
from clubs.selectors.cards import Card
from clubs.selectors.overview import Overview
from clubs.selectors.steps import Next, Step, step_in
from notices.services import RESULTS_KEPT, Wanted, set_topic

from .sitting import Sitting

_STEPS = {Next.BOARD: "tournament_pairing", Next.CONFIRM: "tournament_score"}
_RESULTS = (Next.BYE, Next.FINISHED, Next.CANCELLED, Next.OUT, Next.WITHDRAWN)


def update(sitting: Sitting) -> None:
    tournament = sitting.tournament
    for_players: Iterable[Wanted] = ()
    for_directors: Iterable[Wanted] = ()
    if tournament.state == State.CLOSED:
        withdraw_message(tournament)
    else:
        overview = Overview(sitting)
        for_directors = _for_directors(overview)
        # Old results have been purged, and would be sent again as news.
        if sitting.now - (tournament.finished_at or sitting.now) < RESULTS_KEPT:
            for_players = _for_players(overview)
    set_topic(f"tournament:{tournament.pk}", for_players)
    # A topic of its own, or its push would replace the one that tells a director their table.
    set_topic(f"tournament-desk:{tournament.pk}", for_directors)


def send_message(sitting: Sitting, sender_id: int, text: str) -> None:
    tournament = sitting.tournament
    playing = {each.player_id for each in sitting.entrants if each.player_id and not each.withdrawn}
    readers = _can_see(tournament, playing)
    values = {"text": text, "at": sitting.now.isoformat()}
    wanted = (
        _notice(tournament, each, "tournament_message", values) for each in readers - {sender_id}
    )
    set_topic(f"tournament-message:{tournament.pk}", wanted)


def withdraw_message(tournament: Tournament) -> None:
    set_topic(f"tournament-message:{tournament.pk}", [])


def _for_players(overview: Overview) -> Iterator[Wanted]:
    """An online match sends its own notice, with a link to the board."""
    tournament = overview.tournament
    can_see = _can_see(tournament, set(overview.numbers))
    for player_id, number in overview.numbers.items():
        step = overview.steps[number]
        if player_id not in can_see:
            continue
        if step.kind is Next.LEAGUE:
            own = [step_in(card, card.side_of(number) or 0) for card in step.cards]
            if own:
                yield _notice(tournament, player_id, "tournament_news", {"step": step.kind})
            step = next((each for each in own if each.kind is Next.CONFIRM), step)
        if step.kind in _STEPS:
            yield _notice(tournament, player_id, _STEPS[step.kind], _about_pairing(step))
        elif step.kind in _RESULTS:
            number = overview.event.round if step.kind is Next.BYE else step.place or 0
            values = {"step": step.kind, "number": number}
            yield _notice(tournament, player_id, "tournament_news", values)
        elif awaited := _awaited(overview, step):
            a, b = (side.person.name for side in awaited.sides)
            values = {"step": step.kind, "a": a, "b": b}
            yield _notice(tournament, player_id, "tournament_news", values)
        elif step.kind is Next.WAIT_FOR_CONSOLATION:
            yield _notice(tournament, player_id, "tournament_news", {"step": step.kind})


def _awaited(overview: Overview, step: Step) -> Card | None:
    """The one match that stands between a player and their next. Sooner, it would be noise."""
    if step.kind is Next.WAIT_FOR_WINNER:
        return step.card
    is_in_rounds = overview.tournament.format != Format.KNOCKOUT
    if step.kind is Next.WAIT and is_in_rounds and len(overview.open) == 1:
        return overview.open[0]
    return None


def _can_see(tournament: Tournament, player_ids: set[int]) -> set[int]:
    club = tournament.club
    if club is None or not club.private:
        return player_ids
    members = club.memberships.filter(player__in=player_ids, role__in=BELONGING)
    return set(members.values_list("player", flat=True))


def _about_pairing(step: Step) -> dict[str, Any]:
    assert step.card and step.opponent  # noqa: PT018
    own, other = (step.card.sides[side].score for side in (step.side, 1 - step.side))
    values = {"pairing": step.card.id, "table": step.card.table, "own": own, "other": other}
    return values | {"opponent": step.opponent.name}


def _for_directors(overview: Overview) -> Iterator[Wanted]:
    tournament = overview.tournament
    matters: list[object] = [card.id for card in overview.open if card.needs_a_director]
    matters += overview.claims.items()
    if tournament.state == State.OPEN:
        latest = (
            LogLine.objects.filter(tournament=tournament).values_list("deed", flat=True).first()
        )
        matters += [latest] if latest == Deed.TOO_FEW else []
    if matters:
        url = reverse("tournament-desk", args=[tournament.pk])
        for player_id in access.director_ids(tournament):
            notice = _notice(tournament, player_id, "tournament_desk", {"matters": repr(matters)})
            yield notice._replace(url=url)


def _notice(tournament: Tournament, player_id: int, kind: str, values: dict[str, Any]) -> Wanted:
    """Whatever changes its sentence makes it a new notice."""
    version = blake2s(repr(values).encode(), digest_size=8).hexdigest()
    values = values | {"event": tournament.name}
    return Wanted(player_id, kind, tournament.get_absolute_url(), values, version)

"""Who may see a club or a tournament, and who runs it."""

from accounts.models import Player
from clubs.models import Club, Membership, State, Tournament
from clubs.models.club import BELONGING, DIRECTING
from clubs.refusals import ClubError, Reason


def role_in(player: Player | None, club_id: int | None) -> str | None:
    if player is None or club_id is None:
        return None
    found = Membership.objects.filter(club=club_id, player=player)
    return found.values_list("role", flat=True).first()


def directs(player: Player | None, tournament: Tournament) -> bool:
    if tournament.club_id:
        return role_in(player, tournament.club_id) in DIRECTING
    return player is not None and player.pk == tournament.director_id


def require_club_visible(player: Player | None, club: Club) -> None:
    if club.closed_at:
        raise ClubError(Reason.CLOSED)
    if club.private and role_in(player, club.pk) not in BELONGING:
        raise ClubError(Reason.MEMBERS_ONLY)


def require_visible(player: Player | None, tournament: Tournament) -> None:
    if tournament.club:
        require_club_visible(player, tournament.club)
    if tournament.state == State.CLOSED:
        raise ClubError(Reason.CLOSED)


def require_director(player: Player | None, tournament: Tournament) -> None:
    require_visible(player, tournament)
    if not directs(player, tournament):
        raise ClubError(Reason.NOT_A_DIRECTOR)


def director_ids(tournament: Tournament) -> list[int]:
    if tournament.club_id is None:
        return [tournament.director_id] if tournament.director_id else []
    staff = Membership.objects.filter(club=tournament.club_id, role__in=DIRECTING)
    return list(staff.values_list("player", flat=True))

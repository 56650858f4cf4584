"""Who is kept apart from whom."""

from django.db.models import Q

from games.models import Block, Purpose, Seat


def are_apart(one_id: int, other_id: int) -> bool:
    either = Q(blocker=one_id, blocked=other_id) | Q(blocker=other_id, blocked=one_id)
    return Block.objects.filter(either).exists()


def seats_are_apart(match_id: str) -> bool:
    players = Seat.objects.filter(match=match_id).values("player")
    return Block.objects.filter(blocker__in=players, blocked__in=players).exists()


def can_meet(match_id: str) -> bool:
    """Whether a new match may seat these two: neither has gone, been suspended or blocked."""
    people = Seat.objects.filter(match=match_id, level=None)
    people = people.exclude(match__purpose=Purpose.ONE_DEVICE, number=1)
    if people.exclude(player__is_active=True).exists():
        return False
    # A block closes the chat of a tournament's match, and nothing else.
    return (
        not seats_are_apart(match_id) or people.filter(match__purpose=Purpose.TOURNAMENT).exists()
    )


def apart_from(player_id: int, field: str) -> Q:
    """Matches the rows whose player in `field` has blocked this one, or is blocked by them."""
    blocked = Block.objects.filter(blocker=player_id).values("blocked")
    blockers = Block.objects.filter(blocked=player_id).values("blocker")
    return Q((f"{field}__in", blocked)) | Q((f"{field}__in", blockers))


def kept_from(player_id: int) -> set[int]:
    """The players who have blocked this one, or are blocked by them."""
    blocks = Block.objects.filter(Q(blocker=player_id) | Q(blocked=player_id))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {
        player_id
    }

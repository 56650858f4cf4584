"""A made-up year of a site's life, written straight to the database."""

import random
from datetime import timedelta

from django.utils import timezone

from accounts.models import Player
from games.models import Answer, Audience, Challenge, Match, Purpose, Report, Seat, Status
from games.rules.codec import dump_state
from games.rules.state import MatchState

MATCHES_A_PLAYER = 10
LIVE_NOW = 30
SNAPSHOT = dump_state(MatchState(5))
_STATUSES = {Status.FINISHED: 93, Status.CANCELLED: 2, Status.PLAYING: 4, Status.WAITING: 1}


def add_history(count: int, regular: Player, share: float) -> None:
    """Half the matches are against the AI, and `regular` has finished this share of them all."""
    rng, now = random.Random(count), timezone.now()
    first = Player.objects.count()
    players = Player.objects.bulk_create(
        Player(
            username=f"Player {first + number}",
            is_guest=number % 2 == 0,
            rating=rng.gauss(1500, 120),
            experience=number % 2 * rng.randrange(1, 500),
        )
        for number in range(count // MATCHES_A_PLAYER)
    )
    matches, seats, challenges, reports = [], [], [], []
    for number in range(count):
        is_regulars, is_people = rng.random() < share, number % 2 == 0
        status = rng.choices(list(_STATUSES), list(_STATUSES.values()))[0]
        status = Status.FINISHED if is_regulars else status
        is_over = status in (Status.FINISHED, Status.CANCELLED)
        when = now - timedelta(days=rng.uniform(0.1, 365 if is_over else 29))
        is_rated = is_people and status == Status.FINISHED and rng.random() < 0.5
        match = Match(
            status=status,
            length=5,
            snapshot=SNAPSHOT,
            rated=is_rated,
            listed=is_people,
            purpose=Purpose.CASUAL if is_people else Purpose.STUDY,
            time_control="normal" if is_rated else "",
            winner=rng.randrange(2) if status == Status.FINISHED else None,
            server_commitment=rng.randbytes(32).hex(),
            revealed_seed=rng.randbytes(32).hex() if is_over else "",
            created_at=when,
            acted_at=when,
            finished_at=when if is_over else None,
            due_at=None if is_over else when + timedelta(days=30),
        )
        one, other = rng.sample(players, 2)
        matches.append(match)
        seats += _seats(match, regular if is_regulars else one, other if is_people else None)
        if is_people:
            challenges.append(_challenge(one, Answer.ACCEPTED, expires_at=when, match=match))
        if number % 100 == 0:
            reports.append(Report(match=match, reporter=one, accused=other, complaint="abuse"))
    Match.objects.bulk_create(matches, 2000)
    Seat.objects.bulk_create(seats, 2000)
    Challenge.objects.bulk_create(challenges, 2000)
    Report.objects.bulk_create(reports, 2000)


def add_bustle(regular: Player) -> None:
    """Fill the lobby's lists, for longer than the benchmark runs."""
    later = timezone.now() + timedelta(days=1)
    players = list(Player.objects.exclude(pk=regular.pk)[: LIVE_NOW + 1])
    for number, player in enumerate(players[1:]):
        match = Match.objects.create(
            status=Status.PLAYING, length=5, snapshot=SNAPSHOT, listed=True, acted_at=later
        )
        Seat.objects.bulk_create(_seats(match, player, regular if number < 5 else players[0]))
        _challenge(player, Answer.PENDING, expires_at=later, present_until=later).save()


def _seats(match: Match, one: Player, other: Player | None) -> list[Seat]:
    rated = {"rating": 1500, "rating_change": 4} if match.rated else {}
    return [
        Seat(match=match, number=number, name=who.username, player=who, **rated)
        if who
        else Seat(match=match, number=number, level=3)
        for number, who in enumerate((one, other))
    ]


def _challenge(challenger: Player, answer: Answer, **fields: object) -> Challenge:
    return Challenge(
        audience=Audience.OPEN, answer=answer, challenger=challenger, length=5, **fields
    )

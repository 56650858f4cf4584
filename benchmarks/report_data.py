"""A made-up player whose every match is graded, written straight to the database."""

import random
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from accounts.models import Player
from benchmarks.lists_data import SNAPSHOT, add_history
from games.facts.topics import Topic
from games.models import ImportOrigin, Match, Seat, SeatSums, Source, Status


def add_career(name: str, matches: int) -> Player:
    """So many matches played here, and as many imported under a name that the player claims."""
    player, chance = Player.objects.create_user(name), random.Random(matches)
    add_history(matches, player, share=1)
    ending = {"status": Status.FINISHED, "finished_at": timezone.now(), "snapshot": SNAPSHOT}
    imports = Match.objects.bulk_create(
        Match(source=Source.IMPORTED, uploader=player, length=5, **ending) for _ in range(matches)
    )
    today = timezone.localdate()
    ImportOrigin.objects.bulk_create(
        ImportOrigin(match=match, played_on=today - timedelta(days=chance.randrange(3000)))
        for match in imports
    )
    Seat.objects.bulk_create(
        Seat(match=match, number=number, name=seated)
        for match in imports
        for number, seated in enumerate((name, f"Rival {chance.randrange(500)}"))
    )
    player.claimed_names.create(name=name)
    seats = Seat.objects.filter(
        Q(match__in=player.seats.values("match")) | Q(match__uploader=player)
    )
    SeatSums.objects.bulk_create((_sums(seat, chance) for seat in seats), 500)
    return player


def _sums(seat: Seat, chance: random.Random) -> SeatSums:
    sums = SeatSums(seat=seat)
    for topic in Topic:
        decisions = chance.randint(1, 15)
        lost = decisions * chance.uniform(0, 0.04)
        setattr(sums, f"{topic}_decisions", decisions)
        setattr(sums, f"{topic}_mistakes", decisions // 4)
        setattr(sums, f"{topic}_lost", lost)
        sums.decisions += decisions
        sums.lost += lost
    return sums

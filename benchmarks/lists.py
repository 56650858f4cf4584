"""The site's lists with 100,000 matches, beside the same lists with 1,000.

    python -m benchmarks.lists [--matches 100000]

It works in a scratch SQLite file or, with DATABASE_URL set, in a test database on that server. It
exits non-zero when a page makes more queries, or is over 100 ms slower, at the large size.
"""

import argparse
import sys
import time
from typing import NamedTuple

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.scratch import analyse_tables, scratch_site

SMALL = 1000
ROUNDS = 9
MAX_EXTRA_MS = 100

PAGES = {
    "Home": "/",
    "Lobby": "/play/",
    "Lobby, one refresh": "/play/lists/",
    "Leaderboard": "/leaderboard/",
    "Leaderboard, last page": "/leaderboard/?page=9999",
    "Profile": "/players/Regular/",
    "Profile, filtered": "/players/Regular/?kind=people&result=won&page=2",
    "Admin: overview": "/admin/",
    "Admin: players": "/admin/accounts/player/",
    "Admin: player search": "/admin/accounts/player/?q=regul",
    "Admin: matches": "/admin/games/match/",
    "Admin: rated matches": "/admin/games/match/?rated__exact=1",
    "Admin: match search": "/admin/games/match/?q=regul",
    "Admin: reports": "/admin/games/report/",
}


class Cost(NamedTuple):
    queries: int
    milliseconds: float


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000)
    large = parser.parse_args().matches
    with scratch_site():
        before, after = measure_both(large)
    sys.exit(0 if report(before, after, large) else 1)


def measure_both(large: int) -> tuple[dict[str, Cost], dict[str, Cost]]:
    # Models can be imported only once Django is set up.
    from accounts.models import Player
    from benchmarks.lists_data import add_bustle, add_history

    regular = Player.objects.create_superuser("Regular", experience=100)
    client = Client(headers={"host": "localhost"})
    client.force_login(regular)
    add_history(SMALL, regular, share=0.2)
    add_bustle(regular)
    before = measure(client)
    add_history(large - SMALL, regular, share=0.02)
    return before, measure(client)


def measure(client: Client) -> dict[str, Cost]:
    analyse_tables()
    return {name: cost_of(client, path) for name, path in PAGES.items()}


def cost_of(client: Client, path: str) -> Cost:
    times = []
    for _ in range(ROUNDS):
        started = time.perf_counter()
        response = client.get(path, secure=True)
        times.append(time.perf_counter() - started)
        assert response.status_code == 200, (path, response.status_code)
    with CaptureQueriesContext(connection) as queries:
        client.get(path, secure=True)
    return Cost(len(queries), 1000 * min(times))


def report(before: dict[str, Cost], after: dict[str, Cost], large: int) -> bool:
    print(f"{connection.display_name}, best of {ROUNDS}\n")
    print(f"| Page | Queries | {SMALL:,} matches | {large:,} matches |\n| --- | --- | --- | --- |")
    misses = []
    for name, old in before.items():
        new = after[name]
        queries = old.queries if old.queries == new.queries else f"{old.queries}, {new.queries}"
        print(f"| {name} | {queries} | {old.milliseconds:.0f} ms | {new.milliseconds:.0f} ms |")
        if new.queries > old.queries or new.milliseconds > old.milliseconds + MAX_EXTRA_MS:
            misses.append(name)
    if misses:
        print(f"\nMissed: {'; '.join(misses)}")
    return not misses


if __name__ == "__main__":
    main()

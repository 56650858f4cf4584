"""The report and the profile of a player with 5,000 matches, beside those of a player with 50.

    python -m benchmarks.report [--matches 5000]

Each player has also imported that many matches, and the site has ten times as many of other people.
It works in a scratch SQLite file or, with DATABASE_URL set, in a test database on that server. It
exits non-zero when a page takes 100 ms or more.
"""

import argparse
import sys

from django.db import connection
from django.test import Client

from benchmarks.lists import ROUNDS, Cost, cost_of
from benchmarks.scratch import analyse_tables, scratch_site

FEW = 50
MAX_MS = 100

PAGES = {
    "Report": "/my-game/",
    "Report, last 100": "/my-game/?latest=100",
    "Report of imports": "/my-game/?source=imported",
    "Profile": "/players/{name}/",
    "Profile, filtered": "/players/{name}/?kind=people&result=won&page=2",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=5000)
    many = parser.parse_args().matches
    with scratch_site():
        newcomer, veteran = measure_both(many)
    print(f"{connection.display_name}, best of {ROUNDS}\n")
    print(f"| Page | Queries | {FEW} matches | {many:,} matches |\n| --- | --- | --- | --- |")
    for name, cost in veteran.items():
        times = f"{newcomer[name].milliseconds:.0f} ms | {cost.milliseconds:.0f} ms"
        print(f"| {name} | {cost.queries} | {times} |")
    if misses := [name for name, cost in veteran.items() if cost.milliseconds >= MAX_MS]:
        sys.exit(f"Missed: {'; '.join(misses)}")


def measure_both(many: int) -> list[dict[str, Cost]]:
    # Models can be imported only once Django is set up.
    from accounts.models import Player
    from benchmarks.lists_data import add_history
    from benchmarks.report_data import add_career

    add_history(10 * many, Player.objects.create_user("Bystander"), share=0)
    players = [add_career("Newcomer", FEW), add_career("Veteran", many)]
    analyse_tables()
    costs = []
    for player in players:
        client = Client(headers={"host": "localhost"})
        client.force_login(player)
        paths = {name: path.format(name=player.username) for name, path in PAGES.items()}
        costs.append({name: cost_of(client, path) for name, path in paths.items()})
    return costs


if __name__ == "__main__":
    main()

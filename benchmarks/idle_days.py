"""An action and the sweep with 10,000 idle matches by days, beside the same with none.

    python -m benchmarks.idle_days [--matches 10000]

It works in scratch SQLite files or, with DATABASE_URL set, in test databases on that server. It
exits non-zero when something makes more queries, or takes over 0.5 ms more, beside those matches.
"""

import argparse
import multiprocessing
import sys
from multiprocessing.connection import Connection

from benchmarks.scratch import analyse_tables, scratch_site

MAX_EXTRA_MS = 0.5
TURNS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    count = parser.parse_args().matches
    sites = [_start_site(0), _start_site(count)]
    database, _ = (site.recv() for site in sites)
    # By turns, because a shared machine's speed drifts by more than the difference that is sought.
    turns = [[_ask(site) for site in sites] for _ in range(TURNS)]
    for site in sites:
        site.send(False)
    print(f"{database}, the best of each\n")
    print(f"| | Queries | None | {count:,} idle matches |\n| --- | --- | --- | --- |")
    is_met = True
    for name in turns[0][0]:
        (queries, alone), (later_queries, beside) = (
            map(min, zip(*(turn[side][name] for turn in turns), strict=True)) for side in (0, 1)
        )
        print(f"| {name} | {queries}, {later_queries} | {alone:.2f} ms | {beside:.2f} ms |")
        is_met &= later_queries <= queries and beside <= alone + MAX_EXTRA_MS
    sys.exit(0 if is_met else 1)


def _start_site(idle_matches: int) -> Connection:
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.get_context("spawn").Process(target=_serve, args=(theirs, idle_matches)).start()
    return ours


def _ask(site: Connection) -> dict[str, tuple[int, float]]:
    site.send(True)
    return dict(site.recv())


def _serve(asker: Connection, idle_matches: int) -> None:
    with scratch_site():
        # Models can be imported only once Django is set up.
        from django.db import connection

        from benchmarks.idle_days_work import add_idle_matches, measure

        add_idle_matches(idle_matches)
        analyse_tables()
        asker.send(connection.display_name)
        while asker.recv():
            asker.send(measure())


if __name__ == "__main__":
    main()

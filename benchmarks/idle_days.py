"""An action and the sweep with 10,000 idle matches by days, beside the same with none.

    python -m benchmarks.idle_days [--matches 10000]

It works in a scratch SQLite file or, with DATABASE_URL set, in a test database on that server. It
exits non-zero when something makes more queries, or takes over 0.5 ms more, beside those matches.
"""

import argparse
import sys

from django.db import connection

from benchmarks.scratch import analyse_tables, scratch_site

MAX_EXTRA_MS = 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    count = parser.parse_args().matches
    with scratch_site():
        # Models can be imported only once Django is set up.
        from benchmarks.idle_days_work import ROUNDS, add_idle_matches, measure

        before = measure()
        add_idle_matches(count)
        analyse_tables()
        after = measure()
    print(f"{connection.display_name}, the best of {ROUNDS}\n")
    print(f"| | Queries | None | {count:,} idle matches |\n| --- | --- | --- | --- |")
    is_met = True
    for name, (queries, milliseconds) in before.items():
        later_queries, later = after[name]
        print(f"| {name} | {queries}, {later_queries} | {milliseconds:.2f} ms | {later:.2f} ms |")
        is_met &= later_queries <= queries and later <= milliseconds + MAX_EXTRA_MS
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()

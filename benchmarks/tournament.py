"""A Swiss of 256 on PostgreSQL and Redis: drawing its rounds, and showing it on 256 open pages.

    python -m benchmarks.tournament

It exits non-zero when a round takes 2 s to appear, or a change is rendered more than once.
"""

import asyncio
import os
import sys

import django

from benchmarks.load.sites import production

MAX_DRAW_SECONDS = 2


def main() -> None:
    with production(("timers",)) as (stack, meter):
        # This process is the director, and uses the same database and broker as the site.
        os.environ |= stack.environment | {"DJANGO_SETTINGS_MODULE": "tavlino.settings"}
        django.setup()
        # Models can be imported only once Django is set up.
        from django.db import connections

        from benchmarks.tournament_work import PLAYERS, Swiss, plain_matching_seconds

        swiss = Swiss(stack, meter, "board")
        draws = [swiss.start(), *(swiss.finish_round() for _ in range(6))]
        shared = asyncio.run(swiss.show(pages=PLAYERS, changes=5))
        alone = asyncio.run(swiss.show(pages=1, changes=20))
        draws.append(swiss.finish_round())
        online = Swiss(stack, meter, "online").start()
        connections.close_all()

    print("| Round | The request | Until it is drawn | Worker's CPU |\n| --- | --- | --- | --- |")
    for number, each in [*enumerate(draws, 1), ("1, online", online)]:
        print(f"| {number} | {each.request:.2f} s | {each.drawn:.2f} s | {each.cpu:.2f} s |")
    print(f"\nOnline, all 128 matches were ready after {online.ready:.2f} s.")
    print(f"networkx alone, on every pair of 256: {plain_matching_seconds():.2f} s of CPU.\n")
    print("| Open pages | Renderings a change | Server CPU a change | A page |")
    print("| --- | --- | --- | --- |")
    for pages, cost in ((1, alone), (PLAYERS, shared)):
        figures = f"{cost.renderings:g} | {cost.cpu:.3f} s | {1000 * cost.cpu / pages:.1f} ms"
        print(f"| {pages} | {figures} |")
    is_quick = all(each.drawn < MAX_DRAW_SECONDS for each in (*draws, online))
    sys.exit(0 if is_quick and shared.renderings == 1 else 1)


if __name__ == "__main__":
    main()

"""Load a private site on loopback with real matches. Exits non-zero when a target is missed."""

import argparse
import resource
import sys

from . import ai, growth, recovery, sealed, soak, speed


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    runs = parser.add_subparsers(required=True)
    for name, run, players, meaning in (
        ("speed", speed.run, 5000, "PostgreSQL and Redis, beside the first release and an echo"),
        ("recovery", recovery.run, 5000, recovery.__doc__),
        ("embedded", speed.run_embedded, 1000, "the same crowd on one process and SQLite"),
    ):
        crowded = runs.add_parser(name, help=meaning)
        crowded.add_argument("--players", type=int, default=players)
        crowded.add_argument("--seconds", type=float, default=30)
        crowded.set_defaults(run=run)
    runs.add_parser("ai", help=ai.__doc__).set_defaults(run=ai.run)
    runs.add_parser("growth", help=growth.__doc__).set_defaults(run=growth.run)
    runs.add_parser("sealed", help=sealed.__doc__).set_defaults(run=sealed.run)
    soaking = runs.add_parser("soak", help=soak.__doc__)
    soaking.add_argument("--seconds", type=float, default=600)
    soaking.set_defaults(run=soak.run)
    options = vars(parser.parse_args())

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    targets = options.pop("run")(**options)
    for target, is_met in targets.items():
        print(f"{'met' if is_met else 'MISSED'}: {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()

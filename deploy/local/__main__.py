"""Run the production topology until Ctrl-C. Its data goes with it."""

import argparse
import shlex
import signal
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from .backends import PostgreSQL, Redis
from .processes import StackError, free_port
from .proxy import Nginx
from .stack import Stack

_SHARED = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "ALLOWED_HOSTS", "TAVLINO_METRICS_TOKEN")


def run(port: int, servers: int, *, https: bool) -> None:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="tavlino-stack-")))
        stack = Stack(
            folder,
            servers,
            DATABASE_URL=running.enter_context(PostgreSQL(folder)).create_database(),
            REDIS_URL=running.enter_context(Redis(folder)).url,
            TAVLINO_HTTPS=str(https),
            # A browser would otherwise insist on HTTPS for this machine for a year.
            TAVLINO_HSTS_SECONDS="0",
        )
        proxy = running.enter_context(Nginx(folder, port or free_port(), stack.ports, https=https))
        running.enter_context(stack)
        exports = (f"export {name}={shlex.quote(stack.environment[name])}\n" for name in _SHARED)
        (folder / "environment").write_text("".join(exports))
        print(f"Logs are in {folder}. For `tavlino` commands: . {folder / 'environment'}")
        print(f"The servers are at {' and '.join(stack.urls)}")
        print(f"Tavlino is ready at {proxy.url}/", flush=True)
        while True:
            time.sleep(3600)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m deploy.local", description=__doc__)
    parser.add_argument("--port", type=int, default=0, help="of the proxy; by default a free one")
    parser.add_argument("--servers", type=int, default=2, metavar="N")
    parser.add_argument("--https", action="store_true", help="with a self-signed certificate")
    options = parser.parse_args()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            run(options.port, options.servers, https=options.https)
    except StackError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

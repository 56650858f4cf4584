import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from tavlino import static_files
from tavlino.embedded import lock, workers
from tavlino.operations import startup


class Command(BaseCommand):
    help = "Serve the site. Without REDIS_URL, this one process also runs the workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to the network")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if settings.EMBEDDED:
            lock.claim_data_folder()
        interface = _free_interface(host, port)
        startup.prepare()
        static_files.collect_if_changed()

        # Importing Daphne installs its reactor, and the application reads the static files.
        from tavlino.operations.server import SiteServer

        def announce(bound: int) -> None:
            shown = f"[{host}]" if ":" in host else host
            self.stdout.write(f"Tavlino is ready at http://{shown}:{bound}/")
            self.stdout.flush()

        if settings.EMBEDDED:
            workers.start()
        server = SiteServer(interface, port, announce)
        server.run()
        # Python would first wait for every queued task, and the next start's sweep redoes those.
        os._exit(int(server.abort_start))


def _free_interface(host: str, port: int) -> str:
    """Try the address first, so that a taken port fails at once and in one line."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return str(trial.getsockname()[0])
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host} port {port}: {error}") from error

import os
import socket
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from tavlino.celery import app
from tavlino.operations import startup, workers
from tavlino.operations.queues import QUEUES


class Command(BaseCommand):
    help = "Run a Celery worker for one queue."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "queue",
            choices=QUEUES,
            help="clocks and seeds, the AI, hints and analysis, grading and imports",
        )

    def handle(self, *args: Any, queue: str, **options: Any) -> None:
        startup.prepare_worker()

        def announce(consumer: Any) -> None:
            workers.note_ready(queue)
            self.stdout.write(f"The {queue} worker is ready")
            self.stdout.flush()

        worker = app.Worker(
            hostname=f"{queue}-{os.getpid()}@{socket.gethostname()}",
            ready_callback=announce,
            redirect_stdouts=False,
            quiet=True,
            **workers.options(queue),
        )
        worker.start()
        raise SystemExit(worker.exitcode)

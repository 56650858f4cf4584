import signal
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from tavlino.operations import startup, workers


class Command(BaseCommand):
    help = "Run Celery beat, which sends the sweep. One is enough, and a second does no harm."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.prepare_worker()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            self.stdout.write("Beat is ready")
            self.stdout.flush()
            workers.beat_service().start()

import json
from typing import Any

from django.core.management.base import BaseCommand

from tavlino.operations import startup
from tavlino.purge import purge


class Command(BaseCommand):
    help = "Remove what has expired, as the site does every hour, and print how much that was."

    def handle(self, *args: Any, **options: Any) -> None:
        startup.prepare()
        self.stdout.write(json.dumps(purge()))

import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tavlino.operations import backups, startup


class Command(BaseCommand):
    help = "Write the whole database to a new file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already")
        startup.require_database()
        try:
            backups.back_up(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot write {file}: {error}") from error

import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import psycopg
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from games.models import UNFINISHED, Match
from games.services import matches
from tavlino.operations import backups, startup


class Command(BaseCommand):
    help = "Fill a new database from a backup. An embedded site's backup fits PostgreSQL too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--stop-matches",
            action="store_true",
            help="end its unfinished matches: use it if the site ran on after the backup,"
            " because their players may have seen the dice to come",
        )

    def handle(self, *args: Any, file: Path, stop_matches: bool, **options: Any) -> None:
        startup.require_database()
        try:
            backups.restore(file)
        except (OSError, sqlite3.Error, psycopg.Error, DatabaseError) as error:
            raise CommandError(f"Cannot restore {file}: {str(error).splitlines()[0]}") from error
        if stop_matches:
            for match in Match.objects.filter(status__in=UNFINISHED):
                matches.stop(match.id)
        newest = Session.objects.order_by("expire_date").last()
        if newest and not _is_signed_by_us(newest):
            self.stderr.write(
                "The secret key is not the one that this site had. Until SECRET_KEY is,"
                " everyone is signed out and guests cannot reach their matches."
            )


def _is_signed_by_us(session: Session) -> bool:
    try:
        signing.loads(session.session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return False
    return True

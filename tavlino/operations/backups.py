"""Backups in each database's own format, and the move from the embedded one to PostgreSQL."""

import os
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from accounts.models import Player
from games.models import Match

from . import moving

_SQLITE, _POSTGRESQL = b"SQLite format 3\0", b"PGDMP"


def back_up(path: Path) -> None:
    """Write the database as of one moment, while the site runs. Only a whole file appears."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        # It holds sessions, password hashes and the seeds of matches in play.
        draft.touch(mode=0o600)
        if settings.DATABASE_URL:
            _run("pg_dump", "--format=custom", f"--file={draft}")
        elif (live := Path(connection.settings_dict["NAME"])).exists():
            with closing(sqlite3.connect(live)) as source:
                source.execute("VACUUM INTO ?", [str(draft)])
        else:
            raise CommandError(f"TAVLINO_DATA holds no database: there is no {live}")
        draft.replace(path)


def restore(path: Path) -> None:
    """Fill an unused database from a backup, and bring it up to this version."""
    with path.open("rb") as file:
        start = file.read(len(_SQLITE))
    if not start.startswith((_SQLITE, _POSTGRESQL)):
        raise CommandError(f"{path} was not written by `tavlino backup`")
    if _is_in_use():
        raise CommandError("This database has players or matches: restore into a new one")
    if start.startswith(_SQLITE):
        _restore_embedded(path)
    elif settings.DATABASE_URL:
        options = ("--clean", "--if-exists", "--no-owner", "--no-acl", "--single-transaction")
        _run("pg_restore", *options, str(path.resolve()))
    else:
        raise CommandError(f"{path} is a backup of PostgreSQL, so DATABASE_URL must be set")
    _migrate()


def _restore_embedded(path: Path) -> None:
    address = f"{path.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as source:
        if source.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise CommandError(f"{path} is damaged")
        source.execute("SELECT 1 FROM games_match")
        if not settings.DATABASE_URL:
            connection.ensure_connection()
            source.backup(connection.connection)
            return
    _migrate()
    moving.copy_from_sqlite(address)


def _is_in_use() -> bool:
    tables = connection.introspection.table_names()
    return any(
        model._meta.db_table in tables and model.objects.exists() for model in (Player, Match)
    )


def _migrate() -> None:
    call_command("migrate", interactive=False, verbosity=0)


def _shares_sessions() -> bool:
    """Whether a pooler lends sessions by the transaction. If not, each connection keeps its own."""
    params = connection.get_connection_params()
    params["autocommit"] = True
    with psycopg.connect(**params) as one, psycopg.connect(**params) as other:
        first, second = (
            {each.execute("SELECT pg_backend_pid()").fetchone() for _ in range(10)}
            for each in (one, other)
        )
    return len(first) > 1 or len(second) > 1 or first == second


def _run(program: str, *arguments: str) -> None:
    # These programs empty their session's search path, and the site would be lent that session.
    if _shares_sessions():
        raise CommandError(f"{program} cannot use a pooler: set DATABASE_URL to PostgreSQL itself")
    # The password goes in the environment, because any user can read a command line.
    password = connection.settings_dict["PASSWORD"]
    environment = os.environ | ({"PGPASSWORD": password} if password else {})
    parts = conninfo_to_dict(settings.DATABASE_URL) | {"password": None}
    command = [program, "--no-password", f"--dbname={make_conninfo('', **parts)}", *arguments]
    try:
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    except FileNotFoundError as error:
        raise CommandError(f"{program} is not installed: it comes with PostgreSQL") from error
    if done.returncode:
        raise CommandError(" ".join(done.stderr.split()))

"""The site in this process, on a database that is thrown away."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import setup_databases, teardown_databases


@contextmanager
def scratch_site() -> Iterator[None]:
    """A SQLite file or, with DATABASE_URL set, a test database on that server."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"TAVLINO_DATA": folder, "TAVLINO_STATIC_ROOT": f"{folder}/static"}
        os.environ["DJANGO_SETTINGS_MODULE"] = "tavlino.settings"
        django.setup()
        is_file = connection.vendor == "sqlite"
        name = f"{folder}/scratch.sqlite3" if is_file else f"tavlino_scratch_{os.getpid()}"
        settings.DATABASES["default"]["TEST"]["NAME"] = name
        call_command("collectstatic", interactive=False, verbosity=0)
        databases = setup_databases(0, interactive=False, serialized_aliases=())
        try:
            yield
        finally:
            teardown_databases(databases, 0)


def analyse_tables() -> None:
    if connection.vendor == "postgresql":
        # Autovacuum would have done this by the time a site is this size.
        connection.cursor().execute("VACUUM ANALYZE")

"""Copying every row of an embedded database into PostgreSQL."""

from typing import Any

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, models, transaction
from django.db.backends.sqlite3.base import DatabaseWrapper
from django.db.migrations.recorder import MigrationRecorder

_SOURCE = "embedded"


def copy_from_sqlite(address: str) -> None:
    """Replace all that a migrated database holds, in one transaction."""
    target = connections[DEFAULT_DB_ALIAS]
    sqlite = {"ENGINE": "django.db.backends.sqlite3", "NAME": address, "OPTIONS": {}}
    connections[_SOURCE] = source = DatabaseWrapper(target.settings_dict | sqlite, _SOURCE)
    had, has = (set(MigrationRecorder(each).applied_migrations()) for each in (source, target))
    if had != has:
        raise CommandError(
            "The backup is of another version: serve the embedded site once with this version,"
            " then back it up again"
        )
    stored = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = [model._meta.db_table for model in stored]
    # Foreign keys are checked at the commit, so the order of the tables does not matter.
    with transaction.atomic(), target.cursor() as cursor:
        target.ops.execute_sql_flush(target.ops.sql_flush(no_style(), tables))
        for model in stored:
            _copy(model, cursor)
        for statement in target.ops.sequence_reset_sql(no_style(), stored):
            cursor.execute(statement)
        cursor.execute("ANALYZE")


def _copy(model: type[models.Model], cursor: Any) -> None:
    fields = model._meta.local_concrete_fields
    rows = model._base_manager.using(_SOURCE).order_by().values_list(*(f.attname for f in fields))
    columns = ", ".join(f'"{field.column}"' for field in fields)
    with cursor.copy(f'COPY "{model._meta.db_table}" ({columns}) FROM STDIN') as copy:
        for row in rows.iterator():
            pairs = zip(fields, row, strict=True)
            copy.write_row([field.get_db_prep_save(value, cursor.db) for field, value in pairs])

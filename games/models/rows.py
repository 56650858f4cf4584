"""Plain SQL for the statements that every action runs.

The ORM spends longer compiling one of these than the database does running it. Columns and
conversions still come from the models. No signal is sent and no `save` method is called.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

M = TypeVar("M", bound=models.Model)

# Keeps a statement within every database's limit on parameters.
_BATCH = 100


def select(model: type[M], where: str, *params: Any, lock: bool = False) -> list[M]:
    """`where` is SQL that the caller wrote, with `%s` for each parameter."""
    database = connections[DEFAULT_DB_ALIAS]
    statement, names, converters = _reader(model)
    # SQLite has no row locks: there, a transaction holds the whole database.
    locking = " FOR NO KEY UPDATE" if lock and database.features.has_select_for_update else ""
    with database.cursor() as cursor:
        cursor.execute(f"{statement} WHERE {where}{locking}", params)
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for index, (functions, column) in converters.items():
            for convert in functions:
                row[index] = convert(row[index], column, database)
    return [model.from_db(DEFAULT_DB_ALIAS, names, row) for row in rows]


def get(model: type[M], key: object, *, lock: bool = False) -> M:
    for instance in select(model, f'"{model._meta.pk.column}" = %s', key, lock=lock):
        return instance
    raise model.DoesNotExist(f"No {model.__name__} has the key {key!r}")  # type: ignore[attr-defined]


def insert(instances: Sequence[models.Model]) -> None:
    """Store new rows of one model. The instances do not learn their keys."""
    meta = instances[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = f"({', '.join(['%s'] * len(fields))})"
    for start in range(0, len(instances), _BATCH):
        batch = instances[start : start + _BATCH]
        _execute(
            f'INSERT INTO "{meta.db_table}" ({columns}) VALUES {", ".join([marks] * len(batch))}',
            [value for instance in batch for value in _values(instance, fields)],
        )


def update(instance: models.Model, names: Sequence[str]) -> None:
    meta = instance._meta
    fields: list[Any] = [meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    _execute(
        f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s',
        _values(instance, [*fields, meta.pk]),
    )


@cache
def _reader(model: type[models.Model]) -> tuple[str, list[str], dict[int, Any]]:
    compiler = model._base_manager.order_by().query.get_compiler(DEFAULT_DB_ALIAS)
    statement, _ = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    return statement, [each.target.attname for each in columns], compiler.get_converters(columns)


def _values(instance: models.Model, fields: Sequence[Any]) -> list[object]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(instance, field.attname), database) for field in fields]


def _execute(statement: str, params: Sequence[Any]) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, params)

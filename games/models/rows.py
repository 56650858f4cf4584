"""Plain SQL for the statements that every action runs.

The ORM spends longer compiling one of these than the database does running it. Columns and
conversions still come from the models. No signal is sent and no `save` method is called.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models

M = TypeVar("M", bound=models.Model)


def is_among(column: str) -> str:
    """A condition whose one parameter comes from `listed`.

    With a placeholder for each key, Django and the driver would both work through every one.
    """
    if _is_postgresql():
        return f"{column} = ANY(%s)"
    return f"{column} IN (SELECT value FROM json_each(%s))"


def listed(keys: Iterable[str | int]) -> str:
    array = msgspec.json.encode(list(keys)).decode()
    return f"{{{array[1:-1]}}}" if _is_postgresql() else array


@models.ForeignObject.register_lookup
class _Among(models.Lookup):
    """`is_among` for the ORM, on a foreign key: `filter(seat__among=keys)`."""

    lookup_name = "among"
    prepare_rhs = False

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        column, params = self.process_lhs(compiler, connection)
        return is_among(column), (*params, listed(self.rhs))


def fetch(statement: str, *params: Any) -> list[tuple[Any, ...]]:
    """Rows as the driver gives them, so only text and numbers are alike on every database."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, params)
        return list(cursor.fetchall())


def keys_where(condition: str, pairs: Mapping[str, str]) -> set[str]:
    """Those for which this SQL holds. It reads each pair as `given.key` and `given.value`."""
    each = "json_each_text" if _is_postgresql() else "json_each"
    statement = f"SELECT given.key FROM {each}(%s) AS given WHERE {condition}"
    return {key for (key,) in fetch(statement, msgspec.json.encode(pairs).decode())}


def select(
    model: type[M], where: str, *params: Any, lock: bool = False, skip_locked: bool = False
) -> list[M]:
    """`where` is SQL that the caller wrote, with `%s` for each parameter."""
    database = connections[DEFAULT_DB_ALIAS]
    statement, names, converters = _reader(model)
    # SQLite has no row locks: there, a transaction holds the whole database.
    if lock and database.features.has_select_for_update:
        where += " FOR NO KEY UPDATE SKIP LOCKED" if skip_locked else " FOR NO KEY UPDATE"
    rows = [list(row) for row in fetch(f"{statement} WHERE {where}", *params)]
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
    table, columns = f'"{meta.db_table}"', ", ".join(f'"{field.column}"' for field in fields)
    into = f"INSERT INTO {table} ({columns})"
    if _is_postgresql():
        _execute(f"{into} SELECT {columns} FROM {_given(table)}", _as_json(instances, fields))
    else:
        _execute_for_each(f"{into} VALUES ({', '.join(['%s'] * len(fields))})", instances, fields)


def update(instance: models.Model, names: Sequence[str]) -> None:
    update_all([instance], names)


def update_all(instances: Sequence[models.Model], names: Sequence[str]) -> None:
    """Store these fields of rows of one model."""
    meta = instances[0]._meta
    fields: list[Any] = [meta.get_field(name) for name in names]
    table, key = f'"{meta.db_table}"', f'"{meta.pk.column}"'
    if _is_postgresql():
        changes = ", ".join(f'"{field.column}" = given."{field.column}"' for field in fields)
        # The keys are listed as well, or the planner might read the whole table to join it.
        _execute(
            f"UPDATE {table} SET {changes} FROM {_given(table)}"
            f" WHERE {table}.{key} = given.{key} AND {is_among(f'{table}.{key}')}",
            _as_json(instances, [*fields, meta.pk]),
            listed(instance.pk for instance in instances),
        )
    else:
        changes = ", ".join(f'"{field.column}" = %s' for field in fields)
        statement = f"UPDATE {table} SET {changes} WHERE {key} = %s"
        _execute_for_each(statement, instances, [*fields, meta.pk])


def update_unlocked(model: type[models.Model], keys: Collection[Any], **values: Any) -> None:
    """Set fields in those of these rows that nobody has locked, with no transaction to hold."""
    meta = model._meta
    fields: dict[Any, Any] = {meta.get_field(name): value for name, value in values.items()}
    table, key = f'"{meta.db_table}"', f'"{meta.pk.column}"'
    chosen = is_among(key)
    if _is_postgresql():
        chosen = (
            f"{key} IN (SELECT {key} FROM {table} WHERE {chosen} FOR NO KEY UPDATE SKIP LOCKED)"
        )
    database = connections[DEFAULT_DB_ALIAS]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    stored = [field.get_db_prep_save(value, database) for field, value in fields.items()]
    _execute(f"UPDATE {table} SET {changes} WHERE {chosen}", *stored, listed(keys))


@cache
def _reader(model: type[models.Model]) -> tuple[str, list[str], dict[int, Any]]:
    compiler = model._base_manager.order_by().query.get_compiler(DEFAULT_DB_ALIAS)
    statement, _ = compiler.as_sql()
    columns = [column for column, *_ in compiler.select]
    return statement, [each.target.attname for each in columns], compiler.get_converters(columns)


def _is_postgresql() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "postgresql"


def _given(table: str) -> str:
    """PostgreSQL takes all the rows as one JSON parameter, which is far cheaper to send."""
    return f"json_populate_recordset(NULL::{table}, %s) AS given"


def _as_json(instances: Sequence[models.Model], fields: Sequence[Any]) -> str:
    rows = [{field.column: getattr(each, field.attname) for field in fields} for each in instances]
    return msgspec.json.encode(rows).decode()


def _execute(statement: str, *params: Any) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, params)


def _execute_for_each(
    statement: str, instances: Sequence[models.Model], fields: Sequence[Any]
) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    rows = [
        [field.get_db_prep_save(getattr(each, field.attname), database) for field in fields]
        for each in instances
    ]
    with database.cursor() as cursor:
        cursor.executemany(statement, rows)

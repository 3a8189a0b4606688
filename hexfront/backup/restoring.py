"""Puts a backup in the database's place: all of it at one moment, or none of it."""

import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from django.db import OperationalError, connection, transaction

from hexfront import data_folder
from hexfront.backup import BackupError, writing
from hexfront.backup.loading import load
from hexfront.backup.reading import Backup
from hexfront.backup.schema import DatabaseSchema
from hexfront.backup.space import give_space_back

LOCKING_SECONDS = 60


def restore(backup: Backup, *, replace: bool) -> Path | None:
    """Restore a backup. Returns where the club that it replaced is saved, if there was one."""
    schema = DatabaseSchema()
    if schema.unknown(backup.migrations):
        raise BackupError(f"A newer Hexfront made it ({backup.release}). Upgrade this one first.")
    schema.require_known()
    _check_replaceable(schema, replace)
    if connection.vendor == "sqlite":
        return _into_sqlite(backup, schema, replace)
    with transaction.atomic(), connection.cursor() as cursor:
        tables = ", ".join(map(connection.ops.quote_name, [*schema.tables(), "django_migrations"]))
        if schema.applied:
            _lock(tables)
        kept = _back_up_existing(schema, replace)
        cursor.execute(f"DROP TABLE IF EXISTS {tables} CASCADE")
        load(backup)
    return kept


def _into_sqlite(backup: Backup, schema: DatabaseSchema, replace: bool) -> Path | None:
    """Build the club in a draft file and copy it in, as SQLite cannot migrate in a transaction."""
    real = connection.settings_dict["NAME"]
    with tempfile.TemporaryDirectory(prefix="restoring-", dir=data_folder.prepared()) as folder:
        draft = Path(folder) / "draft.sqlite3"
        try:
            _connect_to(draft)
            load(backup)
            give_space_back()
        finally:
            _connect_to(real)
        kept = _back_up_existing(schema, replace)
        connection.ensure_connection()
        with closing(sqlite3.connect(draft)) as built, connection.wrap_database_errors:
            built.backup(connection.connection)
    return kept


def _connect_to(file: Path) -> None:
    connection.close()
    connection.settings_dict["NAME"] = file


def _check_replaceable(schema: DatabaseSchema, replace: bool) -> None:
    if schema.has_accounts() and not replace:
        raise BackupError(
            "This database already holds a club. Add --replace to put the backup there."
        )


def _back_up_existing(schema: DatabaseSchema, replace: bool) -> Path | None:
    _check_replaceable(schema, replace)  # somebody may have signed up since
    return writing.save_in_data_folder("before-restore") if schema.has_accounts() else None


def _lock(tables: str) -> None:
    """Lock the tables, in tries too short for PostgreSQL to fail a request as a deadlock."""
    give_up = time.monotonic() + LOCKING_SECONDS
    while time.monotonic() < give_up:
        with suppress(OperationalError), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '200ms'")
            cursor.execute(f"LOCK TABLE {tables}")
            cursor.execute("SET LOCAL lock_timeout = DEFAULT")
            return
        time.sleep(0.2)
    raise BackupError("The database is too busy. Stop the server, and try again.")

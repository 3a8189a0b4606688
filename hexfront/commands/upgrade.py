"""Brings the database up to this release."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import Error

from hexfront.backup import BackupError, writing
from hexfront.backup.schema import DatabaseSchema
from hexfront.backup.space import give_space_back
from hexfront.commands.arguments import CommandFailed


def migrate() -> None:
    with guarding_migration():
        call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def guarding_migration() -> Iterator[None]:
    """Refuse a newer release's database, and back up an older one, before the block migrates."""
    try:
        schema = DatabaseSchema()
        schema.require_known()
        is_upgrade = schema.is_behind and schema.has_accounts()
        if is_upgrade:
            kept = writing.save_in_data_folder("before-upgrade")
            print(f"The database is being upgraded. It was saved in {kept}", file=sys.stderr)
        yield
        if is_upgrade:
            give_space_back()
    except BackupError as reason:
        raise CommandFailed(reason) from reason
    except Error as error:
        raise CommandFailed(f"The database cannot be used: {error}") from error

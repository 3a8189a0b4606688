"""Bringing the database up to this release."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import Error

from hexfront.backup import Unfit, writing
from hexfront.backup.schema import Schema
from hexfront.commands.arguments import Stop


def migrate() -> None:
    with safely():
        call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def safely() -> Iterator[None]:
    """Around a migration: a newer release's database is refused, and an older one backed up."""
    try:
        schema = Schema()
        schema.require_known()
        if schema.is_behind and schema.holds_a_club():
            kept = writing.keep("before-upgrade")
            print(f"The database is being upgraded. It was saved in {kept}", file=sys.stderr)
        yield
    except Unfit as reason:
        raise Stop(reason) from reason
    except Error as error:
        raise Stop(f"The database cannot be used: {error}") from error

"""Read several queries from one moment of the database, while other people go on writing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction


class QueryNeededError(Exception):
    """Work that was tried `without_queries` needs the database."""


@contextmanager
def without_queries() -> Iterator[None]:
    """Raise `QueryNeededError` at the first query, so the work can be redone in a snapshot."""

    def refuse(*_: object) -> None:
        raise QueryNeededError

    with connection.execute_wrapper(refuse):
        yield


@contextmanager
def read_snapshot() -> Iterator[None]:
    """Make every read inside see the same moment, with no writer waiting. It allows no write."""
    if connection.in_atomic_block:  # the caller holds a lock, or has a moment already
        yield
    elif connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            # Unlike the site's own transactions, a savepoint does not take the write lock.
            cursor.execute("SAVEPOINT moment")
            try:
                yield
            finally:
                cursor.execute("RELEASE moment")
    else:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield

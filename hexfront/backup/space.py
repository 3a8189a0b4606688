"""Shrinks an SQLite file after migrations, which free pages but leave the file as large."""

import logging

from django.db import OperationalError, connection

logger = logging.getLogger(__name__)

# A smaller share is soon used again.
FREE_SHARE = 0.25


def give_space_back() -> None:
    """Write the file afresh if much of it is free. A failure leaves it as it was."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM pragma_freelist_count, pragma_page_count")
        free, pages = cursor.fetchone()
        try:
            if free > FREE_SHARE * pages:
                cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except OperationalError as error:
            logger.warning("The database's file was not shrunk (%s). It works as it is.", error)

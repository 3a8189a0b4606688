"""Registers the schema's extensions and the Celery app when Django starts."""

import atexit
from typing import TYPE_CHECKING

from django.apps import AppConfig
from django.db import connections

if TYPE_CHECKING:
    from accounts.hooks import AccountHooks
    from battles.hooks import BattleHooks
    from campaign import hooks

    # The settings name this module as text, so mypy compares it with both protocols here.
    _account_hooks: AccountHooks = hooks
    _battle_hooks: BattleHooks = hooks


class HexfrontConfig(AppConfig):
    """Configures the site's own app."""

    name = "hexfront"

    def ready(self) -> None:
        # Defining a receiver, or an extension of the OpenAPI schema, registers it.
        from accounts.push import sessions  # noqa: F401
        from hexfront.api import document_schemas, openapi  # noqa: F401
        from hexfront.celery import app

        # Celery's current app is per thread, and web threads publish tasks too.
        app.set_default()
        # No garbage is collected at exit, and SQLite merges its log only when it is closed.
        atexit.register(connections.close_all)

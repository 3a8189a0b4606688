"""For `scripts/test --postgresql`. tests/fixtures/databases.py starts the server, and names it."""

from tests.settings import *  # noqa: F403

DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql"}}

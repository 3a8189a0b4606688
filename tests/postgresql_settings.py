"""For `scripts/test --ds tests.postgresql_settings`: the tests that run in this process use
a PostgreSQL of their own, which tests/fixtures/databases.py starts."""

from tests.settings import *  # noqa: F403

DATABASES = {"default": {"ENGINE": "django.db.backends.postgresql"}}

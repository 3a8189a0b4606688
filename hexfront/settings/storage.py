"""Sets the database: SQLite in the data folder, or the PostgreSQL that DATABASE_URL names."""

import environ

from hexfront import data_folder
from hexfront.settings import environment

_url = environment.service_url("DATABASE_URL", "postgres", "postgresql")

if _url:
    _database = environ.Env.db_url_config(_url)
    _database["CONN_HEALTH_CHECKS"] = True
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        "pool": {"min_size": 1, "max_size": 10, "timeout": 10},
        **_database.get("OPTIONS", {}),
    }
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_folder.prepared() / "hexfront.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Without IMMEDIATE, a transaction that reads and then writes fails as locked.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }

DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    # How far each export and import has come, for whichever web process is asked.
    "progress": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": str(data_folder.location() / "progress"),
    },
}
# Held while a picture is decoded, so that the web processes take turns.
PICTURE_LOCK = data_folder.location() / "pictures.lock"

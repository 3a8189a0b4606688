"""Sets up Celery: on Redis when REDIS_URL is set, and otherwise in the web server's own memory."""

import ssl

from hexfront.settings import environment

REDIS_URL = environment.service_url("REDIS_URL", "redis", "rediss")
SWEEP_SECONDS = 2

CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# The sweep sends a lost task again. With `ack_emulation`, a worker that holds a waiting task as
# Redis dies tries to hand it back, and crashes.
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, object] = (
    {"ack_emulation": False} if REDIS_URL else {"polling_interval": 0.05}
)
# Celery would check no certificate. Any ssl_ options in the address take the place of these.
CELERY_BROKER_USE_SSL = (
    {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    if REDIS_URL.startswith("rediss:")
    else None
)
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None

# The database is the record of work, so Celery keeps no results and retries nothing.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_DEFAULT_QUEUE = "sweep"
CELERY_TASK_QUEUES: dict[str, dict[str, str]] = {
    name: {"exchange": name, "routing_key": name}
    for name in ("sweep", "notices", "battles", "forecasts")
}

# The memory broker naps whenever a limit on prefetching is reached; 0 is no limit.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1 if REDIS_URL else 0
# Celery would close the database's whole pool around each task. See hexfront/celery.py.
CELERY_DB_REUSE_MAX = 10_000
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)

CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # one fixed entry needs no schedule file
CELERY_BEAT_SCHEDULE = {
    "sweep": {
        "task": "hexfront.tasks.sweep",
        "schedule": SWEEP_SECONDS,
        "options": {"expires": 30},
    },
}

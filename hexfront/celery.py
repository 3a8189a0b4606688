"""The Celery app: `celery -A hexfront worker` and `celery -A hexfront beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hexfront.settings")

app = Celery("hexfront")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()

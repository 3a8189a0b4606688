"""Runs the sweep, which finds all work that is due. Celery beat sends it, or a thread calls it."""

import logging

from celery import shared_task

from accounts import throttle
from accounts.api import idempotency
from battles.services import commanding
from battles.services import sweep as battles
from battles.services.forecasts import sweep as forecasts
from campaign import sweep as campaigns
from campaign.archive.services import unfinished as unfinished_imports
from campaign.notices.delivery import outbox
from campaign.notices.services import reminders
from hexfront.monitoring.health import record_sweep
from hexfront.web import submissions

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    for part in (
        battles.sweep,
        commanding.sweep,
        campaigns.sweep,
        outbox.sweep,
        reminders.remind,
        unfinished_imports.sweep,
        forecasts.sweep,
        throttle.forget_expired,
        idempotency.forget_expired,
        submissions.forget_expired,
        record_sweep,
    ):
        try:
            part()
        except Exception:
            logger.exception("%s failed. The next sweep will try it again.", part.__module__)

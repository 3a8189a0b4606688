"""What happens because time has passed. Safe to run twice at once."""

import logging

from django.db.models import QuerySet
from django.utils import timezone

from campaign.models import Engagement
from campaign.services import defaults, stages
from campaign.services.door import SERVER, Status

logger = logging.getLogger(__name__)


def sweep() -> None:
    for engagement_id in _unanswered().values_list("id", flat=True):
        try:
            with stages.acting_on(engagement_id, SERVER) as (change, engagement):
                if _unanswered().contains(engagement):
                    defaults.take_default(change, engagement)
        except Exception:
            # One campaign's fault must not stop the clocks of all the others.
            logger.exception("Engagement %s could not take its default", engagement_id)


def _unanswered() -> QuerySet[Engagement]:
    return Engagement.objects.filter(
        due__lte=timezone.now(), campaign__status__in=[Status.RUNNING, Status.CLOSING]
    ).order_by("due")

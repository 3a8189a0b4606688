"""Files the notices of each change to a campaign, in the change's own transaction."""

from django.dispatch import receiver

from campaign.core.events.turns import TurnEnded
from campaign.core.locking import Change
from campaign.core.signals import change_ending
from campaign.notices.services import questions
from campaign.notices.services.drafts import store
from campaign.notices.services.event_notices import EventNotices


@receiver(change_ending)
def file_notices(change: Change, **_: object) -> None:
    if change.advanced or not change.log.is_all_routine:
        # A game that is new on the sheet has been asked for in this very change.
        questions.update_notices(change.campaign, change.advanced - change.on_the_sheet)
    for ended in filter(TurnEnded.matches, change.log.events):
        questions.close_turn(change.campaign, ended)
    actor_id = change.caller.user.id if change.caller.user else None
    notices = EventNotices(change.game, change.log, actor_id, change.advanced, change.on_the_sheet)
    store(change.campaign, notices.drafts(), change.now)

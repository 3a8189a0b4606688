"""Lists the pages that a player will want at the club."""

from django.urls import reverse

from accounts.models import User
from campaign.models import Campaign, Engagement, Seat

MOST_BATTLES = 6
_OF_A_BATTLE = ("engagement", "engagement-briefing", "engagement-report")


def pages_for(user: User) -> list[str]:
    """List the home page and, for each game that waits to be played, its pages and its map."""
    playing = (Campaign.Status.RUNNING, Campaign.Status.PAUSED, Campaign.Status.CLOSING)
    unplayed = Engagement.objects.filter(stage=Engagement.Stage.BATTLE, awaits_choice=False)
    seats = Seat.objects.present().filter(
        user=user, campaign__status__in=playing, campaign__in=unplayed.values("campaign")
    )
    battles = [
        (engagement_id, seat.campaign_id)
        for seat in seats
        for engagement_id in unplayed.filter(campaign=seat.campaign_id, abandoned=False)
        .of_seat(seat)
        .values_list("id", flat=True)
    ]
    pages = [reverse("home")]
    for engagement_id, campaign_id in battles[:MOST_BATTLES]:
        pages += [reverse(name, args=[engagement_id]) for name in _OF_A_BATTLE]
        pages.append(reverse("campaign-map", args=[campaign_id]))
    return list(dict.fromkeys(pages))

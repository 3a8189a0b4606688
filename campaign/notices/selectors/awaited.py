"""Finds the players for whom a post to the club's channel waits."""

from django.urls import resolve

from accounts.models import NoticeKind
from campaign.models import Notice


def awaited_users(post: Notice) -> list[str | None]:
    """List those whom a reminder names, or who must now answer the attack that it tells of."""
    campaign = post.campaign
    seat_ids: list[str | None] = []
    if post.kind == NoticeKind.DEADLINE:
        seat_ids += (each["player"] for each in post.mentions or ())
    elif post.kind == NoticeKind.ATTACK and (page := resolve(post.path)).url_name == "engagement":
        engagement = campaign.engagements.filter(id=page.kwargs["id"]).first()
        seat_ids += engagement.waiting_for if engagement else ()
    return list(campaign.seats.filter(id__in=seat_ids).values_list("user_id", flat=True))

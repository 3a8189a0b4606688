"""Notices about a person's place in a campaign: their seat, their team, or being its GM.

The reader may not be a member, so these cannot come from an event's audience.
"""

from collections.abc import Iterable

from django.urls import reverse

from accounts.ids import new_id
from accounts.models import NoticeKind
from campaign.core.locking import Change
from campaign.models import Push, Seat
from campaign.notices.services.drafts import Draft, Question, store


def tell(
    change: Change,
    user_ids: Iterable[str | None],
    title: str,
    text: str,
    *,
    page: str = "",
    kind: NoticeKind = NoticeKind.CHANGE,
    question: Question | None = None,
) -> None:
    """Notify these users, but not whoever made the change. `page` is the map unless given."""
    actor = change.caller.user.id if change.caller.user else None
    page = page or reverse("campaign-map", args=[change.campaign.id])
    key = f"membership/{new_id()}"
    readers = sorted({user_id for user_id in user_ids if user_id and user_id != actor})
    drafts = [Draft(reader, kind, key, title, text, page, question=question) for reader in readers]
    store(change.campaign, drafts, change.now)


def tell_of_loss(
    change: Change,
    user_id: str | None,
    title: str,
    text: str,
    *,
    kind: NoticeKind = NoticeKind.CHANGE,
) -> None:
    """Tells somebody that their seat, or their place as a GM, is gone. Save that first."""
    if user_id:
        tell(change, [user_id], title, text, page=redirect_notices(change, user_id), kind=kind)


def redirect_notices(change: Change, user_id: str) -> str:
    """Points the person's earlier notices away from pages now shut to them. Returns where to."""
    earlier = change.campaign.notices.filter(user=user_id)
    page = reverse("campaign-map", args=[change.campaign.id])
    if user_id not in member_ids(change):
        page = reverse("home")
        earlier.update(path=page, replay="", due=None, next_try=None)
        Push.objects.filter(notice__in=earlier).delete()
    elif user_id not in gm_ids(change):
        for_a_gm = earlier.filter(kind=NoticeKind.GM)
        for_a_gm.update(path=page, due=None, next_try=None)
        Push.objects.filter(notice__in=for_a_gm).delete()
    return page


def team_ids(change: Change, team: str) -> set[str | None]:
    """The users who play in the team. With no team there are none."""
    seats = change.campaign.seats.present().filter(team=team).exclude(team="")
    return set(seats.values_list("user_id", flat=True))


def ally_and_opponent_ids(change: Change, seat: Seat) -> set[str | None]:
    """The users who share the seat's sight and score, or have a battle to arrange with it."""
    fights = change.campaign.engagements.open().of_seat(seat)
    fighters = {each.user_id for fight in fights for each in fight.seats}
    return (team_ids(change, seat.team) | fighters) - {seat.user_id}


def gm_ids(change: Change) -> list[str]:
    return list(change.campaign.gms.values_list("id", flat=True))


def member_ids(change: Change) -> set[str]:
    seated = change.campaign.seats.exclude(user=None).values_list("user_id", flat=True)
    return {*gm_ids(change), *seated}

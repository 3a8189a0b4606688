"""Members writing to each other. Who may read a message is settled here, as it is sent."""

from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse

from accounts.models import NoticeKind, User
from accounts.throttle import Limit
from campaign.models import Engagement, Message, Seat
from campaign.selectors import engagements
from campaign.selectors.messages import audience
from campaign.services.door import Caller, Change, changing, changing_for
from campaign.services.notices.drafts import Draft, store
from rulebook.refusal import Illegal, Malformed, NotYours

To = Message.To

# Each can become a mail to every member.
MESSAGES = Limit("messages from you", 60, timedelta(minutes=10))
EXCERPT = 500


def write(
    caller: Caller, campaign_id: str, *, text: str, to: str = To.ALL, player: str | None = None
) -> Message:
    """`to` is all, team or gm; or, from a GM, player. No GM reads a team that they are not in."""
    with changing(campaign_id, caller) as change:
        if (to == To.PLAYER) != (player is not None):
            raise Malformed("player", "Name a player when, and only when, writing to one.")
        message = Message(to=to, seat=None if change.speaks_as_gm else change.seat)
        seats = change.campaign.seats.present()
        if to == To.ALL:
            readers = _people(seats) | _gms(change)
        elif to == To.TEAM:
            message.seat = change.require_seat()
            message.team = message.seat.team
            if not message.team:
                raise Illegal("no_team", "You are not in a team.", field="to")
            readers = _people(seats.filter(team=message.team))
        elif to == To.GM:
            readers = _gms(change)
        else:
            change.require_gm()
            message.seat, message.player = None, seats.filter(id=player, user__isnull=False).first()
            if message.player is None:
                raise Illegal("no_reader", "No person plays that seat here.", field="player")
            readers = _people(seats.filter(id=player)) | _gms(change)
        return _send(
            change, message, text, readers, reverse("campaign-messages", args=[campaign_id])
        )


def write_on_engagement(caller: Caller, engagement_id: str, *, text: str) -> Message:
    """For its two players, and any GM who does not play. One who does may write, but not read."""
    with changing_for(Engagement, engagement_id, caller) as change:
        engagement = engagements.find(change.campaign, engagement_id)
        plays = any(map(change.owns, engagement.seat_ids))
        if not (plays or change.is_gm):
            raise NotYours("not_your_battle", "Only its two players and the GM can write here.")
        message = Message(
            to=To.ENGAGEMENT, engagement=engagement, seat=change.seat if plays else None
        )
        seats = change.campaign.seats.present()
        readers = _people(seats.filter(id__in=engagement.seat_ids))
        onlookers = _gms(change) - _people(seats)
        page = reverse("engagement", args=[engagement_id]) + "#messages"
        _send(change, message, text, readers, page)
        _let_read(message, onlookers)
        return message


def _send(change: Change, message: Message, text: str, readers: set[str], page: str) -> Message:
    writer = change.caller.user
    assert writer is not None
    message.text = text.strip()
    if not message.text:
        raise Malformed("text", "Write something first.")
    MESSAGES.count(writer.id)
    message.campaign, message.turn, message.at = change.campaign, change.campaign.turn, change.now
    message.author = message.seat.name if message.seat else "The GM"
    message.save()
    if message.to != To.ALL:
        _let_read(message, readers | {writer.id})
    key, title = f"message/{message.id}", f"{message.author} wrote to {audience(message)}"
    excerpt = message.text[:EXCERPT] + ("…" if len(message.text) > EXCERPT else "")
    told = sorted(readers - {writer.id})
    drafts = [Draft(reader, NoticeKind.MESSAGE, key, title, excerpt, page) for reader in told]
    store(change.campaign, drafts, change.now)
    return message


def _let_read(message: Message, users: set[str]) -> None:
    message.readers.add(*User.objects.filter(id__in=users))


def _people(seats: QuerySet[Seat]) -> set[str]:
    return {user for user in seats.values_list("user", flat=True) if user}


def _gms(change: Change) -> set[str]:
    return set(change.campaign.gms.values_list("id", flat=True))

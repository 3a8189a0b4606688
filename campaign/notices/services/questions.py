"""Tracks what notices ask of members, so that a notice stops asking once it is answered."""

from collections.abc import Collection
from datetime import datetime

from accounts.models import NoticeKind
from campaign.core.game import Game
from campaign.models import Campaign, Engagement, Event, Notice, Seat
from campaign.notices.selectors.notices import ATTENDANCE
from campaign.state import offers
from rulebook.strategy.pairing.attendance import is_asked

Status = Campaign.Status
# A user's id, and the name of what is asked of them.
Asked = tuple[str, str]


def of_turn(campaign: Campaign) -> str:
    """The name of the question that each player is asked until they are ready."""
    part = "closing" if campaign.status == Status.CLOSING else "turn"
    return f"{part}/{campaign.line}/{campaign.turn}"


def of_attendance(campaign: Campaign) -> str:
    """The name of the question whether a player is coming, which is asked until the draw."""
    return f"{ATTENDANCE}{campaign.line}/{campaign.turn}"


def of_engagement(engagement: Engagement) -> str:
    return f"{engagement.stage}/{engagement.id}"


def of_challenge(challenge_id: str) -> str:
    return f"challenge/{challenge_id}"


def of_offer(offer_id: str) -> str:
    return f"offer/{offer_id}"


def of_application(application_id: str) -> str:
    return f"application/{application_id}"


def of_team_request(asker: Seat) -> str:
    """The name of the question that the team's players, and the GMs, are asked."""
    return f"team/{asker.id}"


def key_of_turn(event: Event) -> str:
    """The key of the notices that began the event's turn."""
    return f"turn/{event.line}/{event.turn}"


def close_turn(campaign: Campaign, ended: Event) -> None:
    """Put a turn's first notices in the past tense, where it ran by the clock and none asked."""
    campaign.notices.filter(key=key_of_turn(ended)).exclude(past_title="").close_questions()


def update_notices(campaign: Campaign, advanced: Collection[str]) -> None:
    """Put answered notices in the past tense, and give the others their present deadline.

    The engagements in `advanced` have just asked afresh, so their earlier notices are answered.
    """
    asking = list(
        campaign.notices.exclude(question="").values("pk", "user", "question", "due", "kind")
    )
    if not asking:
        return
    still_open = _open_questions(campaign, advanced)
    answered: list[int] = []
    moved: list[Notice] = []
    for notice in asking:
        asked = (notice["user"], notice["question"])
        if asked not in still_open:
            answered.append(notice["pk"])
        elif still_open[asked] != notice["due"]:
            if notice["kind"] == NoticeKind.DEADLINE:  # time is short no longer
                answered.append(notice["pk"])
            else:
                moved.append(Notice(pk=notice["pk"], due=still_open[asked]))
    Notice.objects.bulk_update(moved, ["due"])
    Notice.objects.filter(pk__in=answered).close_questions()


def _attendance(campaign: Campaign) -> dict[Asked, datetime | None]:
    if campaign.status == Status.CLOSING or not is_asked(Game(campaign).settings):
        return {}
    undrawn = campaign.turns.filter(line=campaign.line, number=campaign.turn, drawn_at=None)
    silent = campaign.seats.filter(coming=None).exclude(user=None).values_list("user", flat=True)
    return {
        (user, of_attendance(campaign)): None if campaign.status == Status.PAUSED else draw_at
        for draw_at in undrawn.values_list("draw_at", flat=True)
        for user in silent
    }


def _open_questions(campaign: Campaign, advanced: Collection[str]) -> dict[Asked, datetime | None]:
    """Everything that is being asked of anybody, each with its deadline."""
    if campaign.status == Status.ENDED:
        return {}
    seats = campaign.seats.exclude(user=None).values_list("id", "user", "ready")
    users = {seat: user for seat, user, _ in seats}
    asked = {(user, of_turn(campaign)): campaign.deadline for _, user, ready in seats if not ready}
    asked |= _attendance(campaign)
    for_gms = list(map(of_application, campaign.applications.values_list("id", flat=True)))
    askers = campaign.seats.exclude(asked_team="") if campaign.status == Status.LOBBY else ()
    for asker in askers:
        allies = campaign.seats.filter(team=asker.asked_team).values_list("user", flat=True)
        asked |= {(user, of_team_request(asker)): None for user in allies if user}
        for_gms.append(of_team_request(asker))
    for engagement in campaign.engagements.open().exclude(id__in=advanced):
        due = None if campaign.status == Status.PAUSED else engagement.due
        for seat in users.keys() & engagement.waiting_for:
            asked[users[seat], of_engagement(engagement)] = due
        if engagement.stage == Engagement.Stage.DISPUTED:
            for_gms.append(of_engagement(engagement))
    unanswered = campaign.challenges.exclude(due=None).filter(defender__in=users)
    for challenge in unanswered if campaign.settings.get("challenges") else ():
        due = None if campaign.status == Status.PAUSED else challenge.due
        asked[users[challenge.defender_id], of_challenge(challenge.id)] = due
    for offer in campaign.offers.filter(seat__in=users) if campaign.pack_id else ():
        asked[users[offer.seat_id], of_offer(offer.id)] = offers.due(offer, campaign)
    for gm in campaign.gms.values_list("id", flat=True) if for_gms else ():
        asked |= {(gm, question): None for question in for_gms}
    return asked

"""The notices of one engagement to its players: what it asks, what happened, how it ended."""

from collections.abc import Sequence
from dataclasses import replace

from django.urls import reverse

from accounts.models import NoticeKind as Kind
from campaign.core.events import type_of
from campaign.core.events.engagements import (
    EngagementAmended,
    EngagementBegun,
    EngagementClosed,
    GmCorrectedResult,
)
from campaign.core.log import ReadableEvent
from campaign.core.viewer import Viewer
from campaign.core.wording import join, mention, say, together
from campaign.models import Campaign, Engagement, Seat
from campaign.notices.services import questions
from campaign.notices.services.drafts import Draft, Question
from campaign.state import engagements
from campaign.state.documents.engagements import EngagementDocument, ForceDocument
from campaign.state.documents.state import TodoDocument
from campaign.state.todo import engagement_item

_ONCE_ANSWERED = {
    "disengage": "You were attacked at {}",
    "mission": "You had the pick of the mission at {}",
    "report": "A battle was set at {}",
    "command": "You could choose to command the battle at {}",
    "orders": "Your orders were awaited at {}",
    "confirm": "A result was reported at {}",
}


def todo_item(campaign: Campaign, engagement: Engagement, seat: Seat) -> TodoDocument:
    """What the engagement asks of the seat, as its to-do list words it."""
    names = {each.id: mention(each) for each in engagement.seats}
    return engagement_item(_as_seen(campaign, engagement, seat), seat.id, names)


def battle_notice(
    campaign: Campaign,
    engagement: Engagement,
    seat: Seat,
    lines: Sequence[ReadableEvent],
    *,
    asks: bool,
) -> Draft:
    """Draft a seat's notice of an engagement.

    `lines` are what the seat was just told of it. With `asks`, it now waits for the seat.
    """
    seen, types = _as_seen(campaign, engagement, seat), [type_of(line.event) for line in lines]
    place, news = seen["place"], join("\n", (line.text for line in lines))
    moment = lines[0].event.id if lines else f"{campaign.line}/{engagement.stage}/{engagement.due}"
    draft = Draft(
        seat.user_id,
        Kind.ATTACK,
        f"engagement/{engagement.id}/{moment}",
        f"{types[-1].title}: {place}" if types else "",
        news,
        reverse("engagement", args=[engagement.id]),
    )
    if EngagementClosed in types or GmCorrectedResult in types:
        return _result(draft, seen, seat, lines)
    attacked = EngagementBegun in types and seat.id == engagement.target_seat_id
    title = f"You are attacked at {place}" if attacked else draft.title
    if not asks:
        return replace(draft, title=title)
    todo = todo_item(campaign, engagement, seat)
    request = todo["text"]
    if attacked and todo["title"] != title:
        stop = "" if todo["title"].endswith("?") else "."
        request = say("{}{} {}", todo["title"], stop, request)
    past = _ONCE_ANSWERED["disengage" if attacked else todo["action"]].format(place)
    # A question about an attack or a report says what happened by itself.
    says_it_all = todo["action"] in ("disengage", "confirm") and len(lines) == 1
    says_it_all &= EngagementAmended not in types
    return replace(
        draft,
        kind=Kind.CONFIRM if todo["action"] == "confirm" else Kind.ATTACK,
        title=title if attacked else todo["title"],
        text=request if says_it_all else join("\n", filter(None, [news, request])),
        due=engagement.due,
        question=Question(questions.of_engagement(engagement), past, news),
    )


def _result(
    draft: Draft, seen: EngagementDocument, seat: Seat, lines: Sequence[ReadableEvent]
) -> Draft:
    """Reword the draft as the notice of a result."""
    aftermath = seen["aftermath"]
    assert aftermath is not None
    headline, *consequences = aftermath["summary"]
    besides = [line.text for line in lines if not type_of(line.event).in_result_summary]
    corrected = any(GmCorrectedResult.matches(line.event) for line in lines)
    told = [headline, *([] if corrected else _losses(seen, seat)), *consequences, *besides]
    return replace(
        draft,
        kind=Kind.RESULT,
        title=f"The outcome at {seen['place']}",
        text=join("\n", dict.fromkeys(told)),
        replay=reverse("battle", args=[seen["battle"]]) if seen["battle"] else "",
    )


def _losses(seen: EngagementDocument, seat: Seat) -> list[str]:
    aftermath, forces = seen["aftermath"], seen.get("forces")
    if not (aftermath and forces and (losses := aftermath.get("losses"))):
        return (
            [f"Neither {'side' if seen['allies'] else 'army'} lost anybody."]
            if seen["battle"]
            else []
        )
    sides = [
        [leader, *(ally["army"] for ally in seen["allies"] if ally["helps"] == leader)]
        for leader in (seen["mover"], seen["target"])
    ]
    own, enemy = sides if seat.id in seen["sides"][0] else sides[::-1]
    lost = {army: _share_lost(army, force, losses) for army, force in forces.items()}
    if seen["origin"] == "map":
        ours = ", ".join(f"{forces[army]['name']} lost {lost[army]}" for army in own)
    else:  # Its forces have only the names of their roles.
        ours = f"Your side lost {together(lost[army] for army in own)}"
    line = f"{ours}, and the enemy {together(lost[army] for army in enemy)}."
    return [line if aftermath.get("lasting_losses") else f"{line} All of them come back."]


def _share_lost(army: str, force: ForceDocument, losses: dict[str, int]) -> str:
    if not force["units"]:
        return f"{losses.get(army, 0):,} of {force['points']:,} points"
    fallen = sum(losses.get(unit["id"], 0) for unit in force["units"])
    return f"{fallen:,} of {sum(unit['models'] for unit in force['units']):,} models"


def _as_seen(campaign: Campaign, engagement: Engagement, seat: Seat) -> EngagementDocument:
    return engagements.describe(engagement, Viewer(campaign, seat, is_gm=False))

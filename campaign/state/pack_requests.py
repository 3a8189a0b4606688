"""Reads from the log what a pack's rules have asked the GM to do by hand, and is not yet done."""

from campaign.core.events.campaigns import GmRewound
from campaign.core.events.pack_rules import GmAnswered, RuleAsked, RulesUndone
from campaign.core.viewer import Viewer
from campaign.models import Campaign, Event
from campaign.state.documents.state import RequestDocument
from rulebook.packs.parts import Moment

_BEFORE_THE_SNAPSHOT = (Moment.CAMPAIGN_START, Moment.TURN_START)


def open_requests(campaign: Campaign) -> list[RequestDocument]:
    """List them, oldest first. A rewind takes back both the later requests and the answers."""
    if campaign.pack_id is None:
        return []
    asked: list[Event] = []
    answered_in: dict[str, int] = {}
    types = (RuleAsked.type, GmAnswered.type, RulesUndone.type, GmRewound.type)
    for event in campaign.events.filter(type__in=types).only("type", "turn", "data", "campaign"):
        if RuleAsked.matches(event):
            asked.append(event)
        elif GmAnswered.matches(event):
            answered_in[str(event.data.get("request"))] = event.turn
        elif RulesUndone.matches(event):  # a corrected result no longer asks it
            for each in asked if ends_undoing(event) else ():
                is_theirs = event.data.get("player") in (None, each.data.get("player"))
                if is_theirs and occasion_of(each) == occasion_of(event):
                    answered_in.setdefault(str(each.data.get("request")), event.turn)
        else:
            asked = [each for each in asked if came_before(each, event.turn)]
            answered_in = {id_: turn for id_, turn in answered_in.items() if turn < event.turn}
    present = set(campaign.seats.present().values_list("id", flat=True)) if asked else ()
    return [
        request
        for request in map(_describe, asked)
        if request["id"] not in answered_in and request["player"] in present
    ]


def requests_for(viewer: Viewer) -> list[RequestDocument]:
    """List those that a GM may read. One who plays reads others' only in the full view (C12)."""
    if not viewer.is_gm:
        return []
    requests = open_requests(viewer.campaign)
    return [each for each in requests if viewer.sees_all or viewer.owns(each["player"])]


def came_before(event: Event, turn: int) -> bool:
    """Whether what a pack's rule did still stands after a rewind to the start of a turn."""
    at_its_start = event.turn == turn and event.data.get("moment") in _BEFORE_THE_SNAPSHOT
    return event.turn < turn or at_its_start


def occasion_of(event: Event) -> tuple[object, object]:
    """Return the moment and battle behind a pack's event. An offered action has its offer's."""
    data = event.data
    if data.get("offered_for"):
        return data.get("offered_at"), data["offered_for"]
    return data.get("moment"), data.get("engagement")


def ends_undoing(event: Event) -> bool:
    """Whether an event says that its occasion is undone: for its `player`, or else for all."""
    return RulesUndone.matches(event) and not event.data.get("rule")


def _describe(asked: Event) -> RequestDocument:
    # An imported log may lack any key.
    id_, rule, player, text = (
        str(asked.data.get(key, "")) for key in ("request", "rule", "player", "asks")
    )
    return {"id": id_, "turn": asked.turn, "rule": rule, "player": player, "text": text}

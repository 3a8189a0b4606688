"""Reads the campaign's log, as far as one viewer was told it."""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet, Value

from campaign.core.events.engagements import EngagementBegun
from campaign.core.events.pack_rules import CHANGE_TYPES, RulePlacedArmy, RuleRemovedArmy
from campaign.core.viewer import Viewer
from campaign.models import Event
from campaign.state.documents.history import EventDocument
from rulebook.packs.parts import Moment
from rulebook.refusal import Malformed
from rulebook.schema import Document


def events(
    viewer: Viewer,
    *,
    limit: int,
    after: str | None = None,
    newest_first: bool = False,
    turn: int | None = None,
) -> list[EventDocument]:
    """List a page of events, each in the words and with the data that the viewer may have."""
    told = told_events(viewer)
    if turn is not None:
        told = told.filter(turn=turn)
    if after is not None:
        cursor = told.filter(id=after).values_list("sequence", flat=True).first()
        if cursor is None:
            raise Malformed("after", "There is no such event.")
        told = told.filter(Q(sequence__lt=cursor) if newest_first else Q(sequence__gt=cursor))
    return [
        {
            "id": event.id,
            "line": event.line,
            "turn": event.turn,
            "at": event.at,
            "type": event.type,
            "text": event.text if event.in_full else event.public_text,
            "data": _data(event, viewer) if event.in_full else event.public_data,
        }
        for event in told.order_by("-sequence" if newest_first else "sequence")[:limit]
    ]


def began_unplanned(viewer: Viewer, engagement_id: str) -> bool:
    """Tell whether the mover ran into its target, and had not been sent against it (C5, C11)."""
    begun = viewer.campaign.events.filter(type=EngagementBegun.type)
    return begun.filter(public_data__engagement=engagement_id, public_data__unplanned=True).exists()


def rule_lines(viewer: Viewer, engagement_id: str) -> list[str]:
    """List what the pack's rules did for a battle's result, as far as the viewer was told it."""
    if viewer.campaign.pack_id is None:
        return []
    told = told_events(viewer).filter(
        type__in=(*CHANGE_TYPES, RulePlacedArmy.type, RuleRemovedArmy.type),
        data__engagement=engagement_id,
        data__moment=Moment.BATTLE_SETTLED.value,
    )
    kept = set(viewer.campaign.turns.filter(abandoned=False).values_list("line", "number"))
    return [
        event.text if event.in_full else event.public_text
        for event in told
        if (event.line, event.turn) in kept
    ]


def told_events(viewer: Viewer) -> QuerySet[Any]:
    """The events that exist for the viewer, each with whether they read it `in_full`."""
    received = Event.recipients.through.objects.filter(event=OuterRef("pk"), seat=viewer.seat)
    return (
        viewer.campaign.events.defer("mentions")
        .annotate(in_full=Value(True) if viewer.sees_all else Exists(received))
        .filter(Q(in_full=True) | ~Q(public_text=""))
    )


def _data(event: Event, viewer: Viewer) -> Document:
    """Return the data. Only whoever sees all gets all the changes of a correction (C10)."""
    if viewer.sees_all or "changes" not in event.data:
        return dict(event.data)
    return {**event.data, "changes": event.public_data.get("changes", [])}

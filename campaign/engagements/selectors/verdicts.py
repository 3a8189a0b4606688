"""Read why a worker's battle went as it did."""

from typing import TypedDict

from battles.models import Battle
from campaign.state.documents.engagements import EngagementDocument


class WorkersVerdict(TypedDict):
    """What decided a battle that a worker fought, and after how many turns."""

    reason: str
    turns: int
    notes: list[str]


def workers_verdict(engagement: EngagementDocument) -> WorkersVerdict | None:
    """The verdict, if a worker fought the battle and the viewer may see its lists (C10)."""
    aftermath = engagement["aftermath"]
    if "forces" not in engagement or not aftermath or aftermath["settled_by"] != "worker":
        return None
    battles = Battle.objects.filter(id=engagement["battle"] or "")
    report = battles.values_list("report", flat=True).first()
    if report is None:
        return None
    return WorkersVerdict(reason=report["reason"], turns=report["turns"], notes=report["notes"])

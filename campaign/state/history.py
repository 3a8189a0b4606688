"""Describes past turns: their scores, and the map at a turn's start as the viewer knew it."""

from typing import cast

from campaign.core.game import pack_of
from campaign.core.sight import Sight
from campaign.core.viewer import Viewer
from campaign.models import Army, Turn
from campaign.models.seat import side_of
from campaign.state import armies
from campaign.state.documents.history import MapDocument, PastDocument, TurnDocument
from campaign.state.land import land_then
from campaign.state.marks import Marks, sees_secrets_of
from campaign.state.snapshots import Snapshot, map_of, snapshot_of
from rulebook.packs.definitions import Kind
from rulebook.refusal import Missing
from rulebook.strategy.fog import Knowledge
from rulebook.strategy.score_sources import sources


def turns(viewer: Viewer) -> list[TurnDocument]:
    """List the turns that led to the present: none that a rewind abandoned."""
    rows = viewer.campaign.turns.filter(abandoned=False).defer("snapshot").order_by("number")
    return [_describe(turn) for turn in rows]


def turn_start(viewer: Viewer, number: int) -> PastDocument:
    """Describe the start of a turn, with the fog as it then was for the viewer."""
    turn = viewer.campaign.turns.filter(abandoned=False, number=number).first()
    if turn is None:
        raise Missing
    return describe_start(viewer, turn, snapshot_of(turn))


def describe_start(viewer: Viewer, turn: Turn, then: Snapshot) -> PastDocument:
    """Apply the viewer's fog to a turn's snapshot."""
    sides = {seat["id"]: side_of(seat["id"], seat["team"]) for seat in then["seats"]}
    side = sides.get(viewer.seat.id) if viewer.seat else None
    seen = [sighting for sighting in then["sightings"] if sighting["side"] == side]
    sight = Sight(
        then["fog"],
        side,
        lambda: {sighting["army_id"] for sighting in seen if sighting["current"]},
        sees_all=viewer.sees_all,
    )
    rows = [row for row in then["armies"] if row["status"] != Army.Status.OFF_MAP]
    known = {
        row["id"]: sight.knowledge(
            row["id"], sides[row["seat_id"]], engaged=row["engagement_id"] is not None
        )
        for row in rows
    }
    land = land_then(viewer, then, turn.number)
    document: PastDocument = {
        **_describe(turn),  # type: ignore[typeddict-item]
        "armies": [
            armies.describe(Army(**row), known[row["id"]]) for row in rows if known[row["id"]]
        ],
        "teams": {seat["id"]: seat["team"] for seat in then["seats"] if seat["team"]},
        "sources": {seat["id"]: sources(seat["score"], [seat["tally"]]) for seat in then["seats"]},
        "holdings": land.holdings,
        "sightings": [
            armies.last_seen(sighting)
            for sighting in seen
            if known.get(sighting["army_id"], Knowledge.NOTHING) < Knowledge.SPOTTED
        ],
    }
    if land.last_seen is not None:
        document["last_seen"] = land.last_seen
    if then["map"] != viewer.campaign.map_id:
        document["map"] = cast(MapDocument, map_of(then, viewer.game))
    if "pack" in then and viewer.game.pack:
        marks = Marks.past(pack_of(then["pack"]), viewer.game.pack, then.get("marks", []))
        _add_marks(document, marks, then, viewer)
    return document


def _add_marks(document: PastDocument, marks: Marks, then: Snapshot, viewer: Viewer) -> None:
    document["armies"] = [marks.with_army(army, viewer) for army in document["armies"]]
    document["players"] = {
        seat["id"]: marks.on(Kind.PLAYER, seat["id"], secrets=sees_secrets_of(viewer, seat["id"]))
        for seat in then["seats"]
    }
    document["hexes"] = marks.hexes(
        {row["hex"]: row["seat_id"] for row in then["holdings"]}, viewer
    )


def _describe(turn: Turn) -> TurnDocument:
    return {
        "id": turn.label,
        "turn": turn.number,
        "line": turn.line,
        "began_at": turn.began_at,
        "scores": turn.scores,
    }

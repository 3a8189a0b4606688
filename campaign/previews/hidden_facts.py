"""Removes what a viewer cannot see before a trial run, so that its preview leaks nothing (C11)."""

from collections.abc import Collection, Iterable

from django.db.models import F

from accounts.ids import new_id
from campaign.core.viewer import Viewer
from campaign.models import Army, Campaign, Holding, Mark
from campaign.state.engagements import may_see_lists, may_see_way_in, of_campaign
from campaign.state.land import known_land
from rulebook import limits
from rulebook.packs.definitions import Kind
from rulebook.strategy.fog import Knowledge

# So large that no loss or cost is refused for it.
_ANY_FORCE = {"points": limits.POINTS, "units": [], "mounted": False, "scouts": False}


def blank_out(viewer: Viewer) -> None:
    """Erase or overwrite all that the viewer cannot see. The caller must roll it back."""
    campaign = viewer.campaign
    # Or what is read next could be remembered, for all viewers, as the real revision.
    Campaign.objects.filter(id=campaign.id).update(revision=new_id())
    lists_seen: set[str] = set()
    for engagement in campaign.engagements.open().select_related("mover_seat", "target_seat"):
        if may_see_lists(engagement, viewer):
            lists_seen.update(engagement.forces)
        elif engagement.report:
            engagement.report |= {"losses": {}, "wiped_out": []}
            engagement.save(update_fields=["report"])
    surviving = campaign.armies.findable().select_related("seat")
    known = {army.id: viewer.sight.of(army) for army in surviving}

    def less_than(level: Knowledge) -> set[str]:
        return {id_ for id_, how_well in known.items() if how_well < level}

    armies = campaign.armies
    armies.filter(id__in=less_than(Knowledge.EVERYTHING)).update(
        stance="ask", order=None, supports=False, plan={}
    )
    armies.filter(id__in=less_than(Knowledge.SPOTTED) - lists_seen).update(**_ANY_FORCE)
    armies.filter(id__in=less_than(Knowledge.MARKER)).update(
        status=Army.Status.REMOVED, column=None, row=None
    )
    _blank_out_marks(viewer, less_than(Knowledge.SPOTTED), surviving)
    _blank_out_ways_in(viewer)
    _blank_out_ground(viewer)
    campaign.sightings.exclude(side=viewer.side or "").delete()
    campaign.seats.exclude(id=viewer.seat.id if viewer.seat else "").update(credits=limits.POINTS)


def _blank_out_ways_in(viewer: Viewer) -> None:
    """Forget where others' attacks came from. Closed ones too, as a ruling can move a loser."""
    engagements = of_campaign(viewer.campaign)
    hidden = [each.id for each in engagements if not may_see_way_in(each, viewer)]
    engagements.filter(id__in=hidden).update(came_from=F("hex"))


def _blank_out_ground(viewer: Viewer) -> None:
    """Give each hex of hidden ground the owner that the viewer believes it has (P10)."""
    if not viewer.game.hides_ground:
        return
    campaign = viewer.campaign
    known = known_land(viewer).holdings
    taken = dict(campaign.holdings.values_list("hex", "taken_in_turn"))
    public = viewer.game.board.holdings_by_name
    campaign.holdings.all().delete()
    Holding.objects.bulk_create(
        Holding(
            campaign=campaign,
            hex=name,
            seat_id=seat,
            taken_in_turn=taken[name] if name in public else 0,
        )
        for name, seat in known.items()
    )
    campaign.surveys.exclude(side=viewer.side or "").delete()


def _blank_out_marks(viewer: Viewer, unspotted: Collection[str], armies: Iterable[Army]) -> None:
    """Delete the secrets of others, and all that is on the armies that are not spotted (P10)."""
    pack, marks = viewer.game.pack, viewer.campaign.marks
    if pack is None:
        return
    seat = viewer.seat.id if viewer.seat else ""
    own, spotted = [seat], []
    for army in armies:
        keys = [army.id, *(unit["id"] for unit in army.units)]
        own += keys if army.seat_id == seat else []
        spotted += [] if army.id in unspotted else keys
    marks.filter(on__in=[Kind.ARMY, Kind.UNIT]).exclude(key__in=spotted).delete()
    own_hexes = viewer.campaign.holdings.filter(seat_id=seat).values("hex")
    for type_, defined in ((Mark.Type.COUNTER, pack.counters), (Mark.Type.TAG, pack.tags)):
        secret = marks.filter(type=type_, name__in=[i for i, d in defined.items() if d.secret])
        secret.exclude(key__in=own).exclude(key__in=own_hexes).delete()

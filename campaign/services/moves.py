"""C4: a live move, which takes effect at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.models import Army
from campaign.selectors.armies import check_on_the_map, find
from campaign.selectors.reach import neighbourhood
from campaign.services import contact, holdings
from campaign.services.armies import require_owner
from campaign.services.door import Caller, Change, Status, changing_for
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex


@dataclass(frozen=True)
class Moved:
    path: Sequence[Hex]
    engagement_id: str | None


def move_army(caller: Caller, army_id: str, goal: Hex | list[Hex]) -> Moved:
    """`goal` is a destination, or the whole path (M9)."""
    with changing_for(Army, army_id, caller) as change:
        army = find(change.campaign, army_id)
        require_owner(change, army)
        change.require_status(Status.RUNNING)
        check_on_the_map(army)
        others = neighbourhood(change, army)
        route = movement.plan(army.piece, goal, others, change.board, change.rules.movement)
        return Moved(route.path, march(change, army, route))


def march(change: Change, army: Army, route: movement.Route) -> str | None:
    """Carry out a legal route. Returns the id of the engagement that it ends in, if any."""
    army.place, army.moved = route.end, True
    journey = (
        f"{'sailed' if route.by_sea else 'marched'} "
        f"from {change.board.title(route.start)} to {change.board.title(route.end)}."
    )
    # The path would tell a mounted army from one on foot, so the event leaves it out.
    change.log.about(
        army,
        "army.moved",
        f"{army.name} of {army.seat.name} {journey}",
        f"An army of {army.seat.name} {journey}",
        start=str(route.start),
        hex=str(route.end),
    )
    if route.engages:
        return contact.engage(change, army, find(change.campaign, route.engages.id), route).id
    army.save(update_fields=["column", "row", "moved"])
    holdings.take(change, route.end, army.seat)
    return None

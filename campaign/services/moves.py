"""C4, C11: carrying out one army's move."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.models import Army
from campaign.selectors.armies import check_on_the_map, find_known
from campaign.services import contact, holdings, sightings
from campaign.services.armies import require_owner
from campaign.services.door import Change, Status
from campaign.services.field import Field
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.strategy.fog import meet_the_unseen


@dataclass(frozen=True)
class Moved:
    """`path` is the hexes really entered, which an unseen enemy may have cut short (C11)."""

    path: Sequence[Hex]
    engagement_id: str | None = None


def move_now(change: Change, army: Army, goal: Hex | list[Hex]) -> Moved:
    field = Field(change)
    others = field.around(army)
    known = change.sight.known(others)
    route = movement.plan(army.piece, goal, known, change.board, change.rules.movement)
    return march(field, army, route, others)


def own_free_army(change: Change, army_id: str) -> Army:
    army = find_known(change, army_id)
    require_owner(change, army)
    change.require_status(Status.RUNNING)
    check_on_the_map(army)
    movement.check_may_move(army.piece)
    return army


def march(
    field: Field, army: Army, planned: movement.Route, others: Sequence[map_rules.Army]
) -> Moved:
    """Carry out a route that is legal as far as the player knows, among all the `others`."""
    change = field.change
    outcome = meet_the_unseen(planned, army.piece, others, change.board)
    route, army.moved, army.order = outcome.route, True, None
    if route:
        army.place = route.end
        _log(field, army, route)
    if route and route.engages:
        target = field.army(route.engages.id)
        engagement = contact.engage(change, army, target, route)
        field.changed(army, met=target)
        return Moved(route.path, engagement.id)
    army.save(update_fields=["column", "row", "moved", "order"])
    enemy = field.army(outcome.sighted.id) if outcome.sighted else None
    if enemy:
        sightings.note(change, army.seat.side, enemy)
        text = f"{army.name} stopped short: {enemy.name} of {enemy.seat.name} is at {enemy.place}."
        change.log.tell([army.seat.side], "army.spotted", text, army=enemy.id, hex=str(enemy.place))
    field.changed(army, met=enemy)
    if route is None:
        return Moved(())
    holdings.take(change, route.end, army.seat)
    return Moved(route.path)


def _log(field: Field, army: Army, route: movement.Route) -> None:
    change = field.change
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
        watchers=field.watchers(army),
        start=str(route.start),
        hex=str(route.end),
    )

"""C4: a live move, which takes effect at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.models import Army
from campaign.selectors.armies import check_on_the_map, find, find_known
from campaign.selectors.reach import neighbourhood
from campaign.services import contact, holdings, sightings
from campaign.services.armies import require_owner
from campaign.services.door import Caller, Change, Status, changing_for
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.refusal import NotNow
from rulebook.strategy.fog import meet_the_unseen


@dataclass(frozen=True)
class Moved:
    """`path` is the hexes really entered, which an unseen enemy may have cut short (C11)."""

    path: Sequence[Hex]
    engagement_id: str | None = None


def move_army(caller: Caller, army_id: str, goal: Hex | list[Hex]) -> Moved:
    """`goal` is a destination, or the whole path (M9)."""
    with changing_for(Army, army_id, caller) as change:
        army = own_free_army(change, army_id)
        if change.settings.turn_mode != "live":
            raise NotNow("sealed", "Turns are sealed now: save an order instead.", rule="C5")
        others = neighbourhood(change, army)
        known = change.sight.known(others)
        route = movement.plan(army.piece, goal, known, change.board, change.rules.movement)
        return march(change, army, route, others)


def own_free_army(change: Change, army_id: str) -> Army:
    army = find_known(change, army_id)
    require_owner(change, army)
    change.require_status(Status.RUNNING)
    check_on_the_map(army)
    movement.check_may_move(army.piece)
    return army


def march(
    change: Change, army: Army, planned: movement.Route, others: Sequence[map_rules.Army]
) -> Moved:
    """Carry out a route that is legal as far as the player knows, among all the `others`."""
    outcome = meet_the_unseen(planned, army.piece, others, change.board)
    route, army.moved, army.order = outcome.route, True, None
    if route:
        army.place = route.end
        _log(change, army, route)
    if outcome.sighted:
        enemy = find(change.campaign, outcome.sighted.id)
        sightings.note(change, army.seat.side, enemy)
        text = f"{army.name} stopped short: {enemy.name} of {enemy.seat.name} is at {enemy.place}."
        change.log.tell([army.seat.side], "army.spotted", text, army=enemy.id, hex=str(enemy.place))
    if route and route.engages:
        target = find(change.campaign, route.engages.id)
        return Moved(route.path, contact.engage(change, army, target, route).id)
    army.save(update_fields=["column", "row", "moved", "order"])
    if route is None:
        return Moved(())
    holdings.take(change, route.end, army.seat)
    return Moved(route.path)


def _log(change: Change, army: Army, route: movement.Route) -> None:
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

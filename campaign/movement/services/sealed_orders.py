"""Save, rank and withdraw sealed orders, which run when the turn ends (C5)."""

from dataclasses import dataclass

from campaign.core import order_log
from campaign.core.locking import Caller, Change, lock_campaign_of
from campaign.models import Army
from campaign.models.json_types import StoredOrder
from campaign.movement.services.army_index import ArmyIndex
from campaign.movement.services.marching import find_movable_army
from campaign.state.documents.answers import SavedOrderDocument
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal, Missing, NotNow
from rulebook.strategy import order_resolution


@dataclass(frozen=True)
class Pursuit:
    """An order's goal that is an enemy army, by id, wherever it then stands."""

    army: str


Goal = Hex | list[Hex] | Pursuit


def save_order(change: Change, army: Army, goal: Goal, rank: int | None) -> SavedOrderDocument:
    """Give the army an order. One that replaces another keeps that one's rank."""
    index = ArmyIndex(change)
    around = (
        change.viewer.sight.known(index.around(army)),
        change.game.board,
        change.game.rules.movement,
    )
    if isinstance(goal, Pursuit):
        quarry = find_quarry(index, army, goal.army)
        if quarry is None:
            detail = "An army can pursue only an enemy army that its side can see."
            raise Illegal("no_such_quarry", detail, rule="C5", field="pursue")
        route = order_resolution.pursue(army.piece, quarry, *around).route
    else:
        route = movement.plan(army.piece, goal, *around)
    was = army.order
    order: StoredOrder = {
        "to": None if isinstance(goal, Pursuit) or route is None else str(route.end),
        "path": [str(place) for place in route.path] if route else [],
        "steered": isinstance(goal, list),
        "pursue": goal.army if isinstance(goal, Pursuit) else None,
        "rank": rank_of(army),
    }
    if route and route.engages and not isinstance(goal, Pursuit):
        order["attacks"] = route.engages.id
    army.order = order
    _renumber(army, rank or order["rank"])
    order_log.log_revision(change, army, was)
    return {"order": army.order}


def rank_order(caller: Caller, army_id: str, *, rank: int) -> SavedOrderDocument:
    """Put this order at that place among its player's, counted from 1."""
    with lock_campaign_of(Army, army_id, caller) as change:
        army = find_movable_army(change, army_id)
        if army.order is None:
            raise NotNow("no_order", f"{army.name} has no order.", rule="C5")
        was = army.order
        _renumber(army, rank)
        order_log.log_revision(change, army, was)
        return {"order": army.order}


def withdraw_order(caller: Caller, army_id: str) -> None:
    with lock_campaign_of(Army, army_id, caller) as change:
        army = find_movable_army(change, army_id)
        if (was := army.order) is not None:
            army.order = None
            army.save(update_fields=["order"])
            _renumber(army, None)
            order_log.log_revision(change, army, was)


def find_quarry(index: ArmyIndex, hunter: Army, army_id: str) -> map_rules.MapArmy | None:
    """Find the army that `hunter` is to pursue, if it is an enemy that its side can see."""
    try:
        quarry, side = index.army(army_id), hunter.seat.side
    except Missing:
        return None
    in_sight = quarry.place and quarry.seat.side != side and index.sight(side).of(quarry)
    return quarry.piece if in_sight else None


def _renumber(changed: Army, rank: int | None) -> None:
    """Number a player's orders from 1, with `changed` at `rank` or last, and clear ready (C6)."""
    others = changed.seat.armies.on_the_map().exclude(order=None).exclude(id=changed.id)
    queue = sorted(others, key=rank_of)
    if changed.order:
        queue.insert(min(rank - 1, len(queue)) if rank else len(queue), changed)
    for place, army in enumerate(queue, start=1):
        assert army.order is not None
        army.order = {**army.order, "rank": place}
    Army.objects.bulk_update(queue, ["order"])
    changed.seat.ready = False
    changed.seat.save(update_fields=["ready"])


def rank_of(army: Army) -> int:
    """The place of the army's order among its player's, or 0 if it has none."""
    return army.order["rank"] if army.order else 0

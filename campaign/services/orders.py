"""C5: sealed orders, saved in secret and run in rotation at the turn's end."""

from collections import defaultdict
from dataclasses import dataclass

from campaign.models import Army
from campaign.selectors.armies import find
from campaign.selectors.reach import neighbourhood
from campaign.selectors.sight import Sight
from campaign.services.door import Caller, Change, changing_for
from campaign.services.moves import march, own_free_army
from rulebook.documents import Document
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal, Missing, NotNow
from rulebook.strategy import orders


@dataclass(frozen=True)
class Pursuit:
    army: str


def save_order(
    caller: Caller, army_id: str, goal: Hex | list[Hex] | Pursuit, *, rank: int | None = None
) -> Document | None:
    """It replaces the army's order, if it has one, and keeps that one's rank."""
    with changing_for(Army, army_id, caller) as change:
        army = own_free_army(change, army_id)
        if change.settings.turn_mode != "sealed":
            detail = "Only a sealed order can pursue. Turns here are live: move onto the enemy."
            raise Illegal("not_sealed", detail, rule="C5", field="pursue")
        around = (change.sight.known(neighbourhood(change, army)), change.board)
        if isinstance(goal, Pursuit):
            quarry = _quarry(change, army, goal.army, change.sight)
            if quarry is None:
                detail = "An army can pursue only an enemy army that its side can see."
                raise Illegal("no_such_quarry", detail, rule="C5", field="pursue")
            route = orders.pursue(army.piece, quarry, *around, change.rules.movement).route
        else:
            route = movement.plan(army.piece, goal, *around, change.rules.movement)
        was_ranked = army.order["rank"] if army.order else None
        order: Document = {
            "to": None if isinstance(goal, Pursuit) or route is None else str(route.end),
            "path": [str(place) for place in route.path] if route else [],
            "steered": isinstance(goal, list),
            "pursue": goal.army if isinstance(goal, Pursuit) else None,
        }
        army.order = order
        return _rank(army, rank or was_ranked)


def rank_order(caller: Caller, army_id: str, *, rank: int) -> Document | None:
    """Put this order at that place among its player's, counted from 1."""
    with changing_for(Army, army_id, caller) as change:
        army = own_free_army(change, army_id)
        if army.order is None:
            raise NotNow("no_order", f"{army.name} has no order.", rule="C5")
        return _rank(army, rank)


def withdraw_order(caller: Caller, army_id: str) -> None:
    with changing_for(Army, army_id, caller) as change:
        army = own_free_army(change, army_id)
        if army.order is not None:
            army.order = None
            army.save(update_fields=["order"])
            _rank(army, None)


def run_orders(change: Change) -> None:
    campaign = change.campaign
    ranked: defaultdict[str, list[str]] = defaultdict(list)
    for army in sorted(campaign.armies.on_the_map().exclude(order=None), key=_rank_of):
        ranked[army.seat_id].append(army.id)
    if not ranked and change.settings.turn_mode != "sealed":
        return
    # Every player rolls, since naming only those with orders would tell who has any.
    names = dict(campaign.seats.present().values_list("id", "name"))
    first_to_last = orders.initiative(list(names), change.dice("orders"))
    text = f"Initiative: {', '.join(names[seat] for seat in first_to_last)}."
    change.log.announce("turn.initiative", text, players=first_to_last)
    change.runs_orders = True
    for army_id in orders.rotation(first_to_last, ranked):
        _run(change, find(campaign, army_id))
    change.runs_orders = False


def _run(change: Change, army: Army) -> None:
    order, side = army.order, army.seat.side
    if order is None:
        return  # it was attacked first
    if army.moved or army.engagement_id:
        attempt, others = orders.Attempt(None, "It was no longer free to move."), []
    else:
        sight, others = Sight.now(change, side), neighbourhood(change, army)
        around = (sight.known(others), change.board, change.rules.movement)
        if order["pursue"]:
            quarry = _quarry(change, army, order["pursue"], sight)
            attempt = orders.pursue(army.piece, quarry, *around)
        else:
            saved = [Hex.named(place) for place in order["path"]]
            attempt = orders.march_on(army.piece, saved, *around, steered=order["steered"])
    if attempt.shortfall:
        text = f"{army.name} could not carry out its order in full. {attempt.shortfall}"
        change.log.tell([side], "order.fell_short", text, army=army.id)
    if attempt.route:
        march(change, army, attempt.route, others)


def _quarry(change: Change, hunter: Army, army_id: str, sight: Sight) -> map_rules.Army | None:
    try:
        quarry = find(change.campaign, army_id)
    except Missing:
        return None
    in_sight = quarry.place and sight.of(quarry) and quarry.seat.side != hunter.seat.side
    return quarry.piece if in_sight else None


def _rank(changed: Army, rank: int | None) -> Document | None:
    """Number a player's orders from 1, with `changed` at `rank` or last. C6: it clears ready."""
    others = changed.seat.armies.on_the_map().exclude(order=None).exclude(id=changed.id)
    queue = sorted(others, key=_rank_of)
    if changed.order:
        queue.insert(min(rank - 1, len(queue)) if rank else len(queue), changed)
    for place, army in enumerate(queue, start=1):
        army.order = {**(army.order or {}), "rank": place}
    Army.objects.bulk_update(queue, ["order"])
    changed.seat.ready = False
    changed.seat.save(update_fields=["ready"])
    return dict(changed.order) if changed.order else None


def _rank_of(army: Army) -> int:
    return int(army.order["rank"]) if army.order else 0

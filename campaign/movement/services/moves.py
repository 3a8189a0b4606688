"""Send an army somewhere: at once in a live turn (C4), or by an order in a sealed one (C5)."""

from campaign.core import order_log
from campaign.core.events.armies import ArmyStopped
from campaign.core.locking import Caller, Change, lock_campaign_of
from campaign.models import Army
from campaign.movement.services.army_index import ArmyIndex
from campaign.movement.services.marching import (
    describe_interruption,
    find_movable_army,
    march,
)
from campaign.movement.services.sealed_orders import Goal, Pursuit, save_order
from campaign.pack_rules import marches
from campaign.state.armies import describe
from campaign.state.documents.answers import MoveDocument, SavedOrderDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal
from rulebook.strategy.fog import stop_at_hidden_enemy


def send_army(
    caller: Caller, army_id: str, goal: Goal, *, rank: int | None = None
) -> MoveDocument | SavedOrderDocument:
    """Move an army to a hex or along a path or, where turns are sealed, save that as its order."""
    with lock_campaign_of(Army, army_id, caller) as change:
        army = find_movable_army(change, army_id)
        if change.game.settings.turn_mode == "sealed":
            return save_order(change, army, goal, rank)
        if isinstance(goal, Pursuit):
            detail = "Only a sealed order can pursue. Turns here are live: move onto the enemy."
            raise Illegal("not_sealed", detail, rule="C5", field="pursue")
        return _move_now(change, army, goal)


def _move_now(change: Change, army: Army, goal: Hex | list[Hex]) -> MoveDocument:
    """Plan the move on what its player knows, and carry it out among all armies (C11)."""
    index, board = ArmyIndex(change), change.game.board
    others = index.around(army)
    known = change.viewer.sight.known(others)
    route = movement.plan(army.piece, goal, known, board, change.game.rules.movement)
    outcome = stop_at_hidden_enemy(route, army.piece, others, board)
    marched = marches.follow(change, army, outcome, others)
    outcome = marched.move
    order_log.lapse(change, army, "was moved at once, now that turns are live")
    why = describe_interruption(index, army, outcome, route.engages.id if route.engages else None)
    why = why or marched.why
    stopped = None
    if why:
        stopped = change.log.add(
            ArmyStopped(army=army, route=outcome.route, goal=route.end, board=board, why=why)
        )
    moved = march(index, army, marched, unplanned=bool(why))
    engagement = moved.engagement_id
    return {
        "path": [str(place) for place in moved.path],
        "army": describe(army, change.viewer.sight.of(army)),
        "engagement": VisibleState(change.viewer).engagement(engagement) if engagement else None,
        "stopped": stopped,
    }

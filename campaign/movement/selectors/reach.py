"""Preview moves: where an army can go, and what will happen there."""

from campaign.core.game import Game
from campaign.core.sight import Sight
from campaign.core.viewer import Viewer
from campaign.models import Army, Campaign, Holding
from campaign.state import armies
from campaign.state.documents.answers import ReachDocument, RouteDocument
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.move_graph import longest_move
from rulebook.hexmap.steps import movement_points
from rulebook.refusal import NotYours
from rulebook.strategy.engagement import disengaging
from rulebook.strategy.fog import Knowledge


def neighbourhood(game: Game, army: Army) -> list[map_rules.MapArmy]:
    """The armies that can bear on a move: those in its range, and one hex on for a flight."""
    radius = longest_move(game.board, game.rules.movement) + 1
    return game.campaign.armies.near(army.piece.place, radius).pieces()


def reach(viewer: Viewer, army_id: str) -> ReachDocument:
    """Each hex where the army may end its move, with the route there."""
    army = _friendly_army(viewer, army_id)
    if army.place is None or viewer.campaign.status != Campaign.Status.RUNNING:
        return {"hexes": {}}
    preview = _RoutePreview(viewer, army)
    routes = movement.reach(
        army.piece, preview.others, viewer.game.board, viewer.game.rules.movement
    )
    return {"hexes": {str(place): preview.describe(routes[place]) for place in sorted(routes)}}


def route(viewer: Viewer, army_id: str, goal: Hex | list[Hex]) -> RouteDocument:
    """Say what a move would cost and do, or raise the refusal that it would get."""
    army = _friendly_army(viewer, army_id)
    armies.check_on_the_map(army)
    preview = _RoutePreview(viewer, army)
    rules = viewer.game.rules.movement
    return preview.describe(
        movement.plan(army.piece, goal, preview.others, viewer.game.board, rules)
    )


def _friendly_army(viewer: Viewer, army_id: str) -> Army:
    army = armies.find_known(viewer, army_id)
    if not viewer.sees_all and army.seat.side != viewer.side:
        raise NotYours("not_your_army", "Only an army's own side can see where it may go.")
    return army


class _RoutePreview:
    """Describes routes for one army, from what its side knows."""

    def __init__(self, viewer: Viewer, army: Army) -> None:
        self.viewer = viewer
        self.sight = Sight.now(viewer.game, army.seat.side)
        self.army = army.piece
        self.others = self.sight.known(neighbourhood(viewer.game, army))
        self.ours = set(
            map(Hex.named, Holding.objects.of_side(army.seat).values_list("hex", flat=True))
        )
        near = Army.objects.filter(id__in=[other.id for other in self.others])
        self.owners = dict(near.values_list("id", "seat__name"))

    def describe(self, route: movement.Route) -> RouteDocument:
        spent, allowance = movement_points(route.thirds), movement_points(route.allowance)
        return {
            "thirds": route.thirds,
            "path": [str(place) for place in route.path],
            "engages": route.engages.id if route.engages else None,
            "by_sea": route.by_sea,
            "costs": list(route.costs),
            "steps": [movement_points(cost) for cost in route.costs],
            "cost": f"{spent} of {allowance} MP",
            "outcome": self._attack(route, route.engages) if route.engages else self._march(route),
        }

    def _march(self, route: movement.Route) -> str:
        board = self.viewer.game.board
        if board.is_water(route.end):
            return f"Sails to {route.end}, and ends the turn afloat."
        verb = "Lands at" if route.by_sea else "Marches to"
        takes = self.viewer.game.is_taken_by_entering(route.end) and route.end not in self.ours
        return f"{verb} {board.title(route.end)}{' and takes it' if takes else ''}."

    def _attack(self, route: movement.Route, target: map_rules.MapArmy) -> str:
        owner = self.owners[target.id]
        if self.sight.knowledge(target.id, target.side) >= Knowledge.SPOTTED:
            enemy = f"{target.name} ({target.points:,} points) of {owner}"
        else:
            enemy = f"an unspotted army of {owner}"
        attack = f"Attacks {enemy}{' from the sea' if route.by_sea else ''}."
        occupied = {other.place for other in self.others if other.id != self.army.id}
        if away := disengaging.escape_hex(
            target, route.came_from, occupied, self.viewer.game.board
        ):
            rules = self.viewer.game.rules.disengaging
            need = rules.need - disengaging.disengage_bonus(self.army, rules)
            return f"{attack} It has not moved, so it may slip away to {away} on {need}+."
        why = "has already moved" if target.moved else "has nowhere to go"
        return f"{attack} It {why}, so it cannot slip away."

"""Previews: where an army can go, what will happen there, and where a new one can be raised."""

from campaign.models import Army, Campaign, Holding, Seat
from campaign.selectors import armies
from campaign.selectors.documents import MusterDocument, ReachDocument, RouteDocument
from campaign.selectors.game import Game
from campaign.selectors.sight import Sight
from campaign.selectors.viewer import Viewer
from rulebook.hexmap import army as map_rules
from rulebook.hexmap import movement
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.steps import movement_points
from rulebook.refusal import NotYours
from rulebook.strategy import engagement, mustering
from rulebook.strategy.fog import Knowledge


def neighbourhood(game: Game, army: Army) -> list[map_rules.Army]:
    """The armies that can bear on a move: those in its range, and one hex on for a flight."""
    radius = game.rules.movement.longest_move + 1
    return game.campaign.armies.near(army.piece.place, radius).pieces()


def bases(seat: Seat) -> list[Hex]:
    """C2: a player's home and their side's holdings."""
    return [seat.home_hex, *_holdings_of_side(seat)]


def _holdings_of_side(seat: Seat) -> list[Hex]:
    held = Holding.objects.filter(campaign_id=seat.campaign_id)
    held = held.filter(seat__team=seat.team) if seat.team else held.filter(seat=seat)
    return [holding.place for holding in held]


def reach(viewer: Viewer, army_id: str) -> ReachDocument:
    army = _friendly_army(viewer, army_id)
    if army.place is None or viewer.campaign.status != Campaign.Status.RUNNING:
        return {"hexes": {}}
    preview = _Preview(viewer, army)
    routes = movement.reach(army.piece, preview.others, viewer.board, viewer.rules.movement)
    return {"hexes": {str(place): preview.of(routes[place]) for place in sorted(routes)}}


def route(viewer: Viewer, army_id: str, goal: Hex | list[Hex]) -> RouteDocument:
    """What a move would cost and do, or its own refusal."""
    army = _friendly_army(viewer, army_id)
    armies.check_on_the_map(army)
    preview = _Preview(viewer, army)
    rules = viewer.rules.movement
    return preview.of(movement.plan(army.piece, goal, preview.others, viewer.board, rules))


def muster(viewer: Viewer) -> MusterDocument:
    if viewer.seat is None:
        return {"hexes": [], "ground": []}
    ground = mustering.mustering_ground(bases(viewer.seat), viewer.board)
    known = Sight.now(viewer, viewer.side).known(viewer.campaign.armies.pieces())
    free = ground - mustering.crowded(known, viewer.board)
    home, layout = viewer.seat.home_hex, viewer.board.layout
    nearest_home_first = sorted(free, key=lambda place: (layout.distance(place, home), place))
    return {"hexes": list(map(str, nearest_home_first)), "ground": list(map(str, sorted(ground)))}


def _friendly_army(viewer: Viewer, army_id: str) -> Army:
    army = armies.find_known(viewer, army_id)
    if not viewer.sees_all and army.seat.side != viewer.side:
        raise NotYours("not_your_army", "Only an army's own side can see where it may go.")
    return army


class _Preview:
    def __init__(self, viewer: Viewer, army: Army) -> None:
        self.viewer = viewer
        self.sight = Sight.now(viewer, army.seat.side)
        self.army = army.piece
        self.others = self.sight.known(neighbourhood(viewer, army))
        self.ours = set(_holdings_of_side(army.seat))
        near = Army.objects.filter(id__in=[other.id for other in self.others])
        self.owners = dict(near.values_list("id", "seat__name"))

    def of(self, route: movement.Route) -> RouteDocument:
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
        board = self.viewer.board
        if board.is_water(route.end):
            return f"Sails to {route.end}, and ends the turn afloat."
        verb = "Lands at" if route.by_sea else "Marches to"
        takes = route.end in board.holdings and route.end not in self.ours
        return f"{verb} {board.title(route.end)}{' and takes it' if takes else ''}."

    def _attack(self, route: movement.Route, target: map_rules.Army) -> str:
        owner = self.owners[target.id]
        if self.sight.knowledge(target.id, target.side) >= Knowledge.SPOTTED:
            enemy = f"{target.name} ({target.points:,} points) of {owner}"
        else:
            enemy = f"an unspotted army of {owner}"
        attack = f"Attacks {enemy}{' from the sea' if route.by_sea else ''}."
        occupied = {other.place for other in self.others if other.id != self.army.id}
        if away := engagement.flight(target, route.came_from, occupied, self.viewer.board):
            rules = self.viewer.rules.disengaging
            need = rules.need - engagement.disengage_bonus(self.army, rules)
            return f"{attack} It has not moved, so it may slip away to {away} on {need}+."
        why = "has already moved" if target.moved else "has nowhere to go"
        return f"{attack} It {why}, so it cannot slip away."

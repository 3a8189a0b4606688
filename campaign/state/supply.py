"""Where supply comes from and what is cut off, worked out from a viewer's own state (P6)."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import cast

from accounts.ids import new_id
from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Seat
from campaign.models.seat import side_of
from campaign.state.documents.campaign import MarksDocument
from campaign.state.documents.state import StateDocument, SupplyDocument
from campaign.state.marks import Marks
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.packs.supply import supply_on_the_map
from rulebook.packs.world import Key, PackArmy, PackPlayer, UnitKey, World


@dataclass
class SupplyCache:
    """The answers so far, by who gets them, and the facts that they follow from."""

    facts: object = None
    answers: dict[Hashable, SupplyDocument] = field(default_factory=dict)

    def for_revision(
        self, game: Game, seats: list[Seat], holdings: dict[str, str], marks: Marks | None
    ) -> "SupplyCache":
        """Return itself if a change left supply alone, as most do: a large map takes a second."""
        analysis = game.pack.analysis if game.pack else None
        if not (marks and analysis and analysis.has_supply and analysis.supply_is_public):
            return SupplyCache()
        campaign = game.campaign
        players = [(s.id, s.side, s.home, s.faction, s.score, s.victories) for s in seats]
        rules = campaign.pack_id, campaign.map_id, game.settings.fog
        facts = rules, campaign.line, campaign.turn, players, holdings, marks.values
        return self if facts == self.facts else SupplyCache(facts)


def describe(state: StateDocument, viewer: Viewer, cache: SupplyCache) -> SupplyDocument | None:
    """Describe the supply of all whose land and sources the viewer knows, if the pack has any."""
    game, pack = viewer.game, viewer.game.pack
    if pack is None or not pack.analysis.has_supply:
        return None
    players = state["players"]
    is_public, known = pack.analysis.supply_is_public and not game.hides_ground, cache.answers
    if not (is_public or viewer.sees_all):
        players = [each for each in players if _side(each["id"], each["team"]) == viewer.side]
        if not pack.analysis.supply_is_public:
            players = [each for each in players if viewer.owns(each["id"])]
    key = None if is_public else (viewer.sees_all, *(each["id"] for each in players))
    if key not in known:
        world = _world_of(state, game.board)
        sources, cut_off = supply_on_the_map(pack, world, [each["id"] for each in players])
        known[key] = {"sources": _names(sources), "cut_off": _names(cut_off)}
    return known[key]


def _names(places: set[Hex]) -> list[str]:
    return [str(place) for place in sorted(places)]


def _world_of(state: StateDocument, board: Board) -> World:
    ranks = {id_: side["rank"] for side in state["standings"] for id_ in side["players"]}
    world = World(
        board,
        state["campaign"]["turn"],
        state["campaign"]["settings"]["fog"],
        {},
        new_id,
        owners={board.ownable_by_name[name]: id_ for name, id_ in state["holdings"].items()},
    )

    def mark(key: Key, thing: object) -> None:
        marks = cast(MarksDocument, thing)
        for id_, value in marks.get("counters", {}).items():
            world.counters[id_][key] = value
        for id_ in marks.get("tags", ()):
            world.tags[id_][key] = None

    for player in state["players"]:
        id_, home = player["id"], Hex.named(player["home"])
        world.players[id_] = PackPlayer(
            id_,
            _side(id_, player["team"]),
            home,
            ranks[id_],
            player["faction"],
            player["victories"],
        )
        world.counters["score"][id_] = player["score"]
        world.counters["credits"][id_] = player.get("credits", 0)
        mark(id_, player)
    for army in state["armies"]:
        id_, units = army["id"], army.get("units", [])
        if army["hex"]:
            world.armies[id_] = PackArmy(
                id_,
                army["player"],
                Hex.named(army["hex"]),
                army.get("points", 0),
                tuple(unit["id"] for unit in units),
                engaged=army["engagement"] is not None,
            )
        mark(id_, army)
        for unit in units:
            mark(UnitKey(id_, unit["id"]), unit)
    for name, marks in state.get("hexes", {}).items():
        mark(Hex.named(name), marks)
    return world


def _side(player: str, team: str | None) -> str:
    return side_of(player, team or "")

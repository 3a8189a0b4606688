"""A seat's own state, as the computer player takes it, so it knows only what a person would."""

from campaign.core.game import Game
from campaign.state.documents.state import StateDocument
from rulebook.hexmap.army import MapArmy
from rulebook.hexmap.grid import Hex
from rulebook.strategy.computer import SeatKnowledge


def seat_knowledge(state: StateDocument, game: Game) -> SeatKnowledge:
    sides = {player["id"]: player["team"] or player["id"] for player in state["players"]}
    armies = [
        MapArmy(
            id=army["id"],
            side=sides[army["player"]],
            place=Hex.named(army["hex"]),
            points=army.get("points", 0),
            mounted=army.get("mobility") == "mounted",
            moved=army["moved"],
            engaged=army["engagement"] is not None,
        )
        for army in state["armies"]
        if army["hex"]
    ]
    holders = {Hex.named(place): sides[player] for place, player in state["holdings"].items()}
    side = sides[state["you"]["player"] or ""]
    homes = {Hex.named(player["home"]) for player in state["players"] if not player["computer"]}
    turn = state["campaign"]["turn"]
    return SeatKnowledge(side, armies, holders, game.board, game.rules, game.settings, turn, homes)

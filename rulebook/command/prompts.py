"""Writes the prompt for a step: what each unit may do, and the computer's advice."""

from rulebook.command.prompt_document import Prompt, PromptUnit
from rulebook.schema import Document
from rulebook.table import deployment
from rulebook.table.game import AnyGame
from rulebook.table.geometry.points import rounded, towards
from rulebook.table.geometry.shapes import Circle
from rulebook.table.movement import transports
from rulebook.table.special_rules import hidden_markers, infiltrators, sentries
from rulebook.table.state.choices import Choices
from rulebook.table.state.orders import Order, Orders, Phase, Step
from rulebook.table.state.table_units import AnyUnit, UnitStatus


def choices_in(game: AnyGame, step: Step) -> dict[AnyUnit, Choices]:
    """Say what each unit that has a choice may do. It changes nothing."""
    if step.phase is Phase.DEPLOY:
        return {unit: _deploying(game, step, unit) for unit in (*step.units, *step.hidden)}
    if step.units:
        return {unit: {"going": "patrol", "reach": sentries.PACE} for unit in step.units}
    units = (each for unit in game.on_table[step.side] for each in (unit, *unit.passengers))
    found = {unit: game.system.choices(game, unit, step.phase) for unit in units}
    return {unit: _with_exits(game, unit, choices) for unit, choices in found.items() if choices}


def write_prompt(
    game: AnyGame, step: Step, number: int, choices: dict[AnyUnit, Choices], computer: Orders
) -> Prompt:
    """Add the advice. In deployment that puts the units on the table, so the game is used up."""
    units: list[PromptUnit] = []
    for unit, each in choices.items():
        place = unit.carrier or unit
        at = rounded(place.at) if place.status is UnitStatus.TABLE else None
        order = computer(unit)
        if step.phase is Phase.DEPLOY:
            advice = _advice_to_deploy(game, step, unit, order)
        else:
            advice = _advice(game, place, each, order)
        units.append(
            {
                "id": unit.id,
                "name": unit.name,
                "at": at,
                "models": len(unit.models),
                "seats": unit.seats,
                "advice": advice,
                **each,
            }
        )
    return {
        "step": number,
        "side": step.side.value,
        "turn": game.turn,
        "phase": step.phase.value,
        "units": units,
        "others": [unit.id for unit in game.units[step.side] if unit not in choices],
        "table": [game.layout.table.width, game.layout.table.height],
    }


def _deploying(game: AnyGame, step: Step, unit: AnyUnit) -> Choices:
    choices: Choices = {"areas": [zone.shape.document() for zone in game.layout.zones[step.side]]}
    if unit in step.hidden:
        return {**choices, "going": "marker", "traps": ["booby-trap", "minefield"]}
    choices["going"] = "deploy"
    if step.infiltrating:
        clear = infiltrators.clearance(unit)
        choices["barred"] = [
            Circle(model.at, clear + enemy.base).document()
            for enemy in game.enemies(unit)
            for model in enemy.models
        ]
    rides = [each for each in step.units if transports.has_room(each, (), unit)]
    if rides and transports.can_ride(unit) and not hidden_markers.is_hidden(game, step.side):
        choices["targets"] = [{"id": t.id, "name": t.name, "action": "board"} for t in rides]
    return choices


def _with_exits(game: AnyGame, unit: AnyUnit, choices: Choices) -> Choices:
    if choices.get("going") in ("move", "run"):
        exits = [
            edge.value
            for edge in game.objective.exits(unit.side)
            if unit.gap_to(edge.nearest(game.ground.bounds, unit.at)) + unit.base
            <= choices["reach"]
        ]
        if exits:
            choices["exits"] = exits
    return choices


def _advice_to_deploy(game: AnyGame, step: Step, unit: AnyUnit, order: Order) -> Document:
    is_placed = unit in step.units and deployment.place(game, step, unit, order)
    if unit.carrier is not None:
        return {"target": unit.carrier.id}
    wish = unit.at if is_placed or order.to is None else order.to
    if step.infiltrating and order.to and is_placed:
        zones = [zone.shape for zone in game.layout.zones[step.side]]
        return {"to": rounded(wish if any(zone.contains(wish) for zone in zones) else order.to)}
    return {"to": rounded(game.layout.nearest_zone_point(step.side, wish))}


def _advice(game: AnyGame, place: AnyUnit, choices: Choices, order: Order) -> Document:
    offered = {target["id"] for target in choices.get("targets", ())}
    if target := next((each for each in order.targets if each.id in offered), None):
        return {"target": target.id}
    if order.exit in choices.get("exits", ()):
        return {"leave": str(order.exit)}
    if order.to is None or "reach" not in choices:
        return {"hold": True}
    reach = min(choices["reach"], order.pace or choices["reach"])
    return {"to": rounded(game.ground.bounds.nearest(towards(place.at, order.to, reach)))}

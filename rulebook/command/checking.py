"""Refuses an order that its prompt does not allow, and says why (B1)."""

from collections import defaultdict
from collections.abc import Mapping

from rulebook.command.answers import OrderEntry, StepOrders
from rulebook.command.prompt_document import Prompt, PromptUnit
from rulebook.refusal import Illegal
from rulebook.schema import path, quoted
from rulebook.table.geometry.points import Point, distance
from rulebook.table.geometry.shapes import Rect, shape_from
from rulebook.table.movement.transports import seats_suffice
from rulebook.table.special_rules import infiltrators
from rulebook.table.wording import inches

_ROUNDING = 0.05
_VERBS = {"deploy": "board", "move": "reach", "shoot": "shoot", "charge": "charge"}
_LATER = {"deploy": (), "move": ("shoot", "charge"), "shoot": ("charge",), "charge": ()}


def check_answer(answer: StepOrders, prompt: Prompt) -> None:
    """Check an answer against its prompt. Orders for later in the turn need only name own units."""
    units = {unit["id"]: unit for unit in prompt["units"]}
    for key, orders in (
        ("orders", answer.orders),
        ("shoot", answer.shoot),
        ("charge", answer.charge),
    ):
        if orders is not None and key != "orders" and key not in _LATER[prompt["phase"]]:
            raise _illegal("not_later", f"No {key} step follows this one in the turn.", key)
        for id_ in orders or ():
            if id_ not in units and id_ not in prompt["others"]:
                raise _illegal("not_your_unit", f"{quoted(id_)} is not one of your units.", key)
    for id_, order in answer.orders.items():
        field = path("orders", id_)
        if id_ in units:
            _check_order(order, units[id_], prompt, field)
        elif not order.hold:
            raise _illegal("cannot_act", f"Unit {id_} can do nothing in this step.", field)
    if prompt["phase"] == "deploy":
        _check_seats(answer.orders, units)


def _check_order(order: OrderEntry, unit: PromptUnit, prompt: Prompt, field: str) -> None:
    name = unit["name"]
    targets = {target["id"]: target for target in unit.get("targets", ())}
    if order.hold and prompt["phase"] == "deploy":
        raise _illegal("must_deploy", f"{name} needs a place: nobody holds in deployment.", field)
    if order.to is not None:
        _check_place((order.to[0], order.to[1]), unit, prompt, field)
    if order.leave is not None and order.leave not in unit.get("exits", ()):
        raise _illegal("no_way_out", f"{name} cannot leave by the {order.leave} edge.", field)
    if order.target is not None and order.target not in targets:
        others = ", ".join(f"{each['name']} ({id_})" for id_, each in targets.items())
        detail = f"{name} cannot {_VERBS[prompt['phase']]} {quoted(order.target)}."
        raise _illegal("bad_target", f"{detail} Its targets are: {others or 'none'}.", field)
    weapons = targets[order.target].get("weapons", []) if order.target else []
    if order.weapon is not None and all(weapon["id"] != order.weapon for weapon in weapons):
        detail = f"{name} has no choice of {quoted(order.weapon)} for this order."
        raise _illegal("bad_weapon", detail, field)
    if order.trap is not None and order.trap not in unit.get("traps", ()):
        raise _illegal("no_marker", f"{name} has no marker to make a trap of.", field, "R1")


def _check_place(to: Point, unit: PromptUnit, prompt: Prompt, field: str) -> None:
    name = unit["name"]
    if "going" not in unit:
        raise _illegal("cannot_move", f"{name} cannot move in this step.", field)
    if unit["at"] is not None:
        length = distance((unit["at"][0], unit["at"][1]), to)
        if length > unit["reach"] + _ROUNDING:
            detail = f"{name} can go {inches(unit['reach'])}, and that is {inches(length)} away."
            raise _illegal("too_far", detail, field)
    if Rect(0, 0, *prompt["table"]).gap(to) > _ROUNDING:
        raise _illegal("off_the_table", f"{name} must stay on the table.", field)
    if "areas" not in unit or any(shape_from(a).gap(to) <= _ROUNDING for a in unit["areas"]):
        return
    if "barred" not in unit:
        raise _illegal("outside_zone", f"{name} must be set up in your zone.", field)
    if any(shape_from(each, margin=-_ROUNDING).contains(to) for each in unit["barred"]):
        detail = f"Outside your zone, {name} must be {infiltrators.DISTANCE} inches from the enemy."
        raise _illegal("too_near", detail, field, "R10")


def _check_seats(orders: Mapping[str, OrderEntry], units: Mapping[str, PromptUnit]) -> None:
    riders: dict[str, list[int]] = defaultdict(list)
    for id_, order in orders.items():
        if order.target is not None:
            transport = units[order.target]
            riders[order.target].append(units[id_]["models"])
            if not seats_suffice(transport["seats"], riders[order.target]):
                detail = f"{transport['name']} has no room left for {units[id_]['name']}."
                raise _illegal("no_room", detail, path("orders", id_), "Q13")


def _illegal(code: str, detail: str, field: str, rule: str = "B1") -> Illegal:
    return Illegal(code, detail, rule=rule, field=field)

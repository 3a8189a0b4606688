"""The set-up dice of a tabletop game. No roll depends on another, so they come in any order."""

from collections.abc import Sequence

from rulebook.battle.document import Battle
from rulebook.briefing.words import has_live_markers
from rulebook.dice import Dice, Roll
from rulebook.documents import Document, quoted
from rulebook.refusal import Illegal
from rulebook.table.hazards import LIVE_MARKER
from rulebook.table.log import counted
from rulebook.table.missions import Special
from rulebook.table.obstacles import SHELL, trap_sections, wire_sections
from rulebook.table.turns import ATTACKER_FIRST

UNLISTED_UNITS = 20  # Rolled for, by number, when the defender keeps its list elsewhere.

# Each kind's name, its rule, and whose roll it is.
_KINDS = {
    "obstacles": ("Obstacles", "R5", "defender"),
    "markers": ("Dummies and traps", "R1", "defender"),
    "bombardment": ("Bombardment", "R6", "attacker"),
    "first-turn": ("First turn", None, "attacker"),
}


def roll_kinds(battle: Battle) -> list[Document]:
    mission = battle.mission
    applies = {
        "obstacles": Special.OBSTACLES in mission.rules,
        "markers": has_live_markers(mission),
        "bombardment": Special.BOMBARDMENT in mission.rules,
        "first-turn": mission.first == "roll",
    }
    return [
        {"kind": kind, "name": name, "rule": rule, "by": side, "secret": kind == "markers"}
        for kind, (name, rule, side) in _KINDS.items()
        if applies[kind]
    ]


def roll_setup(battle: Battle, kind: str, dice: Dice) -> Document:
    heading = next((entry for entry in roll_kinds(battle) if entry["kind"] == kind), None)
    if heading is None:
        detail = f"{battle.mission.name} has no set-up roll called {quoted(kind)}."
        raise Illegal("no_such_roll", detail, field="kind")
    already = len(dice.log)
    lines = _ROLLERS[kind](battle, dice)
    rolls = [
        {"for": roll.purpose, "label": roll.label, "die": roll.sides, "roll": roll.value}
        for roll in dice.log[already:]
    ]
    return heading | {"text": " ".join(lines), "lines": lines, "rolls": rolls}


def _obstacles(battle: Battle, dice: Dice) -> list[str]:
    wire = wire_sections(dice.roll("razorwire", sides=3).value)
    traps = trap_sections(dice.roll("tank-traps", sides=3).value)
    return [f"The defender places {wire} sections of razorwire and {traps} of tank traps."]


def _first_turn(battle: Battle, dice: Dice) -> list[str]:
    attacker = dice.roll("first-turn", need=ATTACKER_FIRST).passed
    return [f"The {'attacker' if attacker else 'defender'} goes first."]


def _markers(battle: Battle, dice: Dice) -> list[str]:
    count = len(_defenders(battle)) or UNLISTED_UNITS
    rolls = _numbered(dice, "marker", count, LIVE_MARKER)
    return [
        "These count only for the markers of units in reserve.",
        f"Booby traps or minefields, as the defender chooses: {_numbers(rolls, passed=True)}.",
        f"Dummies: {_numbers(rolls, passed=False)}.",
    ]


def _bombardment(battle: Battle, dice: Dice) -> list[str]:
    lines = []
    if Special.OBSTACLES in battle.mission.rules:
        lines.append("Count sections from the west, and ignore a number that was not laid.")
        for name, most in (("razorwire", wire_sections(3)), ("tank traps", trap_sections(3))):
            rolls = _numbered(dice, f"shell-{name.replace(' ', '-')}", most, SHELL)
            lines.append(f"Sections of {name} destroyed: {_numbers(rolls, passed=True)}.")
    targets = [name for name, is_vehicle in _defenders(battle) if not is_vehicle]
    if not battle.defender.units:
        lines.append("Count units from the west, leaving out vehicles and reserves.")
        targets = [f"Unit {number}" for number in range(1, UNLISTED_UNITS + 1)]
    hits = [
        f"{name} suffers {counted(dice.roll(f'shell-wounds-{number}').value, 'wound')}, "
        "if it is on the table."
        for number, name in enumerate(targets, 1)
        if dice.roll(f"shell-unit-{number}", need=SHELL).passed
    ]
    return lines + (hits or ["No unit is hit."])


def _defenders(battle: Battle) -> list[tuple[str, bool]]:
    """Each unit that the defender has on a table, by name, and whether it is a vehicle."""
    units = []
    for unit in battle.defender.units:
        if unit.profile is not None:
            parts = len(battle.catalogue.rules.muster(unit))
        else:
            parts = unit.models if unit.kind.is_vehicle else 1
        units += [(unit.name, unit.kind.is_vehicle)] * parts
    names = [name for name, _ in units]
    return [
        (f"{name} ({names[: at + 1].count(name)})" if names.count(name) > 1 else name, is_vehicle)
        for at, (name, is_vehicle) in enumerate(units)
    ]


def _numbered(dice: Dice, purpose: str, count: int, need: int) -> list[Roll]:
    return [dice.roll(f"{purpose}-{number}", need=need) for number in range(1, count + 1)]


def _numbers(rolls: Sequence[Roll], *, passed: bool) -> str:
    return ", ".join(str(at) for at, roll in enumerate(rolls, 1) if roll.passed == passed) or "none"


_ROLLERS = {
    "obstacles": _obstacles,
    "markers": _markers,
    "bombardment": _bombardment,
    "first-turn": _first_turn,
}

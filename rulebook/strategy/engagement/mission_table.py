"""Decide which mission two armies fight, and who attacks (M14, M15)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.dice import Dice, Roll
from rulebook.hexmap.ruleset import Ruleset
from rulebook.hexmap.terrain import Terrain
from rulebook.refusal import Illegal
from rulebook.schema import quoted

CITY_FIGHT = "city-fight"
_CITY_FIGHT_NEED = 5
ROLES = ("attacker", "defender")


@dataclass(frozen=True)
class Cell:
    """One of the table's six cells: `ground` is open or urban; `spotted` both, one or neither."""

    ground: str
    spotted: str
    missions: Sequence[str]

    @property
    def is_picked(self) -> bool:
        return self.spotted == "one"

    @property
    def offers_city_fight(self) -> bool:
        return self.ground == "urban" and self.spotted == "both"

    def roll(self, dice: Dice) -> tuple[str, Roll]:
        """Roll for a mission. That is also the default of a pick that nobody made (C6)."""
        roll = dice.roll("mission", sides=len(self.missions))
        return self.missions[roll.value - 1], roll


def roll_to_agree(dice: Dice) -> Roll:
    """Roll for two commanders who cannot be asked to agree on a City Fight (house ruling)."""
    return dice.roll("city-fight", need=_CITY_FIGHT_NEED)


def ground_of(terrain: Terrain) -> str:
    """Return which mission table a terrain uses: open or urban."""
    return terrain.entry.mission_table


def look_up(terrain: Terrain, mover_spotted: bool, target_spotted: bool, rules: Ruleset) -> Cell:
    """Return the table's cell for this terrain, by who has spotted whom."""
    ground = ground_of(terrain)
    spotted = ("neither", "one", "both")[mover_spotted + target_spotted]
    return Cell(ground, spotted, rules.missions[ground][spotted])


def roles_on_offer(*, amphibious: bool) -> Sequence[str]:
    """Return the roles that a picker may take, with the default first (C6).

    In a landing only the target can pick, and it defends.
    """
    return ("defender",) if amphibious else ROLES


def check_pick(cell: Cell, mission: str, role: str, *, amphibious: bool) -> None:
    """Refuse a mission or a role that is not on offer."""
    if mission not in cell.missions:
        detail = f"{quoted(mission)} is not on offer here. Pick from: {', '.join(cell.missions)}."
        raise Illegal("mission_not_offered", detail, rule="M14", field="mission")
    if role not in roles_on_offer(amphibious=amphibious):
        detail = "An army that lands from the sea is always the attacker, so you defend."
        raise Illegal("role_not_offered", detail, rule="M15", field="role")

"""Turns hits into casualties, for a target that has wounds (Q1)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rulebook.squad import needs
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import BLAST_RADIUS, Weapon
from rulebook.squad.damage.cover import Shelter, shelter_of
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.table.game import remove_casualties
from rulebook.table.geometry.points import Point, distance
from rulebook.table.geometry.shapes import Shape, Teardrop
from rulebook.table.state.log import Throw
from rulebook.table.terrain.ground import Feature
from rulebook.table.wording import counted


@dataclass(slots=True)
class AttackInProgress:
    """One weapon's attack on one target, as far as it has got. A hazard has no `attacker`."""

    weapon: Weapon
    origin: Point
    opening: str
    attacker: Profile | None = None
    unit: Squad | None = None
    rolls: list[Throw] = field(default_factory=list)
    lines: Sequence[tuple[Point, Point]] = ()
    shapes: Sequence[Shape | Teardrop] = ()

    def catching(self, target: Squad) -> "AttackInProgress":
        """Return the part of a blast or a template that falls on one unit."""
        opening = f"{self.opening} catches {target.name}"
        return AttackInProgress(
            self.weapon, self.origin, opening, self.attacker, self.unit, shapes=self.shapes
        )

    def record(self, game: SquadGame, target: str, outcome: str, **parts: Any) -> None:
        """Write the attack and its outcome in the log."""
        if not game.log.on:
            return
        text = f"{self.opening}: {outcome}."
        parts |= {
            "unit": self.unit,
            "rolls": self.rolls,
            "lines": self.lines,
            "shapes": self.shapes,
        }
        if self.attacker is None:
            game.log.add("harm", text, weapon=self.weapon.id, target=target, **parts)
        else:
            game.log.attack(self.attacker.id, self.weapon.id, target, text, **parts)


def wound_unit(
    game: SquadGame,
    attack: AttackInProgress,
    target: Squad,
    hits: int,
    *,
    rends: int = 0,
    exposed: Sequence[Trooper] = (),
) -> None:
    """Resolve hits on the unit as a whole.

    Its owner picks casualties, from among `exposed` first.
    """
    roll = _roll_to_wound(game, attack, target, hits - rends)
    take_wounds(game, attack, target, roll.passed, rends=rends, exposed=exposed, hits=hits)


def wound_models(
    game: SquadGame,
    attack: AttackInProgress,
    target: Squad,
    struck: Sequence[Trooper],
    need: int | None = None,
) -> None:
    """Resolve one hit on each of these models, which suffer the wounds themselves."""
    if needs.touch_detonates(attack.weapon, target.profile):
        _record(game, attack, target, struck, "it is set off")
        _remove(game, target, struck)
        return
    roll = _roll_to_wound(game, attack, target, len(struck), need)
    wounded = [m for m, die in zip(struck, roll.dice, strict=False) if die >= (roll.need or 7)]
    shelter = _shelter(game, attack, target) if wounded else {}
    saves = _Saves(game, attack, shelter)
    for model in wounded:
        saves.take(model)
    saves.finish(target, len(struck), len(wounded))


def take_wounds(
    game: SquadGame,
    attack: AttackInProgress,
    target: Squad,
    wounds: int,
    *,
    rends: int = 0,
    exposed: Sequence[Trooper] = (),
    hits: int | None = None,
) -> None:
    """Share wounds out among a unit's models, roll their saves, and remove the slain."""
    if not (wounds or rends or game.log.on):
        return
    shelter = _shelter(game, attack, target) if wounds else {}
    saves = _Saves(game, attack, shelter)
    queue = casualty_order(target, shelter, exposed) if wounds + rends else []
    for number in range(rends + wounds):
        if queue[0].wounds <= 0 and len(queue) > 1:
            queue.pop(0)
        saves.take(queue[0], rending=number < rends)
    saves.finish(target, hits, wounds + rends, rends)


class _Saves:
    """The saves against one attack.

    Saves are thrown one at a time, since each model has its own, and logged by their need.
    """

    def __init__(
        self, game: SquadGame, attack: AttackInProgress, shelter: dict[Trooper, Shelter]
    ) -> None:
        self.game, self.attack, self.shelter = game, attack, shelter
        self.dice: dict[int, list[int]] = {}
        self.hurt: dict[Trooper, None] = {}
        self.saved = 0
        self.behind_traps = False

    def take(self, model: Trooper, *, rending: bool = False) -> None:
        weapon, (piece, cover) = self.attack.weapon, self.shelter.get(model, (None, None))
        need = None if rending else needs.save_need(weapon, model.profile, cover)
        if need is not None:
            if piece and need == cover and piece.feature is Feature.TANK_TRAP:
                self.behind_traps = True
            die = self.game.throw("save", 1).total
            self.dice.setdefault(need, []).append(die)
            if die >= need:
                self.saved += 1
                return
        outright = not rending and needs.kills_outright(weapon, model.profile)
        model.wounds = 0 if outright else max(0, model.wounds - 1)
        self.hurt[model] = None

    def finish(self, target: Squad, hits: int | None, wounds: int, rends: int = 0) -> None:
        slain = [model for model in self.hurt if model.wounds == 0]
        if self.game.log.on:
            if self.behind_traps:
                text = f"{target.name} takes cover behind tank traps."
                self.game.log.rule("R5", text, unit=target)
            self.attack.rolls += [Throw("save", need, dice) for need, dice in self.dice.items()]
            steps = [] if hits is None else [counted(hits, "hit")]
            steps += [counted(wounds, "wound")] * (hits != 0) + [f"{rends} rending"] * (rends > 0)
            steps += [f"{self.saved or 'none'} saved"] * bool(self.dice)
            steps += [f"{len(slain)} slain"] * bool(slain)
            hurt = [model for model in self.hurt if model.wounds]
            _record(self.game, self.attack, target, slain, ", ".join(steps), hurt)
        _remove(self.game, target, slain)


def _record(
    game: SquadGame,
    attack: AttackInProgress,
    target: Squad,
    slain: Sequence[Trooper],
    outcome: str,
    hurt: Sequence[Trooper] = (),
) -> None:
    attack.record(
        game, target.profile.id, outcome, target_unit=target.id, remove=slain, wounds=hurt
    )


def _remove(game: SquadGame, target: Squad, slain: Sequence[Trooper]) -> None:
    if slain:
        remove_casualties(game, target, slain)
        target.rearm()


def _roll_to_wound(
    game: SquadGame, attack: AttackInProgress, target: Squad, hits: int, need: int | None = None
) -> Throw:
    need = need or needs.wound_need(attack.weapon, target.profile)
    roll = game.throw("wound", 0 if need is None else hits, need)
    attack.rolls.append(roll)
    return roll


def _shelter(game: SquadGame, attack: AttackInProgress, target: Squad) -> dict[Trooper, Shelter]:
    weapon = attack.weapon
    return {} if weapon.no_cover else shelter_of(game, target, blast=weapon.area in BLAST_RADIUS)


def casualty_order(
    target: Squad, shelter: dict[Trooper, Shelter], exposed: Sequence[Trooper]
) -> list[Trooper]:
    """Order models for removal.

    First go the wounded, then those in the open, plain before special, then the outermost.
    """
    if len(target.models) == 1:
        return list(target.models)
    return sorted(
        target.models,
        key=lambda model: (
            model.wounds == model.full_wounds,
            model not in exposed,
            model in shelter,
            model.gear != "",
            -distance(model.at, target.at),
        ),
    )

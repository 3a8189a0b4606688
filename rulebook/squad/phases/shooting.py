"""The shooting phase (Q5, Q6 and Q16), with night fighting (R4) and the sentries' alarm (R7)."""

from collections.abc import Sequence

from rulebook.squad import needs
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import BLAST_RADIUS, Area, Weapon
from rulebook.squad.damage import areas
from rulebook.squad.damage.armour import hit_structure, land_hits
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.phases import morale, spore_mines
from rulebook.squad.phases.moving import run_fleet
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics.aiming import Shot, aim
from rulebook.table.geometry.points import along, distance
from rulebook.table.geometry.shapes import Circle
from rulebook.table.sides import BattleSide
from rulebook.table.special_rules import night, sentries
from rulebook.table.state.orders import Order, Phase, Step
from rulebook.table.state.table_units import UnitStatus
from rulebook.table.terrain.ground import Piece
from rulebook.table.wording import counted, inches


def shooting_phase(game: SquadGame, side: BattleSide) -> None:
    before = {
        unit: len(unit.models) for each in BattleSide for unit in game.units[each] if unit.models
    }
    orders = game.ask(Step(side, Phase.SHOOT))
    for unit in list(game.on_table[side]):
        if unit.status is UnitStatus.TABLE and unit.is_free:
            _act(game, unit, orders(unit))
    morale.check_after_shooting(game, before)


def _act(game: SquadGame, unit: Squad, order: Order) -> None:
    if order.to is not None and unit.profile.fleet:
        run_fleet(game, unit, order.to, order.exit)
    elif order.targets and unit.may_shoot:
        sight = night.roll_sight(game, unit)
        for target in order.targets:
            if shots := aim(game, unit, target, sight, order):
                fire(game, unit, target, shots, sight)
                return


def fire(
    game: SquadGame, unit: Squad, target: Squad | Piece, shots: Sequence[Shot], sight: float
) -> None:
    """Fire a unit's shots at one target.

    Templates and blasts come first, while the target still stands as it was measured.
    """
    volleys: dict[tuple[Profile, Weapon], list[Shot]] = {}
    if len(shots) > 1:
        shots = sorted(shots, key=lambda shot: shot.weapon.area is None)
    for shot in shots:
        volleys.setdefault((shot.model.profile, shot.weapon), []).append(shot)
    for (_, weapon), volley in volleys.items():
        if isinstance(target, Piece):
            _fire_at_structure(game, unit, target, volley)
        elif weapon.area is None:
            _fire_volley(game, unit, target, volley)
        else:
            for shot in volley:
                for _ in range(shot.number):
                    _fire_area(game, unit, target, shot, sight)
    unit.may_charge = unit.kind.is_vehicle or all(weapon.assault for _, weapon in volleys)
    if game.watch.quiet:
        silent = all(weapon.sniper for _, weapon in volleys)
        sentries.hear_shot(game, unit, target if isinstance(target, Squad) else None, silent=silent)


def _roll_to_hit(
    game: SquadGame, unit: Squad, volley: Sequence[Shot], number: int, target_name: str
) -> tuple[AttackInProgress, int]:
    model, weapon = volley[0].model, volley[0].weapon
    attack = AttackInProgress(weapon, model.at, "", model.profile, unit)
    if game.log.on:
        fired = counted(number, f"{weapon.name} shot")
        attack.opening = f"{unit.name} fires {fired} at {target_name}"
        attack.lines = [(shot.model.at, shot.at) for shot in volley]
    need = needs.shot_need(model.profile, weapon)
    if need is None:
        return attack, number
    attack.rolls.append(game.throw("hit", number, need))
    return attack, attack.rolls[0].passed


def _fire_volley(game: SquadGame, unit: Squad, target: Squad, volley: Sequence[Shot]) -> None:
    volley = [shot for shot in volley if shot.model in unit.models]
    if volley and target.models:
        attack, hits = _roll_to_hit(game, unit, volley, sum(s.number for s in volley), target.name)
        if hits or game.log.on:
            land_hits(game, attack, target, hits)
            spore_mines.detonate_slain(game, [target])


def _fire_at_structure(game: SquadGame, unit: Squad, piece: Piece, volley: Sequence[Shot]) -> None:
    if piece in game.ground.pieces:
        attack, hits = _roll_to_hit(game, unit, volley, sum(s.number for s in volley), piece.name)
        hit_structure(game, attack, piece, hits)


def _fire_area(game: SquadGame, unit: Squad, target: Squad, shot: Shot, sight: float) -> None:
    model, weapon = shot.model, shot.weapon
    if model not in unit.models or not target.models:
        return
    attack = AttackInProgress(
        weapon, model.at, f"The {weapon.name} of {unit.name}", model.profile, unit
    )
    hit: list[Squad] = []
    if weapon.area is Area.TEMPLATE:
        if placing := areas.best_template(game, model.at, unit.base, unit.side, weapon, target):
            attack.shapes = [placing[0]]
            hit = areas.strike_all(game, attack, placing[1])
    elif blast := _place_blast(game, unit, target, shot, sight):
        hit = areas.resolve_blast(game, attack, blast)
    spore_mines.detonate_slain(game, hit)


def _place_blast(
    game: SquadGame, unit: Squad, target: Squad, shot: Shot, sight: float
) -> Circle | None:
    model, weapon = shot.model, shot.weapon
    radius = BLAST_RADIUS[weapon.area or Area.SMALL_BLAST]
    reach = weapon.range if weapon.guess else min(weapon.range, sight)
    victims = []
    for at in target.places:
        in_reach = distance(model.at, at) - unit.base - target.base <= reach
        if in_reach and (weapon.guess or game.ground.sees(model.at, at)):
            victims.append(at)
            if len(victims) == areas.CENTRES_TRIED:
                break
    if not victims:
        return None
    centre = areas.best_blast_centre(game, unit, victims, radius, weapon)
    if not weapon.guess:
        attack, hits = _roll_to_hit(game, unit, [Shot(model, weapon, 1, centre)], 1, target.name)
        attack.record(game, target.profile.id, "a hit" if hits else "a miss", target_unit=target.id)
        return Circle(centre, radius) if hits else None
    direction, rolls = areas.roll_scatter(game)
    text, landing = f"{unit.name} fires a {weapon.name} at {target.name}", centre
    if direction is None:
        text += ", and it lands on target."
    else:
        rolls.append(game.throw("distance", 1))
        blind = distance(model.at, centre) - unit.base - target.base > sight
        if blind:
            game.log.rule(
                "R4", f"{unit.name} fires beyond its sight: the scatter doubles.", unit=unit
            )
        length = rolls[-1].total * (2 if blind else 1)
        text, landing = (
            f"{text}, and it scatters {inches(length)}.",
            along(centre, direction, length),
        )
    game.log.rule("Q16", text, unit=unit, rolls=rolls, lines=[(model.at, centre)])
    return Circle(landing, radius)

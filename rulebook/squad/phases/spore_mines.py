"""Spore mines: how they spawn, drift and detonate (Q10 to Q12)."""

from collections.abc import Iterable

from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import BLAST_RADIUS
from rulebook.squad.damage import areas
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.squads import Squad, SquadGame, make_squad, make_trooper
from rulebook.squad.tactics.estimates import hit_worth
from rulebook.table.game import add_unit, place_on_table, remove_casualties
from rulebook.table.geometry.points import Point, along, distance, first_touch, heading, turned
from rulebook.table.geometry.shapes import Circle
from rulebook.table.movement.contact import touching
from rulebook.table.movement.free_space import ROUNDING_MARGIN, FreeSpace
from rulebook.table.sides import BattleSide
from rulebook.table.state.log import Throw
from rulebook.table.wording import inches

MOST_IN_PLAY = 8
_STEP = 0.25


def has_room_for_mine(game: SquadGame, side: BattleSide) -> bool:
    """Say whether a side has fewer mines in play than the most that it may (Q10)."""
    return sum(unit.profile.mine for unit in game.on_table[side]) < MOST_IN_PLAY


def spawn(game: SquadGame, marker: Squad, profile: Profile) -> None:
    """Put a new mine beside its marker (Q10).

    It goes on the side toward the enemy, and is of the type that would hurt that enemy most.
    """
    target = _nearest_enemy(game, marker)
    if target is None or not has_room_for_mine(game, marker.side):
        return
    ranked = sorted(profile.weapons, key=lambda w: -hit_worth(w, target.profile, None))
    weapon = ranked[0] if game.choice_rng.fraction() < 0.5 else game.choice_rng.pick(ranked)
    mine = make_squad(profile.name, [make_trooper(profile, (weapon,), weapon.name)], profile.points)
    mine.side = marker.side
    space, way = FreeSpace(game, mine, marker.at, 2), heading(marker.at, target.at)
    for turn in (0, 4, -4, 8, -8, 12):
        spot = along(marker.at, turned(way, turn), marker.base + mine.base + 2 * ROUNDING_MARGIN)
        if space.fits(spot):
            add_unit(game, mine, marker.side)
            mine.name = f"{weapon.name.capitalize()} {mine.id}"
            place_on_table(game, mine, [spot], way)
            text = f"{marker.name} spawns {mine.name}."
            game.log.rule("Q10", text, unit=mine, place=mine.models)
            return


def drift(game: SquadGame, mine: Squad, toward: Point | None) -> None:
    """Move a mine by the scatter die, or `toward` its owner's choice if that shows a hit.

    It floats over friends, but stops at an enemy, an edge or impassable ground (Q11).
    """
    direction, rolls = areas.roll_scatter(game)
    steered = direction is None
    if direction is None:
        direction = heading(mine.at, toward) if toward else mine.facing
    roll = game.throw("drift", 1)
    start, space = mine.at, FreeSpace(game, mine, mine.at, roll.total, stand_off=0.0)
    length = _free_run(space, start, direction, roll.total - ROUNDING_MARGIN)
    mine.models[0].at = along(start, direction, length)
    mine.update_position()
    verb = "is steered" if steered else "drifts"
    text = f"{mine.name} {verb} {inches(length)}." if length else f"{mine.name} cannot drift."
    game.log.rule("Q11", text, unit=mine, rolls=[*rolls, roll], place=mine.models)
    if touching(game, mine):
        set_off(game, mine)


def _free_run(space: FreeSpace, start: Point, direction: Point, length: float) -> float:
    end = along(start, direction, length)
    for enemy in space.enemies:
        for model in enemy.models:
            touch = first_touch(start, end, model.at, enemy.base + space.base + 2 * ROUNDING_MARGIN)
            if touch is not None:
                length = min(length, touch)
    while length > 0:
        end = along(start, direction, length)
        if space.fits(end) and space.passes(start, end):
            return length
        length -= _STEP
    return 0.0


def set_off_touching(game: SquadGame, unit: Squad) -> None:
    """Set off any mine that the unit has moved up against (Q12)."""
    for enemy in touching(game, unit):
        if enemy.profile.mine and enemy.models:
            set_off(game, enemy)


def set_off(game: SquadGame, mine: Squad) -> None:
    game.log.rule("Q12", f"{mine.name} touches an enemy.", unit=mine, remove=mine.models)
    remove_casualties(game, mine, list(mine.models))
    detonate_slain(game, [mine])


def detonate_slain(game: SquadGame, units: Iterable[Squad]) -> None:
    """Detonate any of these units that is a dead mine, and each mine that it wounds (Q12)."""
    waiting = list(units)
    while waiting:
        unit = waiting.pop()
        if unit.profile.mine and not unit.models and not unit.spent:
            unit.spent = True
            waiting += _detonate(game, unit)


def _detonate(game: SquadGame, mine: Squad) -> list[Squad]:
    weapon = mine.starting_models[0].issued[0]
    attack = AttackInProgress(weapon, mine.at, f"The {weapon.name}", mine.profile, mine)
    text = f"{mine.name} detonates."
    if weapon.area in BLAST_RADIUS:
        game.log.rule("Q12", text, unit=mine)
        return areas.resolve_blast(game, attack, Circle(mine.at, BLAST_RADIUS[weapon.area]))
    direction, rolls = _spray_direction(game, mine)
    template = areas.template_from(mine.at, mine.base, direction)
    game.log.rule("Q12", text, unit=mine, rolls=rolls, shapes=[template])
    attack.shapes = [template]
    near = areas.units_near(game, mine.at, template.length + mine.base, weapon)
    return areas.strike_all(game, attack, areas.under_template(template, near))


def _spray_direction(game: SquadGame, mine: Squad) -> tuple[Point, list[Throw]]:
    direction, rolls = areas.roll_scatter(game)
    if direction is None:
        best = areas.best_template(
            game, mine.at, mine.base, mine.side, mine.starting_models[0].issued[0]
        )
        direction = best[0].direction if best else mine.facing
    return direction, rolls


def _nearest_enemy(game: SquadGame, unit: Squad) -> Squad | None:
    return min(game.enemies(unit), key=lambda enemy: distance(enemy.at, unit.at), default=None)

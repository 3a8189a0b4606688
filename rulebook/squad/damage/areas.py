"""Templates and blasts, by their real shapes (Q6)."""

from collections.abc import Sequence

from rulebook.squad import needs
from rulebook.squad.catalogue.weapons import TEMPLATE_LENGTH, Weapon
from rulebook.squad.damage.armour import land_on_models
from rulebook.squad.damage.wounding import AttackInProgress
from rulebook.squad.squads import Squad, SquadGame, Trooper
from rulebook.table.geometry.points import (
    COMPASS,
    Point,
    along,
    count_within,
    distance,
    heading,
    turned,
)
from rulebook.table.geometry.shapes import Circle, Teardrop
from rulebook.table.sides import BattleSide
from rulebook.table.state.log import Throw
from rulebook.table.state.table_units import units_within
from rulebook.table.wording import counted

TEMPLATE_WIDTH = 2.5
CENTRES_TRIED = 8  # Of the models on which a blast could be centred.
SCATTER_HIT = 5  # One time in three (Q11).

ModelsHit = dict[Squad, list[Trooper]]


def roll_scatter(game: SquadGame) -> tuple[Point | None, list[Throw]]:
    """Roll the scatter die. The direction is None when it shows a hit."""
    die = game.throw("scatter", 1, SCATTER_HIT)
    if die.passed:
        return None, [die]
    arrow = game.throw("direction", 1, sides=len(COMPASS))
    return COMPASS[arrow.total - 1], [die, arrow]


def units_near(game: SquadGame, at: Point, reach: float, weapon: Weapon) -> list[Squad]:
    """Find the units near a point that this weapon does not spare."""
    near = units_within(game.all_on_table(), at, reach)
    return [unit for unit in near if not needs.is_spared(weapon, unit.profile)]


def template_from(at: Point, base: float, direction: Point) -> Teardrop:
    """Lay a template with its thin end touching the firer's base."""
    return Teardrop(along(at, direction, base + 0.01), direction, TEMPLATE_LENGTH, TEMPLATE_WIDTH)


def under_template(template: Teardrop, units: Sequence[Squad]) -> ModelsHit:
    found = {u: [m for m in u.models if template.touches(m.at, u.base)] for u in units}
    return {unit: models for unit, models in found.items() if models}


def best_template(
    game: SquadGame,
    at: Point,
    base: float,
    side: BattleSide,
    weapon: Weapon,
    target: Squad | None = None,
) -> tuple[Teardrop, ModelsHit] | None:
    """Find the placing that covers most enemies, some of `target` among them, and no friend."""
    reach = base + TEMPLATE_LENGTH
    bases = [
        (model.at, unit)
        for unit in units_near(game, at, reach, weapon)
        for model in unit.models
        if distance(at, model.at) <= reach + unit.base + 0.01
    ]
    friends = [(point, unit) for point, unit in bases if unit.side is side]
    enemies = [(point, unit) for point, unit in bases if unit.side is not side]
    aims = [heading(at, point) for point, _ in enemies]
    between = [
        heading((0, 0), (a[0] + b[0], a[1] + b[1])) for a in aims[:6] for b in aims[:6] if a < b
    ]
    wide = [turned(aim, turn) for aim in aims[:1] for turn in (-1, 1)]
    best, most = None, list[Squad]()
    for direction in aims + between + wide:
        template = template_from(at, base, direction)
        covered = [unit for point, unit in enemies if template.touches(point, unit.base)]
        is_better = len(covered) > len(most) and (target is None or target in covered)
        if is_better and not any(template.touches(point, unit.base) for point, unit in friends):
            best, most = template, covered
    return None if best is None else (best, under_template(best, list(dict.fromkeys(most))))


def best_blast_centre(
    game: SquadGame, firer: Squad, candidates: Sequence[Point], radius: float, weapon: Weapon
) -> Point:
    """Choose the target model with most enemies round it. A friend there counts heavily against."""
    if len(candidates) == 1:
        return candidates[0]
    near = units_near(game, candidates[0], radius + 8, weapon)

    def catch(centre: Point) -> int:
        total = 0
        for unit in units_within(near, centre, radius + 0.01):
            caught = count_within(centre, unit.places, radius + unit.base)
            total += -3 * caught if unit.side is firer.side else caught
        return total

    return max(candidates[:CENTRES_TRIED], key=catch)


def resolve_blast(game: SquadGame, attack: AttackInProgress, blast: Circle) -> list[Squad]:
    """Hit each base wholly under a blast, and on 4+ each partly under it. Return the units hit."""
    whole: list[tuple[Squad, Trooper]] = []
    partly: list[tuple[Squad, Trooper]] = []
    for unit in units_near(game, blast.centre, blast.radius, attack.weapon):
        for model in unit.models:
            apart = distance(model.at, blast.centre)
            if apart < blast.radius + unit.base:
                (whole if apart + unit.base <= blast.radius else partly).append((unit, model))
    roll = game.throw("partly covered", len(partly), needs.PARTLY_COVERED)
    if game.log.on:
        touched = f", and catches {roll.passed or 'none'} of the {len(partly)} that it only touches"
        text = f"The blast covers {counted(len(whole), 'model')}{touched if partly else ''}."
        game.log.rule("Q6", text, rolls=[roll], shapes=[blast])
    caught = [
        pair for pair, die in zip(partly, roll.dice, strict=True) if die >= needs.PARTLY_COVERED
    ]
    struck: ModelsHit = {}
    for unit, model in whole + caught:
        struck.setdefault(unit, []).append(model)
    attack.shapes = [blast]
    return strike_all(game, attack, struck)


def strike_all(game: SquadGame, attack: AttackInProgress, struck: ModelsHit) -> list[Squad]:
    """Hit each of these models once, and return their units."""
    for unit, models in struck.items():
        land_on_models(game, attack.catching(unit), unit, models)
    return list(struck)

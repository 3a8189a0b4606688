"""What an attack can be expected to do, in points."""

from bisect import bisect_left
from functools import lru_cache

from rulebook.squad import needs
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Area, Weapon
from rulebook.squad.guns import Guns
from rulebook.squad.squads import Squad
from rulebook.table.terrain.ground import Feature, Piece

# The share of a vehicle's worth that each kind of hit takes, on average.
_GLANCE, _PENETRATION = 0.35, 0.7
_SPARE_WOUND = 0.8  # Of the hits that it takes to finish a vehicle, so many take a spare wound.
# The most models that each shape usually catches in a squad.
_CATCH = {None: 1.0, Area.TEMPLATE: 4.0, Area.SMALL_BLAST: 3.2, Area.LARGE_BLAST: 6.0}
_GUESS_ACCURACY = 0.45


def armour_worth(strength: int, armour: int) -> float:
    """Return the share of a vehicle's worth that one hit takes."""
    need = armour - strength
    glance = 1 / 6 if 1 <= need <= 6 else 0.0
    return glance * _GLANCE + needs.chance(need + 1, unrolled=0) * _PENETRATION


def _vehicle_worth(strength: int, vehicle: Profile, face: int) -> float:
    """Return the share of a vehicle that one hit takes, allowing for any spare wounds."""
    return armour_worth(strength, vehicle.armour[face]) / (1 + _SPARE_WOUND * (vehicle.wounds - 1))


def demolition_chance(strength: int, piece: Piece) -> float:
    """Return the chance that one hit destroys a bunker (Q14) or a tank trap (R5)."""
    need = (piece.traits.armour or 0) - strength
    penetrates = needs.chance(need + 1, unrolled=0)
    if piece.feature is Feature.TANK_TRAP:
        return penetrates
    return penetrates / 2 + (1 / 36 if 1 <= need <= 6 else 0)


@lru_cache(maxsize=8192)
def hit_worth(weapon: Weapon, target: Profile, cover: int | None, face: int = 0) -> float:
    """Return the share of one model that one hit removes."""
    if needs.is_spared(weapon, target):
        return 0.0
    if target.armour:
        return _vehicle_worth(weapon.strength, target, face)
    if needs.touch_detonates(weapon, target):
        return 1.0
    wounds = needs.chance(needs.wound_need(weapon, target), unrolled=0)
    unsaved = 1 - needs.chance(needs.save_need(weapon, target, cover), unrolled=0)
    return wounds * unsaved / (1 if needs.kills_outright(weapon, target) else target.wounds)


@lru_cache(maxsize=32768)
def shot_worth(
    firer: Profile, weapon: Weapon, target: Profile, models: int, cover: int | None, face: int
) -> float:
    """Return how many models one shot removes from a unit of so many."""
    hits = needs.chance(needs.shot_need(firer, weapon), unrolled=1)
    caught = min(_CATCH[weapon.area], 1 + (models - 1) * 0.4)
    accuracy = _GUESS_ACCURACY if weapon.guess else 1
    return hits * caught * accuracy * hit_worth(weapon, target, cover, face)


def fire_worth(
    unit: Squad, enemy: Squad, gap: float, still: bool, cover: int | None = None, face: int = 0
) -> float:
    """Return the points that a volley removes, where `gap` is from a typical firer."""
    if gap > unit.longest_range:
        return 0.0
    guns, models = unit.guns, len(enemy.models)
    band, crowd = bisect_left(guns.bands, gap), models if guns.has_area else 1
    removed = _volley(guns, band, still, enemy.profile, crowd, cover, face)
    return (removed if removed < models else models) * enemy.price


@lru_cache(maxsize=16384)
def _volley(
    guns: Guns, band: int, still: bool, target: Profile, models: int, cover: int | None, face: int
) -> float:
    removed = 0.0
    for firer, weapons, number in guns.firing_groups:
        best = 0.0
        for weapon in weapons:
            if shots := needs.shots(weapon, guns.bands[band], still=still):
                best = max(best, shots * shot_worth(firer, weapon, target, models, cover, face))
        removed += best * number
    return removed


@lru_cache(maxsize=8192)
def model_blows(striker: Profile, target: Profile, charged: bool) -> float:
    """Return how many models one model's blows remove."""
    hits = needs.chance(needs.blow_need(striker, target), unrolled=1)
    if target.armour:
        blows, strength = needs.blows_at_armour(striker, charged=charged)
        return blows * hits * _vehicle_worth(strength, target, 1)
    rends = 1 / 6 if striker.rending and hits < 1 else 0.0
    plain = (hits - rends) * hit_worth(needs.blow(striker.strength), target, None)
    return (striker.attacks + charged) * (plain + rends / target.wounds) if striker.attacks else 0.0


def melee_gain(unit: Squad, enemy: Squad) -> float:
    """Return the points by which the unit would win a charge and the round after it."""
    dealt, taken = _melee(unit.profile, len(unit.models), enemy.profile, len(enemy.models))
    return dealt * enemy.price - taken * unit.price


@lru_cache(maxsize=8192)
def _melee(charger: Profile, chargers: int, target: Profile, targets: int) -> tuple[float, float]:
    """Return the models removed and lost. The second round is less sure, so it counts half."""
    ours, theirs = float(min(chargers, 12)), float(min(targets, 12))
    lead, reply = charger.initiative - target.initiative, model_blows(target, charger, False)
    removed = lost = 0.0
    for charged, weight in ((True, 1.0), (False, 0.5)):
        blows = model_blows(charger, target, charged)
        dealt, taken = min(theirs, ours * blows), min(ours, theirs * reply)
        if lead > 0:
            taken = min(ours, (theirs - dealt) * reply)
        elif lead < 0:
            dealt = min(theirs, (ours - taken) * blows)
        removed, lost = removed + dealt * weight, lost + taken * weight
        ours, theirs = ours - taken, theirs - dealt
    return removed, lost

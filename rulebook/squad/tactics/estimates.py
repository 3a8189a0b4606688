"""What an attack can be expected to do, in points."""

from bisect import bisect_left
from functools import lru_cache

from rulebook.squad import needs
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Area, Weapon
from rulebook.squad.damage.armour import face_toward
from rulebook.squad.damage.cover import usual_cover
from rulebook.squad.guns import Fighters, Guns
from rulebook.squad.squads import Squad, SquadGame
from rulebook.table.terrain.ground import Feature, Piece

# The share of a vehicle's worth that each kind of hit takes, on average.
_GLANCE, _PENETRATION = 0.35, 0.7
_SPARE_WOUND = 0.8  # Of the hits that it takes to finish a vehicle, so many take a spare wound.
# The most models that each shape usually catches in a squad.
_CATCH = {None: 1.0, Area.TEMPLATE: 4.0, Area.SMALL_BLAST: 3.2, Area.LARGE_BLAST: 6.0}
_GUESS_ACCURACY = 0.45
_CHARGE_GAP = 6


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
    guns, models = unit.guns, len(enemy.models)
    crowd = models if guns.has_area else 1
    by_band = _models_removed(guns, still, enemy.profile, crowd, cover, face)
    removed = by_band[bisect_left(guns.bands, gap)]
    return (removed if removed < models else models) * enemy.price


def volley_worths(
    firers: Fighters, target: Fighters, still: bool, cover: int | None, face: int = 0
) -> list[float]:
    """Return `fire_worth` for every gap: `bisect_left(firers.guns.bands, gap)` finds its place."""
    guns, models, price = firers.guns, target.models, target.price
    crowd = models if guns.has_area else 1
    by_band = _models_removed(guns, still, target.profile, crowd, cover, face)
    return [(removed if removed < models else models) * price for removed in by_band]


class Matchup:
    """What a unit and an enemy could do to each other, given the enemy's `cover` and `face`.

    `standing`, `moving` and the enemy's `reply` are `volley_worths`. `charge` is the points that
    the unit gains by a charge, and `menace` those that the enemy does. `silencing` is what the
    unit gains if a melee stops both from shooting (Q9).
    """

    __slots__ = ("charge", "menace", "moving", "reply", "silencing", "standing")

    def __init__(self, unit: Fighters, enemy: Fighters, cover: int | None, face: int) -> None:
        self.standing = ours = volley_worths(unit, enemy, True, cover, face)
        self.moving = ours if unit.guns.mobile else volley_worths(unit, enemy, False, cover, face)
        self.reply = reply_worths(enemy, unit, None)
        self.charge, self.menace = _melee_gain(unit, enemy), max(0.0, _melee_gain(enemy, unit))
        if face:
            ours = volley_worths(unit, enemy, True, cover)
        theirs = self.reply[bisect_left(enemy.guns.bands, _CHARGE_GAP)]
        self.silencing = 0.5 * (theirs - ours[bisect_left(unit.guns.bands, _CHARGE_GAP)])


@lru_cache(maxsize=4096)
def reply_worths(enemy: Fighters, unit: Fighters, cover: int | None) -> list[float]:
    """Return the `volley_worths` of an enemy that stands and fires at a unit in this cover."""
    return volley_worths(enemy, unit, True, cover)


_matchup = lru_cache(maxsize=4096)(Matchup)


def matchup(game: SquadGame, unit: Squad, enemy: Squad) -> Matchup:
    """Return the matchup of two units as they now stand."""
    cover, face = protection(game, unit, enemy)
    return _matchup(unit.fighters, enemy.fighters, cover, face)


def protection(game: SquadGame, unit: Squad, enemy: Squad) -> tuple[int | None, int]:
    """Return an enemy's usual cover save, and the face of its armour that is toward the unit."""
    if enemy.kind.is_vehicle:
        return None, face_toward(enemy, unit.at)
    return usual_cover(game, enemy, enemy.at), 0


@lru_cache(maxsize=8192)
def _models_removed(
    guns: Guns, still: bool, target: Profile, models: int, cover: int | None, face: int
) -> list[float]:
    """Return how many models a volley removes in each band, and then beyond them."""
    removed = [0.0] * (len(guns.bands) + 1)
    for firer, weapons, number in guns.firing_groups:
        worths = [(w, shot_worth(firer, w, target, models, cover, face)) for w in weapons]
        for band, shots in enumerate(_shots_by_band(guns, still)):
            best = 0.0
            for weapon, each in worths:
                if shots[weapon] * each > best:
                    best = shots[weapon] * each
            removed[band] += best * number
    return removed


@lru_cache(maxsize=1024)
def _shots_by_band(guns: Guns, still: bool) -> list[dict[Weapon, int]]:
    weapons = [weapon for group in guns.firing_groups for weapon in group.weapons]
    return [{w: needs.shots(w, gap, still=still) for w in weapons} for gap in guns.bands]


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


def _melee_gain(unit: Fighters, enemy: Fighters) -> float:
    """Return the points by which the unit would win a charge and the round after it."""
    dealt, taken = _melee(unit.profile, unit.models, enemy.profile, enemy.models)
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

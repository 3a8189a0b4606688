"""Measures a model's attack and endurance in points, against the built-in mixed army."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache

from rulebook.armies.catalogue import default_catalogue
from rulebook.schema import parse
from rulebook.squad import needs, stand_ins
from rulebook.squad.catalogue.armoury import Armoury, SquadCatalogueDocument
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import Fire, Weapon
from rulebook.squad.squads import Squad, squads_of
from rulebook.squad.tactics.estimates import hit_worth, model_blows, shot_worth

_ARMY = 1500
_BLOWS = 0.35  # A model strikes in this share of the turns in which it could shoot.
_STOOD_STILL = 0.75  # A gun that may not move and fire is fired in this share of them.
_USUAL_COVER = 5
# The points of attack that a point removed each turn is worth, and likewise of endurance.
_ATTACK, _ENDURANCE = 4.6, 8.0


@cache
def generic() -> Armoury:
    """Return the built-in armoury, which no GM's edit changes."""
    return parse(SquadCatalogueDocument, default_catalogue("squad")).to_armoury("")


@cache
def _army() -> list[Squad]:
    units = stand_ins.mixed_force(_ARMY, False, None, generic())
    return [squad for unit in units for squad in squads_of(unit, generic().profiles)]


@cache
def _hits() -> dict[Weapon, float]:
    """Count the hits that the mixed army scores in a turn, for each of its points."""
    hits: dict[Weapon, float] = defaultdict(float)
    for squad in _army():
        for model in squad.models:
            profile = model.profile
            for weapon in model.issued[: None if squad.kind.is_vehicle else 1]:
                each = needs.chance(needs.shot_need(profile, weapon), unrolled=1)
                shots = weapon.shots * (1.3 if weapon.fire is Fire.RAPID else 1)
                hits[weapon] += shots * each * _reach(weapon) * (1.5 if weapon.area else 1)
            blows = needs.blow(profile.strength)
            hits[blows] += profile.attacks * _BLOWS / 2 * squad.speed / 12
    return {weapon: number / _ARMY for weapon, number in hits.items()}


def _reach(weapon: Weapon) -> float:
    """Estimate the share of turns in which a gun has a target."""
    return min(1.0, 0.25 + weapon.range / 48) * (_STOOD_STILL if weapon.fire is Fire.HEAVY else 1)


@lru_cache(maxsize=4096)
def endurance(toughness: int, save: int | None, wounds: int, armour: tuple[int, ...]) -> float:
    """Return the points that one model's endurance is worth."""
    model = replace(_plain(), toughness=toughness, save=save, wounds=wounds, armour=armour)
    worth = hit_worth.__wrapped__
    lost = math.fsum(
        number * (2 * worth(weapon, model, None, 0) + worth(weapon, model, _USUAL_COVER, 1)) / 3
        for weapon, number in _hits().items()
    )
    return 1 / (_ENDURANCE * lost)


@lru_cache(maxsize=4096)
def shot(gun_id: str, reach: int, fire: Fire) -> float:
    """Return the points that one hit a turn from a generic gun is worth."""
    weapon = replace(generic().weapons[gun_id], range=reach, fire=fire)
    firer = replace(_plain(), bs=3)
    harms = [
        2 * shot_worth.__wrapped__(firer, weapon, squad.profile, 1, None, 0) * squad.price
        for squad in _army()
    ]
    return _ATTACK * _reach(weapon) * _chosen(harms)


@lru_cache(maxsize=256)
def blow(ws: int, strength: int) -> float:
    """Return the points that one blow a round is worth."""
    striker = replace(_plain(), ws=ws, strength=strength, attacks=1, grenades=0)
    harms = [model_blows.__wrapped__(striker, s.profile, False) * s.price for s in _army()]
    return _ATTACK * _BLOWS * _chosen(harms)


def _chosen(harms: list[float]) -> float:
    """Average the harm done to each unit, leaning toward the best, since targets are chosen."""
    squares = (squad.points * harm * harm for squad, harm in zip(_army(), harms, strict=True))
    return math.sqrt(math.fsum(squares) / _ARMY)


def _plain() -> Profile:
    return generic().profiles["trooper"]

"""The odds of one squad's shots or blows at a target, from where they stand."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from rulebook.odds.casualties import ALWAYS, pass_chance, successes
from rulebook.odds.volley import Attacks, exactly, volley_odds
from rulebook.squad import needs, odds
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import BLAST_RADIUS, Area, Weapon
from rulebook.squad.damage import areas
from rulebook.squad.damage.armour import face_toward
from rulebook.squad.damage.cover import shelter_of
from rulebook.squad.damage.wounding import casualty_order
from rulebook.squad.squads import Squad, SquadGame
from rulebook.squad.tactics.aiming import Shot
from rulebook.table.geometry.points import Point, distance
from rulebook.table.special_rules import night
from rulebook.table.state.choices import VolleyOdds
from rulebook.table.terrain.ground import Piece

_IF_SEEN = "If it sees that far in the dark."
_AREAS = "Counts each blast or template as the target stands now, with no scatter."
_ALL_STRIKE = "If every model lives to strike."


def of_shots(
    game: SquadGame, unit: Squad, target: Squad | Piece, shots: Sequence[Shot]
) -> VolleyOdds:
    volley, plain = [], Counter[tuple[Profile, Weapon]]()
    for shot in shots:
        if shot.weapon.area and isinstance(target, Squad):
            harms = _harms(game, target, shot.weapon, shot.model.at, ALWAYS)
            volley += [Attacks(_caught(game, unit, target, shot), harms)] * shot.number
        else:
            plain[shot.model.profile, shot.weapon] += shot.number
    notes = [_AREAS] * bool(volley) + [_IF_SEEN] * night.is_night(game)
    for (firer, weapon), number in plain.items():
        origin = next(shot.model.at for shot in shots if shot.weapon is weapon)
        hit = _chance(needs.shot_need(firer, weapon))
        volley.append(Attacks(exactly(number), _harms(game, target, weapon, origin, hit)))
    return volley_odds(_wounds_left(game, target), volley, " ".join(notes))


def of_blows(game: SquadGame, unit: Squad, target: Squad | Piece, *, charged: bool) -> VolleyOdds:
    volley = []
    for striker, models in Counter(model.profile for model in unit.models).items():
        each, strength = striker.attacks + (charged and striker.attacks > 0), striker.strength
        if isinstance(target, Piece) or target.kind.is_vehicle:
            each, strength = needs.blows_at_armour(striker, charged=charged)
        need = None
        if isinstance(target, Squad):
            need = needs.blow_need(striker, target.profile, target_moved=target.moved > 0)
        rends = striker.rending and need is not None
        harms = _harms(game, target, needs.blow(strength), unit.at, _chance(need), rends=rends)
        volley.append(Attacks(exactly(each * models), harms))
    return volley_odds(_wounds_left(game, target), volley, _ALL_STRIKE)


def _chance(need: int | None) -> Fraction:
    return ALWAYS if need is None else pass_chance(need)


def _wounds_left(game: SquadGame, target: Squad | Piece) -> list[int]:
    if isinstance(target, Piece):
        return [1]
    return [model.wounds for model in casualty_order(target, shelter_of(game, target), ())]


def _harms(
    game: SquadGame,
    target: Squad | Piece,
    weapon: Weapon,
    origin: Point,
    hit: Fraction,
    *,
    rends: bool = False,
) -> list[tuple[float, float]]:
    if isinstance(target, Piece):
        return [(0.0, float(hit * odds.structure_kill_chance(weapon, target.feature, [])))]
    if target.kind.is_vehicle:
        armour = target.profile.armour[face_toward(target, origin)]
        spare, last = odds.vehicle_wound_chances(weapon, armour)
        return [(float(hit * spare), 0.0)] * (target.models[0].wounds - 1) + [
            (float(hit * last), 0)
        ]
    shelter, harms = shelter_of(game, target, blast=weapon.area in BLAST_RADIUS), []
    for model in casualty_order(target, shelter_of(game, target), ()):
        cover = shelter[model].cover if model in shelter else None
        harm = odds.harm_to_model(weapon, model.profile, hit, cover, [], rends=rends)
        harms += [(float(harm.wound), float(harm.kill))] * model.wounds
    return harms


def _caught(game: SquadGame, unit: Squad, target: Squad, shot: Shot) -> list[float]:
    """Return the chances that one template or blast hits 0, 1, … of the target's models."""
    weapon = shot.weapon
    if weapon.area is Area.TEMPLATE:
        placing = areas.best_template(game, shot.model.at, unit.base, unit.side, weapon, target)
        return exactly(len(placing[1][target]) if placing else 0)
    radius = BLAST_RADIUS[weapon.area or Area.SMALL_BLAST]
    centre = areas.best_blast_centre(game, unit, target.places, radius, weapon)
    apart = [distance(model.at, centre) for model in target.models]
    whole = sum(each + target.base <= radius for each in apart)
    partly = sum(each < radius + target.base for each in apart) - whole
    hit = float(_chance(needs.shot_need(shot.model.profile, weapon)))
    some = successes(partly, pass_chance(needs.PARTLY_COVERED)) if partly else [ALWAYS]
    chances = [0.0] * whole + [hit * float(chance) for chance in some]
    chances[0] += 1 - hit
    return chances

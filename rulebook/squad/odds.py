"""Exact odds of shots and blows (Q1, Q6, Q9, Q14), from the needs that battles roll against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebook.armies.system.calculator import FACINGS, Attack, Attackers, Calculator, Odds
from rulebook.odds.casualties import ALWAYS, NEVER, Harm, failed_save_chance, pass_chance, removed
from rulebook.references import look_up, require_choice
from rulebook.refusal import Illegal
from rulebook.squad import needs
from rulebook.squad.catalogue.armoury import Armoury
from rulebook.squad.catalogue.profiles import Profile
from rulebook.squad.catalogue.weapons import MELEE, Fire, Weapon
from rulebook.squad.damage.armour import GLANCE, PENETRATION, Damage
from rulebook.squad.squads import CRUISING_SPEED
from rulebook.table.terrain.ground import TRAITS, Feature

USUAL_COVER = TRAITS[Feature.CRATER].cover  # Q5
STRUCTURES = {Feature.BUNKER.value: "Bunker", Feature.TANK_TRAP.value: "Section of tank traps"}


@dataclass(frozen=True)
class SquadCalculator(Calculator):
    """Exact odds for the squad system."""

    armoury: Armoury

    circumstances = ("cover", "facing", "moved", "attackers")

    def attackers(self) -> Mapping[str, str]:
        return {id_: each.name for id_, each in self.armoury.profiles.items() if self.weapons(id_)}

    def weapons(self, attacker: str) -> Mapping[str, str]:
        profile = self.armoury.profiles[attacker]
        blows = {MELEE: "blows"} if profile.attacks else {}
        return {weapon.id: weapon.name for weapon in _carried(profile)} | blows

    def targets(self) -> Mapping[str, str]:
        named = {id_: profile.name for id_, profile in self.armoury.profiles.items()}
        return named | {id_: name for id_, name in STRUCTURES.items() if id_ not in named}

    def odds(self, attack: Attack) -> Odds:
        profiles, steps = self.armoury.profiles, list[str]()
        attacker = look_up(attack.attacker, profiles, "attacker")
        target = profiles.get(attack.target)
        if target is None:
            require_choice(attack.target, self.targets(), "target")
        if attack.weapon == MELEE:
            weapon, need = _blow(attacker, target, attack)
        else:
            weapon = self._gun(attacker, attack.weapon, steps)
            need = needs.shot_need(attacker, weapon)
        hit = ALWAYS if need is None else pass_chance(need)
        steps.append("There is no roll to hit." if need is None else f"It hits on {need}+.")
        if target is None:
            harm = Harm(kill=hit * structure_kill_chance(weapon, Feature(attack.target), steps))
        elif needs.is_spared(weapon, target):
            harm, steps = Harm(), [f"The {weapon.name} spares them."]
        elif target.kind.is_vehicle:
            harm = Harm(kill=hit * _vehicle_kill_chance(weapon, target, attack.facing, steps))
        else:
            rends = attacker.rending and attack.weapon == MELEE and need is not None
            cover = (attack.cover_save or USUAL_COVER) if attack.cover else None
            harm = harm_to_model(weapon, target, hit, cover, steps, rends=rends)
        wounds = target.wounds if target else 1
        return Odds(removed(harm, attack.attacks, models=attack.models, wounds=wounds), steps)

    def attacks_each(self, attack: Attack, attackers: Attackers) -> tuple[int, str]:
        profiles = self.armoury.profiles
        attacker = look_up(attack.attacker, profiles, "attacker")
        if attack.weapon != MELEE:
            return _shots_each(attacker, self._gun(attacker, attack.weapon, []), attackers)
        target = profiles.get(attack.target)
        _blow(attacker, target, attack)
        blows, strength = attacker.attacks + attackers.charged, attacker.strength
        if target is None or target.kind.is_vehicle:
            blows, strength = needs.blows_at_armour(attacker, charged=attackers.charged)
        if strength > attacker.strength:
            return blows, "Against armour each strikes once, with its grenades."
        return blows, "The charge gives each one more." * attackers.charged

    def _gun(self, firer: Profile, weapon_id: str, steps: list[str]) -> Weapon:
        """Find the weapon that is fired.

        A model that can shoot may be tried with another's gun, but never with a mine.
        """
        weapons = self.armoury.weapons
        weapon = (
            weapons.get(weapon_id)
            or weapons[require_choice(weapon_id, (*weapons, MELEE), "weapon")]
        )
        if weapon not in firer.weapons and weapon not in _carried(firer):
            if firer.mine or not firer.bs or not weapon.range:
                detail = f"{firer.name} cannot use the {weapon.name}."
                raise Illegal("cannot_attack", detail, rule="Q1", field="weapon")
            steps.append(f"{firer.name} is not issued with the {weapon.name}, but borrows one.")
        if weapon.area and needs.shot_need(firer, weapon) is None:
            steps.append("Each attack is one model caught by the template or blast.")
        elif weapon.area:
            steps.append("Each blast is taken to catch only the model that it is centred on.")
        return weapon


def _carried(profile: Profile) -> list[Weapon]:
    return [*profile.weapons, *(w for option in profile.options.values() for w in option.weapons)]


def _shots_each(firer: Profile, weapon: Weapon, attackers: Attackers) -> tuple[int, str]:
    still = not attackers.moved or firer.kind.is_vehicle  # Q13
    shots = needs.shots(weapon, 0 if attackers.close else weapon.range, still=still)
    half = f"{weapon.range / 2:g} inches"
    if not shots:
        limit = f"fires only within {half}" if weapon.fire is Fire.RAPID else "cannot fire"
        detail = f"After a move, the {weapon.name} {limit}."
        raise Illegal("cannot_attack", detail, field="attackers_moved")
    if attackers.moved and still:
        return (
            shots,
            f"A vehicle that moves up to {CRUISING_SPEED} inches fires as if it stood still.",
        )
    reasons = {
        Fire.RAPID: f"The {weapon.name} fires twice as many within {half}.",
        Fire.PISTOL: f"The {weapon.name} fires twice as many if its unit stood still.",
    }
    return shots, reasons.get(weapon.fire, "")


def _blow(striker: Profile, target: Profile | None, attack: Attack) -> tuple[Weapon, int | None]:
    """Return a blow as a weapon, and its roll to hit.

    With no `target` it is at a structure, which it always hits (Q14).
    """
    if not striker.attacks:
        detail = f"{striker.name} strikes no blows."
        raise Illegal("cannot_attack", detail, rule="Q9", field="weapon")
    at_armour = target is None or target.kind.is_vehicle
    strength = needs.blows_at_armour(striker, charged=False)[1] if at_armour else striker.strength
    need = needs.blow_need(striker, target, target_moved=attack.moved) if target else None
    return needs.blow(strength), need


def harm_to_model(
    weapon: Weapon,
    target: Profile,
    hit: Fraction,
    cover: int | None,
    steps: list[str],
    *,
    rends: bool,
) -> Harm:
    if needs.touch_detonates(weapon, target):
        steps.append("A flame sets off a mine with no roll.")
        return Harm(kill=hit)
    rend = pass_chance(needs.RENDS) if rends else NEVER
    if rends:
        steps.append(f"A {needs.RENDS} to hit rends: one wound, with no roll and no save.")
    need = needs.wound_need(weapon, target)
    if need is None:
        steps.append("It is too weak to wound by a roll.")
        return Harm(wound=rend)
    save = needs.save_need(weapon, target, cover)
    steps.append(f"It wounds on {need}+.")
    steps.append("There is no save." if save is None else f"The target saves on {save}+.")
    unsaved = (hit - rend if rends else hit) * pass_chance(need) * failed_save_chance(save)
    if target.wounds > 1 and needs.kills_outright(weapon, target):
        steps.append("An unsaved wound kills outright.")
        return Harm(wound=rend, kill=unsaved, kills_last=True)
    if target.wounds > 1:
        steps.append(f"Each model has {target.wounds} wounds, and a hurt one takes the next.")
    return Harm(wound=rend + unsaved if rends else unsaved)


def _vehicle_kill_chance(
    weapon: Weapon, vehicle: Profile, facing: str, steps: list[str]
) -> Fraction:
    glance, penetration = _pierce_chances(weapon, vehicle.armour[FACINGS.index(facing)], steps)
    return _destroy_chance(glance, penetration, steps)


def vehicle_wound_chances(weapon: Weapon, armour: int) -> tuple[Fraction, Fraction]:
    """Return the chances that a hit takes one of a vehicle's spare wounds, and its last (Q14)."""
    glance, penetration = _pierce_chances(weapon, armour, [])
    spare = sum(
        chance * (1 - Fraction(table.count(Damage.SHAKEN), len(table)))
        for chance, table in ((glance, GLANCE), (penetration, PENETRATION))
    )
    return Fraction(spare), _destroy_chance(glance, penetration, [])


def structure_kill_chance(weapon: Weapon, structure: Feature, steps: list[str]) -> Fraction:
    glance, penetration = _pierce_chances(weapon, TRAITS[structure].armour or 0, steps)
    if structure is Feature.BUNKER:
        return _destroy_chance(glance, penetration, steps)
    steps.append("Any penetrating hit destroys a section, and a glance does nothing.")  # R5
    return penetration


def _pierce_chances(weapon: Weapon, armour: int, steps: list[str]) -> tuple[Fraction, Fraction]:
    """Return the chances that a hit glances, and that it penetrates."""
    need = armour - weapon.strength
    if need > 6:
        effect = "can do nothing"
    elif need < 1:
        effect = "always penetrates"
    else:
        effect = f"glances on a {need}" + f", and penetrates on {need + 1}+" * (need < 6)
    steps.append(f"Strength {weapon.strength} against armour {armour} {effect}.")
    return pass_chance(need) - pass_chance(need + 1), pass_chance(need + 1)


def _destroy_chance(glance: Fraction, penetration: Fraction, steps: list[str]) -> Fraction:
    by_glance, by_penetration = _need_to_destroy(GLANCE), _need_to_destroy(PENETRATION)
    steps.append(
        f"A glance destroys it on {by_glance}+, and a penetrating hit on {by_penetration}+. "
        "Lesser damage removes nothing."
    )
    return glance * pass_chance(by_glance) + penetration * pass_chance(by_penetration)


def _need_to_destroy(table: Sequence[Damage]) -> int:
    return table.index(Damage.DESTROYED) + 1

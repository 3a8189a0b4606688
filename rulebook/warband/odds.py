"""Exact odds of shots and blows (W2, W5, W8, W9), from the needs that battles roll against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from rulebook.armies.system.calculator import Attack, Attackers, Calculator, Odds
from rulebook.odds.casualties import (
    ALWAYS,
    NEVER,
    Harm,
    failed_save_chance,
    pass_chance,
    removed,
    removed_by_volleys,
    successes,
)
from rulebook.references import look_up, require_choice
from rulebook.refusal import Illegal
from rulebook.warband import needs
from rulebook.warband.catalogue.armoury import Armoury
from rulebook.warband.catalogue.profiles import MELEE, SHOOTING, Profile
from rulebook.warband.needs import Injury, Needs

FACES = range(1, 7)


@dataclass(frozen=True)
class WarbandCalculator(Calculator):
    """Exact odds for the warband system."""

    armoury: Armoury

    def attackers(self) -> Mapping[str, str]:
        return {id_: name for id_, name in self.targets().items() if self.weapons(id_)}

    def weapons(self, attacker: str) -> Mapping[str, str]:
        profile = self.armoury.profiles[attacker]
        shots = {SHOOTING: profile.weapon.name} if profile.weapon else {}
        strikes = profile.blows or any(option.blows for option in profile.options.values())
        return shots | ({MELEE: "blows"} if strikes else {})

    def targets(self) -> Mapping[str, str]:
        return {id_: f"{each.name} ({each.force})" for id_, each in self.armoury.profiles.items()}

    def odds(self, attack: Attack) -> Odds:
        profiles = self.armoury.profiles
        attacker = look_up(attack.attacker, profiles, "attacker")
        target = look_up(attack.target, profiles, "target")
        shoots = self._shoots(attacker, attack.weapon)
        wanted = needs.shot(attacker, target) if shoots else needs.blow(attacker, target)
        injuries = [needs.injury(die, wanted.injury_bonus) for die in FACES]
        steps = _steps(wanted, injuries, target)
        if attack.cover:
            steps.append("Cover gives no save in a warband game.")  # W4
        if shoots and attacker.weapon and 0 < attacker.weapon.mishap_ones <= attacker.shots:
            risk = sum(successes(attacker.shots, 1 - pass_chance(2))[attacker.weapon.mishap_ones :])
            steps.append(f"Each firing has a {risk} chance of a mishap, which is not counted here.")
        volley = attacker.shots if wanted.rerolls else 1
        return Odds(_removed(attack, wanted, target.wounds, volley), steps)

    def attacks_each(self, attack: Attack, attackers: Attackers) -> tuple[int, str]:
        profiles = self.armoury.profiles
        attacker = look_up(attack.attacker, profiles, "attacker")
        if self._shoots(attacker, attack.weapon):
            return attacker.shots, ""
        if attacker.blows:
            return attacker.blows, ""
        option = next(option for option in attacker.options.values() if option.blows)
        return option.blows or 0, f"That is with the option {option.name}."

    def _shoots(self, attacker: Profile, weapon: str) -> bool:
        """Say whether the weapon is a gun, refusing one that the attacker lacks.

        A gun's own id does as well as `shooting`.
        """
        if weapon != SHOOTING and weapon != MELEE:
            require_choice(weapon, (SHOOTING, MELEE, *self.armoury.weapons), "weapon")
        guns = (attacker.weapon, *(option.weapon for option in attacker.options.values()))
        if weapon not in self.weapons(attacker.id) and all(not g or g.id != weapon for g in guns):
            lack = "strikes no blows" if weapon == MELEE else "has no such weapon"
            raise Illegal("cannot_attack", f"{attacker.name} {lack}.", rule="W1", field="weapon")
        return weapon != MELEE


def wounding_and_harm(dice: int, wanted: Needs) -> tuple[list[Fraction], Harm]:
    """Return the chances that 0, 1, … of an attack's dice wound, and what each of those does."""
    return _wounding(dice, wanted), _harm_of_wound(wanted)


def _harm_of_wound(wanted: Needs) -> Harm:
    injuries = [needs.injury(die, wanted.injury_bonus) for die in FACES]
    unsaved = failed_save_chance(wanted.save) / len(FACES)
    return Harm(unsaved * injuries.count(Injury.WOUND), unsaved * injuries.count(Injury.TAKEN_OUT))


def _removed(attack: Attack, wanted: Needs, wounds: int, volley: int) -> list[Fraction]:
    """Return the chances that 0, 1, … models are removed.

    The re-rolls are once each for a `volley`, so its shots bear on one another (W2).
    """
    wound, kill, _ = _harm_of_wound(wanted)
    if volley == 1:
        lands = _lone_pass(wanted.hit, wanted) * _lone_pass(wanted.wound, wanted)
        harm = Harm(lands * wound, lands * kill)
        return removed(harm, attack.attacks, models=attack.models, wounds=wounds)
    whole, rest = divmod(attack.attacks, volley)
    volleys = [_wounding(volley, wanted)] * whole + [_wounding(rest, wanted)]
    return removed_by_volleys(Harm(wound, kill), volleys, models=attack.models, wounds=wounds)


def _lone_pass(need: int | None, wanted: Needs) -> Fraction:
    chance = ALWAYS if need is None else pass_chance(need)
    return chance * (2 - chance) if wanted.rerolls else chance


def _wounding(shots: int, wanted: Needs) -> list[Fraction]:
    """Return the chances that 0, 1, … shots of a volley wound, with any re-rolls."""
    chances = [NEVER] * shots + [ALWAYS]
    for need in (wanted.hit, wanted.wound):
        chance, after = ALWAYS if need is None else pass_chance(need), [NEVER] * (shots + 1)
        after[0], again = chances[0], chance if wanted.rerolls else NEVER
        for dice in range(1, shots + 1):
            for passed, first in enumerate(successes(dice, chance)):
                after[passed] += chances[dice] * first * (1 - again)
                after[min(dice, passed + 1)] += chances[dice] * first * again
        chances = after
    return chances


def _steps(wanted: Needs, injuries: Sequence[Injury], target: Profile) -> list[str]:
    steps = [f"It hits on {wanted.hit}+, and wounds on {wanted.wound}+."]
    if wanted.rerolls:
        steps.append("Each time that it fires, it re-rolls one miss and one failed wound roll.")
    save = wanted.save
    steps.append("There is no save." if save is None else f"The target saves on {save}+.")
    wound, out = (injuries.index(harm) + 1 for harm in (Injury.WOUND, Injury.TAKEN_OUT))
    if target.wounds == 1:
        steps.append(f"The injury roll takes it out on {wound}+.")
    else:
        steps.append(
            f"The injury roll takes one of its {target.wounds} wounds on {wound}+, "
            f"and takes it out at once on {out}+."
        )
    return [*steps, "A model that is only knocked down is not removed."]

"""What a warrior may be ordered to do in each phase of its turn, with the odds (B1)."""

from rulebook.odds.volley import Attacks, exactly, volley_odds
from rulebook.table.special_rules import night
from rulebook.table.state.choices import Action, Choices, TargetDocument, VolleyOdds
from rulebook.table.state.orders import Phase
from rulebook.warband import needs, odds
from rulebook.warband.needs import Needs
from rulebook.warband.phases.moving import way_in
from rulebook.warband.warriors import RUN, WALK, BandGame, Warrior, in_sights, patients


def of(game: BandGame, unit: Warrior, phase: Phase) -> Choices:
    if not unit.can_act:
        return {}
    return _move(game, unit) if phase is Phase.MOVE else _shoot(game, unit)


def _move(game: BandGame, unit: Warrior) -> Choices:
    if unit.moved:
        return {}
    choices: Choices = {"going": "move", "reach": RUN}
    if unit.stats.weapon:
        choices |= {"fires_within": 0 if unit.falters else WALK, "range": unit.stats.weapon.range}
    targets = [_target(unit, friend, "heal") for friend in patients(game, unit)]
    for foe in game.enemies(unit):
        if unit.least_gap(foe) < RUN and way_in(game, unit, foe):
            blows, reply = _blows(unit, foe), _blows(foe, unit)
            targets.append({**_target(unit, foe, "charge"), "odds": blows, "reply": reply})
    return {**choices, "targets": targets} if targets else choices


def _shoot(game: BandGame, unit: Warrior) -> Choices:
    stats = unit.stats
    if stats.weapon is None or unit.busy or not unit.shoots_after(unit.moved):
        return {}
    note = "If it sees that far in the dark." * night.is_night(game)
    targets: list[TargetDocument] = [
        {
            **_target(unit, enemy, "shoot"),
            "odds": _odds(stats.shots, needs.shot(stats, enemy.stats), enemy, note),
        }
        for enemy in in_sights(game, unit, stats.weapon)
    ]
    return {"range": stats.weapon.range, "targets": targets} if targets else {}


def _blows(unit: Warrior, foe: Warrior) -> VolleyOdds:
    wanted = needs.blow(unit.stats, foe.stats)
    return _odds(unit.stats.blows, wanted, foe, "If it is on its feet when its turn comes.")


def _odds(dice: int, wanted: Needs, target: Warrior, note: str) -> VolleyOdds:
    wounding, harm = odds.wounding_and_harm(dice, wanted)
    harms = [(float(harm.wound), float(harm.kill))] * target.model.wounds
    number = [float(chance) for chance in wounding] if dice else exactly(0)
    return volley_odds([target.model.wounds], [Attacks(number, harms)], note)


def _target(unit: Warrior, target: Warrior, action: Action) -> TargetDocument:
    return {
        "id": target.id,
        "name": target.name,
        "action": action,
        "gap": round(unit.gap(target), 1),
    }

"""Settle an engagement's mission, and who attacks in it (M14, M15)."""

from campaign.core.events.engagements import MissionSettled
from campaign.core.locking import Caller, Change
from campaign.core.wording import say
from campaign.engagements.services import command, forces, stages, support, unplayed
from campaign.engagements.services.engagement_dice import dice_for, record_roll
from campaign.models import Army, Engagement
from campaign.pack_rules import battle_moments
from campaign.territory.services import sightings
from rulebook.refusal import Illegal, Malformed
from rulebook.schema import quoted
from rulebook.strategy.engagement import mission_table
from rulebook.strategy.engagement.engagement_stages import (
    Stage,
    mission_picker,
    skips_the_table,
    waits_for_choice,
)
from rulebook.strategy.engagement.mission_table import Cell
from rulebook.strategy.waiting import grace_begins


def pick_mission(
    caller: Caller, engagement_id: str, *, mission: str, role: str | None = None
) -> None:
    """Pick the mission and a role in it, as the only player who has spotted the other."""
    with stages.lock_engagement(engagement_id, caller) as (change, engagement):
        picker = stages.require_player(change, engagement, "mission")
        roles = mission_table.roles_on_offer(amphibious=engagement.amphibious)
        if role is None and len(roles) > 1:
            raise Malformed("role", "Say whether you are the attacker or the defender.")
        role = role or roles[0]
        mission_table.check_pick(_cell(engagement), mission, role, amphibious=engagement.amphibious)
        attacker = picker if role == "attacker" else engagement.opponent_of(picker)
        settle_mission(change, engagement, mission, attacker, say("{} picked", picker.seat))


def roll_unpicked_mission(change: Change, engagement: Engagement) -> None:
    """Roll for a mission that nobody picked in time (C6)."""
    mission, roll = _cell(engagement).roll(dice_for(change, engagement))
    record_roll(engagement, roll)
    picker = mission_picker(
        *engagement.armies, mover_has_spotted=bool(engagement.mover_has_spotted)
    )
    attacker = engagement.mover if engagement.amphibious else picker
    settle_mission(change, engagement, mission, attacker, "With no pick made, the die gave")


def settle_mission(
    change: Change, engagement: Engagement, mission: str, attacker: Army, chosen_by: str
) -> None:
    """Fix the mission, so that the battle can be fought. `chosen_by` is as "The GM set"."""
    engagement.mission, engagement.attacker, engagement.setup_rolls = mission, attacker, []
    engagement.mission_name = change.game.name_to_keep(mission)
    engagement.grace_from = grace_begins(
        engagement.grace_from, change.campaign.turn, change.game.settings
    )
    is_new = not engagement.forces
    support.call_supporters(change, engagement)
    _show_forces(change, engagement)
    change.log.add(
        MissionSettled(
            engagement=engagement,
            mission=mission,
            attacker=attacker.seat,
            chosen_by=chosen_by,
            game=change.game,
        )
    )
    if is_new:
        battle_moments.made(change, [engagement])
    stages.enter(change, engagement, Stage.BATTLE)
    fight_unless_for_the_table(change, engagement)


def fight_unless_for_the_table(change: Change, engagement: Engagement) -> None:
    """Have a battle that skips the table fought, at once or after its players' choice (C7, C36)."""
    if not _skips_the_table(change, engagement):
        return
    people_lead = not all(army.seat.computer for army in engagement.armies)
    if waits_for_choice(
        change.game.settings, last_call=change.campaign.last_call, people_lead=people_lead
    ):
        command.wait_for_choice(change, engagement)
    else:
        unplayed.settle(change, engagement)


def _skips_the_table(change: Change, engagement: Engagement) -> bool:
    return skips_the_table(
        change.game.settings,
        last_call=change.campaign.last_call,
        computer_plays=engagement.has_computer_player,
    )


def _show_forces(change: Change, engagement: Engagement) -> None:
    """Show the two sides each other's lists, so that each has now spotted the other (C10)."""
    engagement.forces = {
        army.id: support.force_in(change, engagement, army) for army in engagement.all_armies
    }
    for army in engagement.all_armies if engagement.on_the_map else ():
        is_with_mover = engagement.leader_of(army.id) == engagement.mover_id
        enemy = engagement.target if is_with_mover else engagement.mover
        sightings.note(change, enemy.seat.side, army)


def refresh_forces(change: Change, army: Army) -> None:
    """Update the list that an engagement shows, after a change to an army that has yet to fight."""
    forces.follow_band(change, army.seat)
    waiting = change.campaign.engagements.filter(id=army.engagement_id, stage=Stage.BATTLE)
    for engagement in waiting:
        engagement.forces[army.id] = support.force_in(change, engagement, army)
        engagement.save(update_fields=["forces"])


def consult_table(change: Change, engagement: Engagement) -> None:
    """Look up the mission table, and roll on it or wait for a player to pick (M14)."""
    cell = mission_table.look_up(
        change.game.board.terrain(engagement.place),
        bool(engagement.mover_has_spotted),
        bool(engagement.target_has_spotted),
        change.game.rules,
    )
    engagement.cell = {
        "ground": cell.ground,
        "spotted": cell.spotted,
        "missions": list(cell.missions),
    }
    if cell.is_picked:
        stages.enter(change, engagement, Stage.MISSION)
        return
    mission, roll = cell.roll(dice_for(change, engagement))
    record_roll(engagement, roll)
    engagement.city_fight_on_offer = (
        cell.offers_city_fight and change.game.settings.computer_can_fight
    )
    chosen_by = "The mission table gave"
    if _commanders_agree_on_city_fight(change, engagement):
        engagement.city_fight_on_offer = False
        mission, chosen_by = mission_table.CITY_FIGHT, "The two commanders agreed on"
    settle_mission(change, engagement, mission, engagement.mover, chosen_by)


def _commanders_agree_on_city_fight(change: Change, engagement: Engagement) -> bool:
    """Roll for the agreement, in a battle whose players would not be at a table to give it."""
    is_asked = engagement.city_fight_on_offer and change.game.settings.computer_city_fights
    if not (is_asked and _skips_the_table(change, engagement)):
        return False
    roll = mission_table.roll_to_agree(dice_for(change, engagement))
    record_roll(engagement, roll)
    return roll.passed


def check_known(change: Change, mission: str) -> None:
    """Refuse a mission that the campaign's catalogue does not have."""
    if mission not in change.game.catalogue.missions:
        detail = f"{quoted(mission)} is not a mission of this campaign."
        raise Illegal("unknown_mission", detail, rule="M14", field="mission")


def _cell(engagement: Engagement) -> Cell:
    assert engagement.cell is not None
    return Cell(**engagement.cell)

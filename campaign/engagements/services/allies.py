"""Put an ally into a battle, or take one out of it (C27, C28)."""

from campaign.core.events.allies import AllyJoined, AllyLeft
from campaign.core.locking import Change
from campaign.engagements.services import auto_resolve, forces, stages
from campaign.models import Army, Engagement, Seat
from campaign.pack_rules import battle_moments
from campaign.state.armies import force
from rulebook.strategy.engagement.allies import WHOLE, split_points
from rulebook.strategy.engagement.engagement_stages import ON_THE_TABLE, Stage


def add_ally(change: Change, engagement: Engagement, seat: Seat, helps: Seat) -> None:
    """Give the draw's odd player half the points of one of the two in a game off the map."""
    assert engagement.stage == Stage.BATTLE
    assert seat.id not in engagement.seat_ids
    leader = engagement.leader_for(helps.id)
    kept, given = split_points(leader.points)
    band = forces.bands_of(change, [seat.id]).get(seat.id)
    ally = forces.new_force(change, seat, "Allied force", given, band)
    ally.save()
    forces.resize(change, leader, kept)
    engagement.forces |= {army.id: force(army) for army in (leader, ally)}
    enlist(change, engagement, ally, leader, WHOLE)
    engagement.save()
    battle_moments.made(change, [engagement], only_for=[seat.id])
    change.advanced.add(engagement.id)


def enlist(change: Change, engagement: Engagement, army: Army, helps: Army, share: int) -> None:
    """Record an ally, and tell the battle's players. The engagement is not saved."""
    engagement.allies.append(
        {
            "army": army.id,
            "player": army.seat_id,
            "helps": helps.id,
            "share": share,
            "from_map": engagement.on_the_map,
            "turn": change.campaign.turn,
        }
    )
    board = change.game.board
    change.log.add(AllyJoined(engagement=engagement, army=army, helps=helps, board=board))


def remove_ally(change: Change, engagement: Engagement, seat: Seat, why: str = "") -> None:
    """Take out each army with which a player is an ally. `why` is as ", as Ann is away"."""
    for army in engagement.all_armies[2:]:
        if army.seat_id == seat.id:
            withdraw(change, engagement, army, why)


def withdraw(change: Change, engagement: Engagement, army: Army, why: str) -> None:
    """Take an allied army out of an open battle, with no losses and no pay. The battle goes on."""
    had_report, board = engagement.report is not None, change.game.board
    strike_off(change, engagement, army.id)
    dropped = had_report and engagement.report is None
    army.engagement = None
    if army.status == Army.Status.OFF_MAP:
        army.status = Army.Status.REMOVED
    army.save(update_fields=["engagement", "status"])
    change.log.add(
        AllyLeft(
            engagement=engagement, player=army.seat, why=why, drops_report=dropped, board=board
        )
    )
    battle_moments.left(change, engagement, army.seat)
    if engagement.stage == Stage.RESOLVING:
        auto_resolve.cancel_battle(engagement)
        auto_resolve.hand_over(change, engagement, " again")
    elif dropped:
        stages.enter(change, engagement, Stage.BATTLE)
    else:
        engagement.save()


def strike_off(change: Change, engagement: Engagement, army_id: str) -> None:
    """Remove an ally from the engagement's records, which are not saved.

    A report goes too if its player, who has now left, made or disputed it.
    """
    leader = engagement.army(engagement.leader_of(army_id))
    assert leader is not None
    engagement.allies = [ally for ally in engagement.allies if ally["army"] != army_id]
    engagement.bonuses = [b for b in engagement.bonuses if b["player"] in engagement.seat_ids]
    gone = engagement.forces.pop(army_id)
    if not engagement.on_the_map:
        forces.resize(change, leader, leader.points + gone["points"])
        engagement.forces[leader.id] = force(leader)
    report, dispute = engagement.report, engagement.dispute
    if {part["by"] for part in (report, dispute) if part} - {None, *engagement.seat_ids}:
        engagement.report = engagement.dispute = None
        engagement.stage = Stage.BATTLE if engagement.stage in ON_THE_TABLE else engagement.stage
    elif report:
        keys = {army_id, *(unit["id"] for unit in gone["units"])}
        report["losses"] = {key: lost for key, lost in report["losses"].items() if key not in keys}
        report["wiped_out"] = [each for each in report["wiped_out"] if each != army_id]

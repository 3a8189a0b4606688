"""The GM takes the campaign back to a turn's start, on a new line. No history is deleted."""

from django.db.models import Q

from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import timing
from campaign.core import editions, order_log
from campaign.core.events.campaigns import GmRewound
from campaign.core.game import edition, pack_of
from campaign.core.locking import Caller, Change, Status, lock_campaign
from campaign.engagements.services import allies, auto_resolve, stages
from campaign.engagements.services.closing.aftermath import new_result
from campaign.models import Army, BattleNote, Engagement, Holding, Seat, Sighting, Survey, Turn
from campaign.pack_rules import offers, turn_moments, upkeep
from campaign.previews.recording import recorded
from campaign.state.snapshots import ARMY_COLUMNS, SEAT_COLUMNS, Snapshot, map_of, snapshot_of
from campaign.territory.services import holdings
from campaign.turns.services import deadlines, snapshots, start
from rulebook.armies.campaign_catalogue import with_lost_entries
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal, NotNow
from rulebook.schema import Document
from rulebook.strategy.engagement.battle_results import BattleResult
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.homes import next_home


def rewind(caller: Caller, campaign_id: str, *, to_turn: int, reason: str) -> None:
    """Go back to a turn's start.

    The map, teams and homes go back too. Settings, rules, the pack and who plays do not.
    """
    with lock_campaign(campaign_id, caller) as change, recorded(change):
        change.require_gm()
        change.require_status(Status.RUNNING, Status.PAUSED, Status.CLOSING)
        campaign = change.campaign
        if not 1 <= to_turn <= campaign.turn:
            detail = f"The campaign can go back to the start of a turn from 1 to {campaign.turn}."
            raise Illegal("no_such_turn", detail, field="to_turn")
        first_try = campaign.turns.get(abandoned=False, number=to_turn)
        then = snapshot_of(first_try)
        _check_armies_may_return(change, then)
        night = campaign.turns.values_list("club_night", flat=True).get(
            line=campaign.line, number=campaign.turn
        )
        campaign.turns.filter(ended_at=None).update(ended_at=change.now)
        campaign.turns.filter(number__gte=to_turn).update(abandoned=True)
        campaign.line, campaign.turn, campaign.last_call = campaign.line + 1, to_turn, False
        campaign.status = Status.PAUSED if campaign.paused_at else Status.RUNNING
        change.log.add(GmRewound(to_turn=to_turn, reason=reason))

        order_log.lapse_all(change, "had not marched when the GM rewound the campaign")
        campaign.map = editions.store(map_of(then, change.game))
        restored = with_lost_entries(edition(campaign.catalogue_id), edition(then["catalogue"]))
        campaign.catalogue = editions.store(restored)
        seats = _restore_seats(change, then)
        _abandon_engagements(change, then)
        reopened = _restore_map(change, then, seats)
        upkeep.restore(change, then.get("marks", []), seats)
        _delete_lost_album(change, first_try)
        start.open_turn(change)
        if first_try.ended_at is None:  # Its editorial is not out yet.
            change.turn.editorial = first_try.editorial
            change.turn.save(update_fields=["editorial"])
        halted = [row["id"] for row in then["armies"] if row.get("moved")]
        campaign.armies.filter(id__in=halted).update(moved=True)
        for engagement in map(stages.load, reopened):
            for ally in [each for each in engagement.allies if each["player"] not in seats]:
                allies.strike_off(change, engagement, ally["army"])
            if engagement.stage == Stage.RESOLVING:
                auto_resolve.hand_over(change, engagement, " again")
            else:
                stages.enter(change, engagement, Stage(engagement.stage))
        challenges.rewind(change)
        offers.restore(change, then.get("offers", []))
        _start_latecomers(change, then)
        campaign.deadline = campaign.held_deadline = None
        deadlines.start_clock(change)
        timing.follow_rewind(change, night)
        snapshots.take(change)


def _check_armies_may_return(change: Change, then: Snapshot) -> None:
    had_armies = "pack" not in then or pack_of(then["pack"]).armies == "march"
    if had_armies and not change.game.has_armies:
        detail = "Armies marched in that turn, and the pack now has none. Change the pack first."
        raise NotNow("no_armies", detail, rule="P12", field="to_turn")


def _restore_seats(change: Change, then: Snapshot) -> set[str]:
    """Restore the seats, and return their ids.

    Seats added since stay, with their starting credits. Removed ones stay removed.
    """
    stored = {row["id"]: row for row in then["seats"]}
    newcomer = {"credits": change.game.settings.starting_credits, "score": 0, "victories": 0}
    defaults: Document = {"tally": {}, "refund_due": 0, "points_added": None}
    seats = list(change.campaign.seats.present())
    for seat in seats:
        for field, value in {**defaults, **stored.get(seat.id, newcomer)}.items():
            setattr(seat, field, value)
    for seat in seats:
        others = [other.home_hex for other in seats if other is not seat]
        if seat.id not in stored and (
            seat.home_hex in others or not change.game.board.is_land(seat.home_hex)
        ):
            seat.home = str(next_home(change.game.board, others))
    Seat.objects.bulk_update(seats, SEAT_COLUMNS[1:])
    return {seat.id for seat in seats}


def _start_latecomers(change: Change, then: Snapshot) -> None:
    """Under a pack, start the seats that were added since as if they joined now (P12)."""
    if change.game.pack:
        added = change.campaign.seats.present().exclude(id__in=[row["id"] for row in then["seats"]])
        for seat in added.order_by("number"):
            holdings.give_home(change, seat)
            turn_moments.start_late(change, seat, before_snapshot=True)


def _abandon_engagements(change: Change, then: Snapshot) -> None:
    """Void the open engagements, abandon the later ones and undo the later corrections."""
    engagements = change.campaign.engagements
    for engagement in engagements.open():
        auto_resolve.cancel_battle(engagement)
        summary = ["The GM rewound the campaign."]
        engagement.result = new_result("void", BattleResult(None), "gm", "", summary)
        stages.enter(change, engagement, Stage.CLOSED)
    engagements.filter(ordinal__gt=then["engagements_begun"]).update(abandoned=True)
    for engagement in engagements.filter(abandoned=False, result__has_key="correction"):
        result = engagement.result
        assert result is not None
        while (undo := result.get("correction")) and undo["turn"] >= change.campaign.turn:
            result, engagement.paid = undo["of"], undo["paid"]
        engagement.result = result
        engagement.save(update_fields=["result", "paid"])


def _delete_lost_album(change: Change, turn: Turn) -> None:
    """Delete the photos and notes that no page could show again, and so nobody could remove."""
    campaign = change.campaign
    never_raised = Q(army__status=Army.Status.REMOVED, army__raised_at__gte=turn.began_at)
    campaign.photos.filter(Q(engagement__abandoned=True) | never_raised).only("id").delete()
    BattleNote.objects.filter(engagement__campaign=campaign, engagement__abandoned=True).delete()


def _restore_map(change: Change, then: Snapshot, seats: set[str]) -> list[str]:
    """Restore all that stood on the map, and return the ids of the reopened engagements."""
    campaign = change.campaign
    reopened = {
        row["id"]: Engagement(campaign=campaign, **row)
        for row in then["engagements"]
        if {row["mover_seat_id"], row["target_seat_id"]} <= seats
    }
    for engagement in reopened.values():
        engagement.save(force_update=True)

    campaign.armies.update(
        status=Army.Status.REMOVED, column=None, row=None, engagement=None, order=None
    )
    armies = [Army(**row) for row in then["armies"] if row["seat_id"] in seats]
    fielded = {army_id for engagement in reopened.values() for army_id in engagement.forces}
    for army in armies:
        if army.status == Army.Status.OFF_MAP and army.id not in fielded:
            army.status = Army.Status.REMOVED
        army.engagement_id = army.engagement_id if army.engagement_id in reopened else None
    Army.objects.bulk_update(armies, ARMY_COLUMNS[1:], batch_size=100)

    campaign.holdings.all().delete()
    held = [row for row in then["holdings"] if row["seat_id"] in seats]
    if then.get("pack") != campaign.pack_id:
        held = [row for row in held if Hex.named(row["hex"]) in change.game.board.ownable]
    Holding.objects.bulk_create(Holding(campaign=campaign, **row) for row in held)
    campaign.sightings.all().delete()
    Sighting.objects.bulk_create(Sighting(campaign=campaign, **row) for row in then["sightings"])
    campaign.surveys.all().delete()
    Survey.objects.bulk_create(Survey(campaign=campaign, **row) for row in then.get("surveys", []))
    return list(reopened)

"""Runs a pack's rules as a battle is made or settled, and again for a corrected result (P9)."""

from collections.abc import Collection, Sequence

from campaign.core.events.engagements import EngagementClosed
from campaign.core.locking import Change, Status
from campaign.models import Engagement, Seat
from campaign.pack_rules import kept_world, offer_defaults, turn_moments
from campaign.pack_rules.applying import apply_outcomes
from campaign.pack_rules.dice import dice_source
from campaign.pack_rules.undoing import undo
from rulebook.packs.facts import BonusGiven
from rulebook.packs.parts import Moment
from rulebook.packs.play.moments import in_battle, run_moment
from rulebook.packs.play.outcomes import Outcome, lasting
from rulebook.packs.world import PackArmy, World


def made(
    change: Change, engagements: Sequence[Engagement], only_for: Collection[str] | None = None
) -> None:
    """Run the rules for battles whose forces are known, and store their bonuses.

    `only_for` are the players who have joined one since it was made.
    """
    if not (engagements and _has_rules(change, Moment.BATTLE_MADE)):
        return
    world = _world_with_forces(change, engagements)
    for engagement in engagements:
        engagement.bonuses += [
            {
                "player": fact.player,
                "rule": outcome.cause,
                "points": fact.points,
                "percent": fact.percent,
                "words": fact.words,
            }
            for outcome in _run(change, world, Moment.BATTLE_MADE, engagement, only_for)
            for fact in outcome.facts
            if isinstance(fact, BonusGiven)
        ]
    Engagement.objects.bulk_update([each for each in engagements if each.bonuses], ["bonuses"])


def called_off(change: Change, engagement: Engagement) -> None:
    """Give back what the rules took or gave when a battle was made, since it never happens."""
    if engagement.forces:  # or else it had not been made
        kept_world.note_armies(change, engagement.all_armies)
        undo(change, Moment.BATTLE_MADE, engagement)


def left(change: Change, engagement: Engagement, seat: Seat) -> None:
    """Give back what the rules took or gave for an ally, once they have no army in the battle."""
    if seat.id not in engagement.seat_ids:
        undo(change, Moment.BATTLE_MADE, engagement, seat)


def settled(change: Change, engagement: Engagement) -> None:
    """Run the rules for a victory or a draw, once its armies are saved as it left them."""
    kept_world.note_result(change)
    if _has_rules(change, Moment.BATTLE_SETTLED):
        _run(change, _world_with_forces(change, [engagement]), Moment.BATTLE_SETTLED, engagement)


def corrected(change: Change, engagement: Engagement) -> None:
    """Take back what the rules did for the old result, and run them for the new (C13).

    If the campaign has ended, the same goes for the rules of its end, and for who won by a rule.
    """
    if change.game.pack is None:
        return
    has_ended = change.campaign.status == Status.ENDED
    no_longer_win = undo(change, Moment.CAMPAIGN_END) if has_ended else set()
    no_longer_win |= undo(change, Moment.BATTLE_SETTLED, engagement)
    assert engagement.result is not None
    if engagement.result["outcome"] != "void" and _has_rules(change, Moment.BATTLE_SETTLED):
        world = _world_with_forces(change, [engagement])
        world.turn = _turn_settled(change, engagement)
        _run(change, world, Moment.BATTLE_SETTLED, engagement)
    if has_ended:
        change.campaign.seats.filter(id__in=no_longer_win).update(won=False)
        offer_defaults.end_campaign(change)
        turn_moments.end_campaign(change, change.win)
        change.win = None  # it does not end a second time


def _has_rules(change: Change, moment: Moment) -> bool:
    return change.game.pack is not None and change.game.pack.has_rules_at(moment)


def _world_with_forces(change: Change, engagements: Sequence[Engagement]) -> World:
    """Load the world. It has the forces of games off the map, even of those that are over."""
    world = kept_world.world_for(change)
    for engagement in engagements:
        kept_world.note_armies(change, engagement.all_armies)
    for game in (each for each in engagements if not each.on_the_map):
        for force in game.all_armies:
            units = tuple(unit["id"] for unit in force.units)
            world.armies[force.id] = PackArmy(
                force.id, force.seat_id, None, force.points, units, is_listed=False
            )
    return world


def _run(
    change: Change,
    world: World,
    moment: Moment,
    engagement: Engagement,
    only_for: Collection[str] | None = None,
) -> list[Outcome]:
    assert change.game.pack is not None
    result = engagement.result if moment is Moment.BATTLE_SETTLED else None
    winner = result["winner"] if result else None
    parts = in_battle(
        _sides(engagement),
        engagement.place,
        settled=result is not None,
        winning_side=None if winner is None else int(winner == engagement.target_id),
        grade=result.get("grade") if result else None,
        bloodied={id_ for id_, lost in result["losses"].items() if lost} if result else set(),
    )
    outcomes = run_moment(
        change.game.pack,
        world,
        moment,
        dice_source(change, f"{moment.replace('_', '-')}-{engagement.ordinal}"),
        [part for part in parts if only_for is None or part.me in only_for],
        change.pack_work.budgets[moment],
        late=only_for is not None,
    )
    if world.turn < change.campaign.turn:  # a result is corrected in a later turn
        outcomes = lasting(outcomes, change.game.pack, change.campaign.turn)
    apply_outcomes(change, outcomes, moment, engagement=engagement, loaded=engagement.all_armies)
    return outcomes


def _sides(engagement: Engagement) -> tuple[dict[str, str], dict[str, str]]:
    """Each side's players, its leader first, with the first army that each has in the battle."""
    sides = (
        {engagement.mover_seat_id: engagement.mover_id},
        {engagement.target_seat_id: engagement.target_id},
    )
    for ally in engagement.allies:
        sides[ally["helps"] == engagement.target_id].setdefault(ally["player"], ally["army"])
    return sides


def _turn_settled(change: Change, engagement: Engagement) -> int:
    closings = change.campaign.events.filter(
        type=EngagementClosed.type, data__engagement=engagement.id
    )
    return closings.values_list("turn", flat=True).last() or change.campaign.turn

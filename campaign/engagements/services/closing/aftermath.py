"""Close an engagement, with its losses, retreats, holding and rewards (C14-C16)."""

from campaign.core import army_lists
from campaign.core.events.armies import ArmyGone, ArmyRetreated, ArmyScattered, ArmyTookLosses
from campaign.core.events.engagements import BattleDecided, EngagementVoided, TargetSlippedAway
from campaign.core.locking import Change, Status
from campaign.core.signals import engagement_closed
from campaign.core.wording import say
from campaign.engagements.services import allies, auto_resolve, stages
from campaign.engagements.services.closing import fighter_records, rewards, stakes
from campaign.engagements.services.engagement_dice import dice_for
from campaign.models import Army, Engagement
from campaign.models.json_types import Outcome, StoredResult, graded
from campaign.pack_rules import battle_moments
from campaign.territory.services import holdings
from rulebook.armies import lists
from rulebook.hexmap.grid import Hex
from rulebook.strategy.engagement import casualties
from rulebook.strategy.engagement.battle_results import BattleResult, hex_keeper
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.engagement.pinning import failed_attack_uses_move
from rulebook.strategy.engagement.retreat import retreat
from rulebook.strategy.engagement.settled_by import SettledBy
from rulebook.strategy.fog import knowledge


def close_as_disengaged(change: Change, engagement: Engagement, away: Hex) -> None:
    """Close an engagement whose target slipped away. The mover keeps the hex (M11)."""
    engagement.target.place = away
    slipped_away = TargetSlippedAway(
        engagement=engagement,
        army=engagement.target,
        outcome="disengaged",
        winner=None,
        destination_is_public=_shows_destinations(change),
    )
    change.log.add(slipped_away)
    result = new_result("disengaged", BattleResult(None), "dice", "", [slipped_away.marker_text()])
    closing = _Closing(change, engagement, result)
    closing.keep_hex(engagement.mover)
    closing.finish()


def close_as_fought(
    change: Change,
    engagement: Engagement,
    fought: BattleResult,
    settled_by: SettledBy,
    reason: str = "",
    *,
    note: str = "",
) -> None:
    """Close an engagement with a victory or a draw. A `note` says how that came about."""
    fought = fought.graded(change.game.settings.grades)
    winner = engagement.army(fought.winner)
    outcome: Outcome = "victory" if winner else "draw"
    headline = change.log.add(
        BattleDecided(
            engagement=engagement,
            outcome=outcome,
            winner=winner,
            grade=fought.grade,
            settled_by=settled_by,
            reason=reason,
            game=change.game,
        )
    )
    result = new_result(outcome, fought, settled_by, reason, [headline, *filter(None, [note])])
    closing = _Closing(change, engagement, result)
    for army in engagement.all_armies:
        # One that sent a share has the rest of itself to fall back on (C27).
        sent_all = (
            not engagement.ally(army.id) or engagement.forces[army.id]["points"] >= army.points
        )
        closing.take_losses(army, wiped_out=sent_all and army.id in fought.wiped_out)
    keeper = hex_keeper(winner, engagement.target)
    closing.fall_back(engagement.opponent_of(keeper))
    closing.keep_hex(keeper)
    closing.use_movers_move(mover_won=winner is engagement.mover)
    if stakes.is_walkover(change, engagement, conceded=settled_by == "concession"):
        closing.summary.append(stakes.WALKOVER)
        rewards.pay_for_walkover(change, engagement)
        closing.finish()
    else:
        rewards.pay_for_battle(change, engagement)
        stakes.settle(change, engagement, result)
        closing.finish(counts=True)


def void(change: Change, engagement: Engagement, reason: str) -> None:
    """Close an engagement as void: the mover retreats, and nobody scores (C13)."""
    auto_resolve.cancel_battle(engagement)
    voided = EngagementVoided(engagement=engagement, outcome="void", winner=None, reason=reason)
    result = new_result("void", BattleResult(None), "gm", reason, [change.log.add(voided)])
    battle_moments.called_off(change, engagement)
    closing = _Closing(change, engagement, result)
    if engagement.target.place:
        closing.fall_back(engagement.mover)
    closing.finish()


def close_unfought(change: Change, engagement: Engagement, note: str) -> None:
    """Close an engagement as void by the rules, and not by the GM. The `note` says why."""
    voided = EngagementVoided(engagement=engagement, outcome="void", winner=None, reason="")
    result = new_result("void", BattleResult(None), "unplayed", "", [change.log.add(voided), note])
    battle_moments.called_off(change, engagement)
    closing = _Closing(change, engagement, result)
    closing.fall_back(engagement.mover)
    closing.use_movers_move(mover_won=False)
    closing.finish()


def close_as_cancelled(change: Change, engagement: Engagement, news: str) -> None:
    """Close a game off the map that was called off, with no result (C23)."""
    _Closing(change, engagement, new_result("void", BattleResult(None), "gm", "", [news])).finish()


def void_engagement_of(change: Change, army: Army, *, lifted: bool) -> None:
    """Void the army's engagement. If the GM has `lifted` it off the map, its enemy stays put.

    If it is only an ally, the battle goes on without it (C28).
    """
    assert army.engagement_id is not None
    engagement = stages.load(army.engagement_id)
    if engagement.stage == Stage.CLOSED:
        pass  # it was voided for another army of the same player, just before
    elif engagement.ally(army.id):
        allies.withdraw(change, engagement, army, "")
    else:
        if lifted:
            loaded = stages.named_army(engagement, army.id, "army")
            loaded.status, loaded.place = Army.Status.SCATTERED, None
        void(change, engagement, "")
    army.refresh_from_db()


def occupied_around(change: Change, engagement: Engagement) -> set[Hex]:
    """The hexes at or next to the engagement that have an army in them."""
    return {army.place for army in change.campaign.armies.near(engagement.place, 1).pieces()}


def new_result(
    outcome: Outcome, fought: BattleResult, settled_by: SettledBy, reason: str, summary: list[str]
) -> StoredResult:
    """Make an engagement's stored result, with no lasting losses or rewards yet."""
    result: StoredResult = {
        "outcome": outcome,
        "winner": fought.winner,
        "settled_by": settled_by,
        "reason": reason,
        "victory_points": dict(fought.victory_points),
        "story": fought.story,
        "losses": dict(fought.losses),
        "lasting_losses": {},
        "rewards": {},
        "summary": summary,
    }
    return graded(result, fought.grade)


def _shows_destinations(change: Change) -> bool:
    """Whether every member may know where an army goes when it leaves an engagement (C10)."""
    return bool(knowledge(change.game.settings.fog))


class _Closing:
    """The steps of closing one engagement. Each adds its public news to the result's summary."""

    def __init__(self, change: Change, engagement: Engagement, result: StoredResult) -> None:
        self.change = change
        self.engagement = engagement
        self.result = engagement.result = result
        self.summary = result["summary"]

    def take_losses(self, army: Army, *, wiped_out: bool) -> None:
        change, catalogue = self.change, self.change.game.catalogue
        if army.status == Army.Status.OFF_MAP:
            fighter_records.after_game(change, self.engagement, army)
            return
        units = fighter_records.after_battle(change, self.engagement, army)
        combatant = casualties.Combatant(army.id, army.points, units)
        lasting = casualties.lasting_losses(
            combatant,
            casualties.at_risk(combatant, self.result["losses"], catalogue),
            change.game.settings.casualties,
            dice_for(change, self.engagement),
            change.game.rules.recovery,
            won=self.engagement.leader_of(army.id) == self.result["winner"],
        )
        self.result["lasting_losses"] |= lasting
        left = casualties.after_losses(combatant, lasting, catalogue)
        if left is None:
            army.status, army.place = Army.Status.GONE, None
            army.gone_in_turn = change.campaign.turn
            army.points, army.units = 0, []
            self.summary.append(change.log.add(ArmyGone(engagement=self.engagement, army=army)))
            return
        if left.units:
            army.units = lists.write_units(left.units)
        if lasting:
            army.points = left.points
            if left.units:
                army_lists.set_units(army, left.units)
            change.log.add(ArmyTookLosses(army=army))
        if wiped_out:
            self._scatter(army, wiped_out=True)

    def fall_back(self, army: Army) -> None:
        change, engagement = self.change, self.engagement
        if army.place is None or engagement.arranged:
            return
        army.place = retreat(
            engagement.place,
            Hex.named(engagement.came_from),
            occupied_around(change, engagement),
            change.game.board,
            is_mover=army is engagement.mover,
        )
        if army.place is None:
            self._scatter(army, wiped_out=False)
            return
        retreated = ArmyRetreated(
            engagement=engagement, army=army, destination_is_public=_shows_destinations(change)
        )
        change.log.add(retreated)
        self.summary.append(retreated.marker_text())

    def keep_hex(self, army: Army) -> None:
        if self.engagement.arranged:
            return
        if army.place and (news := holdings.take(self.change, army.place, army.seat)):
            self.summary.append(news)

    def use_movers_move(self, *, mover_won: bool) -> None:
        """Keep an army whose attack failed from attacking again at once (C35)."""
        campaign, mover = self.change.campaign, self.engagement.mover
        could_move = mover.place and not mover.moved and campaign.status != Status.CLOSING
        if could_move and failed_attack_uses_move(
            self.change.game.settings, mover_won=mover_won, arranged=self.engagement.arranged
        ):
            mover.moved = True
            news = "The attack failed, so the army of {} cannot move in turn {}."
            self.summary.append(say(news, self.engagement.mover_seat, campaign.turn))

    def finish(self, *, counts: bool = False) -> None:
        """Save it all. A battle that `counts` is settled, for the rules of a pack (P9)."""
        stages.enter(self.change, self.engagement, Stage.CLOSED)
        for army in self.engagement.all_armies:
            army.engagement = None
            if army.status == Army.Status.OFF_MAP:
                army.status = Army.Status.REMOVED
            army.save()
        if counts:
            battle_moments.settled(self.change, self.engagement)
        engagement_closed.send(Engagement, change=self.change)

    def _scatter(self, army: Army, *, wiped_out: bool) -> None:
        army.status, army.place = Army.Status.SCATTERED, None
        scattered = ArmyScattered(engagement=self.engagement, army=army, wiped_out=wiped_out)
        self.summary.append(self.change.log.add(scattered))

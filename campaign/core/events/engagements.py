"""Events of an engagement. Each names it in its data, as `engagement`."""

from collections.abc import Sequence
from typing import TypedDict

from accounts.models import NoticeKind as Kind
from campaign.core.events.armies import DepartureEvent
from campaign.core.events.base import Audience, EngagementEvent, Told, only, stored, with_reason
from campaign.core.game import Game
from campaign.core.wording import join, say, together
from campaign.models import Army, Engagement, Seat
from campaign.models.json_types import Outcome
from rulebook.briefing.rolls import SetupDie, SetupRoll
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.strategy.engagement.settled_by import SettledBy

_NOT_BY_THE_PLAYERS = {
    "gm": "The GM ruled that ",
    "dice": "With no game played, dice decided that ",
    "unplayed": "With no game played, ",
}


class EarlierResult(TypedDict):
    """The outcome and winner that a correction replaced."""

    outcome: Outcome
    winner: str | None


def _describe_claim(engagement: Engagement, winner: Seat | None, grade: str | None) -> str:
    if winner is None:
        return "a draw"
    side = engagement.seats_with(engagement.leader_for(winner.id).id)
    return say("a victory for {}{}", together(side), _graded(grade))


def _graded(grade: str | None) -> str:
    return f", graded {grade}" if grade else ""


def _describe_result(
    game: Game,
    engagement: Engagement,
    winner: Army | None,
    settled_by: SettledBy,
    grade: str | None,
) -> str:
    """Say who won which battle, and against whom."""
    battle = game.mission_name_of(engagement) if engagement.mission else "the battle"
    where = f"{battle} at {game.board.title(engagement.place)}"
    ruled = _NOT_BY_THE_PLAYERS.get(settled_by, "")
    mover, target = (
        together(engagement.seats_with(leader))
        for leader in (engagement.mover_id, engagement.target_id)
    )
    if winner is None and len(engagement.seat_ids) > len(engagement.leader_ids):
        return say("{}{} drew {} against {}.", ruled, mover, where, target)
    if winner is None:
        return say("{}{} and {} drew {}.", ruled, mover, target, where)
    victor, loser = (mover, target) if winner.id == engagement.mover_id else (target, mover)
    if settled_by == "concession":
        return say("{} conceded {} to {}{}.", loser, where, victor, _graded(grade))
    return say("{}{} won {} against {}{}.", ruled, victor, where, loser, _graded(grade))


class EngagementBegun(EngagementEvent):
    """An army attacked another or, if `unplanned`, ran into it."""

    type = "engagement.begun"
    title = "An army attacked"
    told = Told.FIGHTERS
    posted_as = Kind.ATTACK

    unplanned: bool = stored()
    board: Board

    def text(self) -> str:
        mover, target = self.engagement.armies
        verb = "ran into" if self.unplanned else "attacked"
        where = self.board.title(self.engagement.place)
        by_sea = ", from the sea" if self.engagement.amphibious else ""
        return say("{} {} {} at {}{}.", mover.seat, verb, target.seat, where, by_sea)


class GmArrangedBattle(EngagementEvent):
    """The GM set up a battle between two armies that had not met."""

    type = "gm.arranged"
    title = "The GM set up a battle"
    told = Told.FIGHTERS
    posted_as = Kind.ATTACK
    gm_act = True

    reason: str

    def text(self) -> str:
        mover, target = self.engagement.armies
        text = say("The GM set up a battle between {} and {}.", mover.seat, target.seat)
        return with_reason(text, self.reason)


class EngagementStood(EngagementEvent):
    """The target's player gave no answer in time, so the army stood."""

    type = "engagement.stood"
    title = "With no answer, an army stood"
    told = Told.FIGHTERS

    def text(self) -> str:
        engagement = self.engagement
        return say("With no answer given, {} stood at {}.", engagement.target.seat, engagement.hex)


class EngagementBarred(EngagementEvent):
    """The target chose to slip away, and had no free hex to go to."""

    type = "engagement.barred"
    title = "The way out was barred"
    told = Told.FIGHTERS

    def text(self) -> str:
        engagement = self.engagement
        return say("{} found the way out of {} barred.", engagement.target.seat, engagement.hex)


class EngagementAccepted(EngagementEvent):
    """The target's player chose to stand and fight."""

    type = "engagement.accepted"
    title = "The enemy stands and fights"
    told = Told.FIGHTERS

    def text(self) -> str:
        engagement = self.engagement
        return say("{} chose to stand and fight at {}.", engagement.target.seat, engagement.hex)


class EngagementCaught(EngagementEvent):
    """The target failed its roll to slip away."""

    type = "engagement.caught"
    title = "An army failed to slip away"
    told = Told.FIGHTERS

    def text(self) -> str:
        engagement = self.engagement
        return say("{} failed to slip away from {}.", engagement.target.seat, engagement.hex)


class MissionSettled(EngagementEvent):
    """The mission, and who attacks in it, were settled."""

    type = "engagement.mission"
    title = "The mission is settled"
    told = Told.FIGHTERS

    mission: str = stored()
    attacker: Seat
    # It begins the sentence: "The mission table gave".
    chosen_by: str
    game: Game

    def text(self) -> str:
        name = self.game.mission_name(self.mission)
        where = self.game.board.title(self.engagement.place)
        return say("{} {} at {}, with {} attacking.", self.chosen_by, name, where, self.attacker)


class EngagementProposed(EngagementEvent):
    """A player proposed a City Fight, or that the computer fight the battle."""

    type = "engagement.proposed"
    title = "Your opponent has a proposal"
    told = Told.FIGHTERS

    proposer: Seat = stored("player")
    proposal: str

    def text(self) -> str:
        return say("{} proposed {} at {}.", self.proposer, self.proposal, self.engagement.hex)


class SetupDiceRolled(EngagementEvent):
    """A tabletop game's set-up dice were rolled. The attacker gets no `rolls` of secret ones."""

    type = "engagement.setup_roll"
    title = "Set-up dice were rolled"
    told = Told.FIGHTERS

    roll: SetupRoll
    roll_kind: str = stored("kind")
    # None for readers who are told only that the dice were rolled.
    rolls: list[SetupDie] | None = stored(omit_none=True)
    # The bombardment names units, so even the open dice are told to the two sides alone.
    sides: Sequence[str]
    # Who rolled them, if that was out of their order.
    out_of_order_by: Seat | str | None
    board: Board

    def text(self) -> str:
        heading = f"{self.roll['name']} at {self.board.title(self.engagement.place)}"
        if self.out_of_order_by:
            heading = say("{}, rolled out of order by {}", heading, self.out_of_order_by)
        if self.rolls is None:
            return say("{}: the defender's dice were rolled in secret.", heading)
        return say("{}: {}", heading, self.roll["text"])

    def audience(self, fog: str) -> Audience:
        return only(*self.sides)


class EngagementHandedOver(EngagementEvent):
    """A battle was given to the computer to fight."""

    type = "engagement.handed_over"
    title = "The computer fights your battle"
    told = Told.FIGHTERS

    # It ends the sentence: ", as both players agreed".
    why: str
    board: Board

    def text(self) -> str:
        where = self.board.title(self.engagement.place)
        return say("The computer fights the battle at {}{}.", where, self.why)


class EngagementReported(EngagementEvent):
    """A player reported the result of a tabletop game."""

    type = "engagement.reported"
    title = "A result was reported"
    told = Told.FIGHTERS

    reporter: Seat
    winner: Seat | None
    grade: str | None = None

    def text(self) -> str:
        claim = _describe_claim(self.engagement, self.winner, self.grade)
        claim = say("{},", claim) if self.grade else claim
        return say("{} reported {} at {}.", self.reporter, claim, self.engagement.hex)


class EngagementAmended(EngagementEvent):
    """A player amended their own report."""

    type = "engagement.amended"
    title = "The report was amended"
    told = Told.FIGHTERS

    reporter: Seat
    # What changed: "who won", "the losses".
    parts: Sequence[str]
    old_winner: Seat | None
    winner: Seat | None
    old_grade: str | None = None
    grade: str | None = None

    def text(self) -> str:
        was = _describe_claim(self.engagement, self.old_winner, self.old_grade)
        now = _describe_claim(self.engagement, self.winner, self.grade)
        claim = (
            say("It is still {}.", now)
            if was == now
            else say("It was {}, and is now {}.", was, now)
        )
        where, parts = self.engagement.hex, ", ".join(self.parts)
        return say("{} amended the report at {}: {}. {}", self.reporter, where, parts, claim)


class EngagementDisputed(EngagementEvent):
    """A player disputed the other's report."""

    type = "engagement.disputed"
    title = "The result is disputed"
    told = Told.FIGHTERS

    disputer: Seat

    def text(self) -> str:
        where = self.engagement.hex
        return say("{} disputed the result at {}. The GM will rule.", self.disputer, where)


class EngagementFailed(EngagementEvent):
    """The computer could not fight a battle, so it waits for the GM."""

    type = "engagement.failed"
    title = "The computer could not fight your battle"
    told = Told.FIGHTERS

    def text(self) -> str:
        where = self.engagement.hex
        return f"The computer could not fight the battle at {where}. The GM will settle it."


class EngagementDisplaced(EngagementEvent):
    """A change to the map moved an engagement."""

    type = "engagement.displaced"
    title = "A change to the map moved your battle"
    told = Told.FIGHTERS

    old_place: Hex
    board: Board

    def text(self) -> str:
        where = self.board.title(self.engagement.place)
        return f"The engagement at {self.old_place} goes on at {where}."


class EngagementClosed(EngagementEvent):
    """An engagement ended. `outcome` is victory, draw, void or disengaged."""

    type = "engagement.closed"
    title = "An engagement ended"
    told = Told.FIGHTERS
    kind = Kind.RESULT
    posted_as = Kind.RESULT
    headline = True
    in_result_summary = True

    engagement: Engagement = stored(hex="hex", battle="battle_id")
    outcome: Outcome = stored()
    winner: Army | None = stored()


class BattleDecided(EngagementClosed):
    """The wording for a victory or a draw."""

    grade: str | None = None
    settled_by: SettledBy
    reason: str
    game: Game

    def text(self) -> str:
        result = _describe_result(
            self.game, self.engagement, self.winner, self.settled_by, self.grade
        )
        return with_reason(result, self.reason)


class EngagementVoided(EngagementClosed):
    """The wording for an engagement that counts for nothing."""

    reason: str

    def text(self) -> str:
        return with_reason(f"The engagement at {self.engagement.hex} is void.", self.reason)


class TargetSlippedAway(DepartureEvent, EngagementClosed):
    """The wording and audience for a target that disengaged."""

    engagement: Engagement = stored(hex="hex", battle="battle_id")

    def departure(self) -> str:
        return say("{} slipped away from {}", self.army.seat, self.engagement.hex)


class GmCorrectedResult(EngagementEvent):
    """The GM corrected the result of a closed battle. `was` has its old outcome and winner."""

    type = "gm.corrected"
    title = "The GM corrected a result"
    told = Told.FIGHTERS
    kind = Kind.RESULT
    posted_as = Kind.RESULT
    headline = True
    in_result_summary = True
    gm_act = True

    outcome: Outcome = stored()
    winner: Army | None = stored()
    was: EarlierResult = stored()
    old_grade: str | None = None
    grade: str | None = None
    moves_ground: bool
    # Sentences on who now has the holding, and what it earned.
    holding_news: Sequence[str]
    reason: str
    game: Game

    def text(self) -> str:
        return with_reason(join(" ", [self.ruling(), *self.holding_news]), self.reason)

    def ruling(self) -> str:
        """The new result and how it differs from the old one."""
        result = f"The GM ruled that the battle at {self.engagement.hex} is void."
        if self.outcome != "void":
            result = _describe_result(self.game, self.engagement, self.winner, "gm", self.grade)
        now = {"outcome": self.outcome, "winner": self.winner and self.winner.id}
        if self.was == now and self.old_grade == self.grade:
            return say("{} The ground now follows that result.", result)
        stays = "; no army moves for it." if self.engagement.on_the_map else "."
        end = "." if self.moves_ground else stays
        return say("{} That corrects its result, which was {}{}", result, self._old_result(), end)

    def _old_result(self) -> str:
        engagement = self.engagement
        if self.was["winner"] is None:
            return "a draw" if self.was["outcome"] == "draw" else "void"
        mover_won = self.was["winner"] == engagement.mover_id
        winner = engagement.mover_seat if mover_won else engagement.target_seat
        return _describe_claim(engagement, winner, self.old_grade)


class GmRuled(EngagementEvent):
    """The GM set an engagement's mission, and dropped any report or dispute."""

    type = "gm.ruling"
    title = "The GM ruled on your battle"
    told = Told.FIGHTERS
    gm_act = True

    reason: str = stored()

    def text(self) -> str:
        return f"The GM ruled on the engagement at {self.engagement.hex}. Reason: {self.reason}"


class GmGaveMoreTime(EngagementEvent):
    """The GM gave a battle more time."""

    type = "gm.more_time"
    title = "Your battle has more time"
    told = Told.FIGHTERS
    gm_act = True

    # None where the campaign closes first.
    last_turn: int | None
    reason: str

    def text(self) -> str:
        limit = f"It may be played until the end of turn {self.last_turn}."
        if self.last_turn is None:
            limit = "It must still be played before the campaign closes."
        text = f"The GM gave the battle at {self.engagement.hex} more time. {limit}"
        return with_reason(text, self.reason)


class GmDecidedOwnBattle(EngagementEvent):
    """A GM used a GM's power in an engagement of their own."""

    type = "gm.own_battle"
    title = "The GM decided in their own battle"
    told = Told.MEMBERS
    gm_act = True

    gm: Seat

    def text(self) -> str:
        return say("The GM, {}, decided in their own battle at {}.", self.gm, self.engagement.hex)

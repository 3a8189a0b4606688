"""An engagement: two armies that have met, from the attack to the battle's result."""

from collections.abc import Iterator
from typing import Any, Self

from django.db import models
from django.db.models import Q

from accounts.json_columns import JsonColumn
from battles.models import Battle
from campaign.models.army import Army
from campaign.models.base import HEX_NAME_LENGTH, RandomIdModel
from campaign.models.campaign import Campaign
from campaign.models.json_types import (
    StoredAlly,
    StoredBonus,
    StoredCell,
    StoredDispute,
    StoredForce,
    StoredReport,
    StoredResult,
    StoredRoll,
)
from campaign.models.mentions import NamesPeople, Path
from campaign.models.seat import Seat
from rulebook import limits
from rulebook.briefing.rolls import SetupRoll
from rulebook.hexmap.grid import Hex
from rulebook.packs.play.bonuses import points_after
from rulebook.strategy.battle_pay import turn_of_battle
from rulebook.strategy.engagement import engagement_stages
from rulebook.strategy.settings import Settings
from rulebook.strategy.stakes.games import Origin
from rulebook.strategy.waiting import last_turn_to_play

_OPEN = ~Q(stage="closed")
_STAGES = [(stage.value, stage.title()) for stage in engagement_stages.Stage]
_ORIGINS = [(origin.value, origin.title()) for origin in Origin]
_ON_THE_MAP = Q(origin="map")


def _has_ally(seat_or_army_id: str) -> Q:
    """Search the JSON as text, since SQLite has no containment. Ids are long and random."""
    return Q(allies__icontains=seat_or_army_id)


class EngagementQuerySet(models.QuerySet["Engagement"]):
    """Engagements, by whether they are open and who is in them."""

    def open(self) -> "EngagementQuerySet":
        return self.filter(_OPEN)

    def on_the_map(self) -> "EngagementQuerySet":
        return self.filter(_ON_THE_MAP)

    def off_the_map(self) -> "EngagementQuerySet":
        return self.exclude(_ON_THE_MAP)

    def called_off_in(self, campaign: Campaign) -> "EngagementQuerySet":
        """Keep the games that were on this turn's sheet, until a change to it (C22)."""
        return self.filter(abandoned=True, line=campaign.line, table_turn=campaign.turn)

    def of_seat(self, seat: Seat) -> "EngagementQuerySet":
        """Keep those in which the seat leads a side, or is an ally."""
        return self.filter(Q(mover_seat=seat) | Q(target_seat=seat) | _has_ally(seat.id))

    def of_army(self, army: Army) -> "EngagementQuerySet":
        """Keep those in which the army leads a side, or is an ally."""
        return self.filter(Q(mover=army) | Q(target=army) | _has_ally(army.id))

    def with_armies(self) -> "EngagementQuerySet":
        return self.select_related("mover__seat", "target__seat", "mover_seat", "target_seat")


class Engagement(RandomIdModel, NamesPeople):
    """Two armies that have met.

    The `mover` went into the `target`'s hex. Either may be the mission's `attacker`.
    Each leads a side, in which `allies` may fight too. A winner is always a leading army.
    In a game that is not on the map, they are the forces of its challenger and its defender (C23).
    """

    Stage = engagement_stages.Stage
    Origin = Origin
    TEXT_COLUMNS = ("result",)

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="engagements")
    ordinal = models.PositiveIntegerField()
    line = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    # The turn from which the time to play counts: the next, if they met as a sealed one ended (C5).
    grace_from = models.PositiveIntegerField()
    extra_turns = models.PositiveIntegerField(default=0)
    hex = models.CharField(max_length=HEX_NAME_LENGTH)
    came_from = models.CharField(max_length=HEX_NAME_LENGTH)
    amphibious = models.BooleanField(default=False)
    # The GM set it up, and the armies stand apart: `came_from` is where the mover is.
    arranged = models.BooleanField(default=False)
    origin = models.CharField(max_length=10, choices=_ORIGINS, default=Origin.MAP.value)
    # Off the map: the holding at stake, or blank for credits (C24), and each side's points.
    stake = models.CharField(max_length=HEX_NAME_LENGTH, blank=True, default="")
    size = models.PositiveIntegerField(null=True)
    # The turn in which it is its players' game on the sheet.
    table_turn = models.PositiveIntegerField(null=True)
    mover = models.ForeignKey(Army, models.CASCADE, related_name="+")
    target = models.ForeignKey(Army, models.CASCADE, related_name="+")
    # Whose armies they were then: the GM may later give an army to another player.
    mover_seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    target_seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    allies: JsonColumn[list[StoredAlly]] = models.JSONField(default=list)

    stage = models.CharField(max_length=10, choices=_STAGES, default=Stage.DISENGAGE.value)
    # When the choice or report that it waits for takes its default (C6).
    due = models.DateTimeField(null=True, db_index=True)
    rolls: JsonColumn[list[StoredRoll]] = models.JSONField(default=list)
    mover_has_spotted = models.BooleanField(null=True)
    target_has_spotted = models.BooleanField(null=True)
    cell: JsonColumn[StoredCell | None] = models.JSONField(null=True)
    mission = models.CharField(max_length=limits.NAME, blank=True)
    # In the club's own game: what the mission was called when it was settled (C29).
    mission_name = models.CharField(max_length=limits.NAME, blank=True, default="")
    attacker = models.ForeignKey(Army, models.CASCADE, null=True, related_name="+")
    # By army id: each army as it went into battle.
    forces: JsonColumn[dict[str, StoredForce]] = models.JSONField(default=dict)
    bonuses: JsonColumn[list[StoredBonus]] = models.JSONField(default=list)
    city_fight_on_offer = models.BooleanField(default=False)
    # The ids of the seats that have agreed to each.
    city_fight_consents: JsonColumn[list[str]] = models.JSONField(default=list)
    auto_resolve_consents: JsonColumn[list[str]] = models.JSONField(default=list)
    play_consents: JsonColumn[list[str]] = models.JSONField(default=list)
    command_consents: JsonColumn[list[str]] = models.JSONField(default=list)
    # It skips the table, and until `due` its players may choose to command it (C36).
    awaits_choice = models.BooleanField(default=False)
    # The seat whose step of a commanded battle has waited for a while. It has until `due`.
    awaited_commander = models.CharField(max_length=24, blank=True, default="")
    setup_rolls: JsonColumn[list[SetupRoll]] = models.JSONField(default=list)
    report: JsonColumn[StoredReport | None] = models.JSONField(null=True)
    dispute: JsonColumn[StoredDispute | None] = models.JSONField(null=True)
    battle = models.OneToOneField(Battle, models.PROTECT, null=True, related_name="+")
    handed_over_in = models.ForeignKey("Turn", models.SET_NULL, null=True, related_name="+")
    result: JsonColumn[StoredResult | None] = models.JSONField(null=True)
    # This was the turn's first battle between its two sides, so it paid and scored (C16).
    paid = models.BooleanField(default=False)
    # A rewind went back to before it began.
    abandoned = models.BooleanField(default=False)

    objects = EngagementQuerySet.as_manager()

    class Meta:
        ordering = ["ordinal"]
        indexes = [
            models.Index(fields=["campaign", "turn"]),
            models.Index(fields=["stage"], condition=_OPEN, name="open_engagements"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "ordinal"], name="ordinals_never_repeat"),
            models.UniqueConstraint(fields=["mover"], condition=_OPEN, name="one_open_a_mover"),
            models.UniqueConstraint(fields=["target"], condition=_OPEN, name="one_open_a_target"),
            models.UniqueConstraint(
                fields=["campaign", "hex"], condition=_OPEN & _ON_THE_MAP, name="one_open_a_hex"
            ),
        ]

    def __str__(self) -> str:
        return f"Engagement at {self.hex}"

    def save(self, **options: Any) -> None:
        """Save the mentions whenever the result is saved."""
        self.record_mentions()
        if "result" in (options.get("update_fields") or ()):
            options["update_fields"] = [*options["update_fields"], "mentions"]
        super().save(**options)

    @classmethod
    def from_db(cls, *row: Any, **options: Any) -> Self:
        """Restore the mentions, since a stored result is quoted by corrections and notices."""
        engagement = super().from_db(*row, **options)
        if vars(engagement).get("result"):
            engagement.restore_mentions()
        return engagement

    def quotable_paths(self) -> Iterator[Path]:
        """The lines of the summary. A correction keeps the whole result, with its summary."""
        lines = self.result["summary"] if self.result else []
        return (("result", "summary", at) for at in range(len(lines)))

    @property
    def place(self) -> Hex:
        return Hex.named(self.hex)

    @property
    def on_the_map(self) -> bool:
        return self.origin == Origin.MAP

    @property
    def holds_ground(self) -> bool:
        """Whether its armies stand in its hex, which the winner keeps (C15)."""
        return self.on_the_map and not self.arranged

    @property
    def staked_place(self) -> Hex | None:
        return Hex.named(self.stake) if self.stake else None

    @property
    def armies(self) -> tuple[Army, Army]:
        return self.mover, self.target

    @property
    def all_armies(self) -> list[Army]:
        """The two leading armies, then the allies. Each is read once, so it may be changed."""
        read: dict[str, Army] = vars(self).setdefault("_allied_armies", {})
        if missing := {ally["army"] for ally in self.allies} - read.keys():
            read |= Army.objects.select_related("seat").in_bulk(missing)
        return [*self.armies, *(read[ally["army"]] for ally in self.allies)]

    @property
    def leader_ids(self) -> tuple[str, str]:
        return self.mover_seat_id, self.target_seat_id

    @property
    def loser_id(self) -> str | None:
        """The seat that led the losing side, if a side lost."""
        winner = self.result["winner"] if self.result else None
        return {self.mover_id: self.target_seat_id, self.target_id: self.mover_seat_id}.get(
            winner or ""
        )

    @property
    def player_ids_by_side(self) -> tuple[list[str], list[str]]:
        """The seats of the mover's side and of the target's, each with its leader first."""

        def side(leader: str, army_id: str) -> list[str]:
            allies = (ally["player"] for ally in self.allies if ally["helps"] == army_id)
            return list(dict.fromkeys([leader, *allies]))

        return side(self.mover_seat_id, self.mover_id), side(self.target_seat_id, self.target_id)

    @property
    def seat_ids(self) -> list[str]:
        """The ids of all its players, the two leaders first."""
        return list(dict.fromkeys([*self.leader_ids, *(ally["player"] for ally in self.allies)]))

    @property
    def seats(self) -> list[Seat]:
        """All its players, the two leaders first."""
        allies = self.seat_ids[2:]
        found = Seat.objects.in_bulk(allies)
        return [self.mover_seat, self.target_seat, *(found[id_] for id_ in allies)]

    def seats_with(self, leader_id: str) -> list[Seat]:
        """The players on the side of this leading army, its own first."""
        side = self.player_ids_by_side[leader_id == self.target_id]
        return [seat for seat in self.seats if seat.id in side]

    def armies_with(self, leader_id: str) -> list[str]:
        """The ids of the armies on the side of this leading army, its own first."""
        return [leader_id, *(ally["army"] for ally in self.allies if ally["helps"] == leader_id)]

    def points_with(self, leader_id: str) -> int:
        """The points on the side of this leading army. The mission must be settled."""
        return sum(self.forces[army_id]["points"] for army_id in self.armies_with(leader_id))

    @property
    def points_with_bonuses(self) -> dict[str, int]:
        """By army id, the points that it fights with. A player's bonuses go to their first."""
        points = {army: force["points"] for army, force in self.forces.items()}
        players = {self.mover_id: self.mover_seat_id, self.target_id: self.target_seat_id}
        players |= {ally["army"]: ally["player"] for ally in self.allies}
        for player in {bonus["player"] for bonus in self.bonuses}.intersection(players.values()):
            first, *others = (army for army in players if players[army] == player)
            theirs = ((b["points"], b["percent"]) for b in self.bonuses if b["player"] == player)
            besides = sum(points[army] for army in others)
            points[first] = max(points_after(points[first] + besides, theirs) - besides, 1)
        return points

    def ally(self, army_id: str) -> StoredAlly | None:
        return next((ally for ally in self.allies if ally["army"] == army_id), None)

    def leader_of(self, army_id: str) -> str:
        """The id of the army that leads this army's side."""
        return ally["helps"] if (ally := self.ally(army_id)) else army_id

    def leader_for(self, seat_id: str) -> Army:
        """The army that leads the side of one of its players."""
        return self.armies[seat_id in self.player_ids_by_side[1]]

    @property
    def sides(self) -> tuple[str, str]:
        return self.mover_seat.side, self.target_seat.side

    @property
    def has_computer_player(self) -> bool:
        return any(army.seat.computer for army in self.armies)

    @property
    def is_for_the_table(self) -> bool:
        """Whether it waits to be played on a real table."""
        return self.stage == engagement_stages.Stage.BATTLE and not self.awaits_choice

    @property
    def commanded_by(self) -> list[str]:
        """The ids of the seats that were given command of its battle, whoever has them now."""
        has_begun = self.stage == engagement_stages.Stage.RESOLVING or self.battle_id
        return [seat for seat in self.leader_ids if has_begun and seat in self.command_consents]

    @property
    def willing_commanders(self) -> list[str]:
        """The ids of the people who lead its sides, if they have all agreed to command it (C36)."""
        if not self.command_consents:
            return []
        people = [seat.id for seat in (self.mover_seat, self.target_seat) if not seat.computer]
        return people if set(people) <= set(self.command_consents) else []

    def army(self, army_id: str | None) -> Army | None:
        """The one of its two armies that has this id, if either has."""
        return next((army for army in self.armies if army.id == army_id), None)

    def last_turn_to_play(self, settings: Settings) -> int:
        return last_turn_to_play(self.grace_from, settings) + self.extra_turns

    def turn_of_battle(self, settings: Settings) -> int:
        plays_from = self.table_turn or self.grace_from
        return turn_of_battle(settings, met_in=self.turn, plays_from=plays_from)

    def opponent_of(self, army: Army) -> Army:
        return self.target if army.id == self.mover_id else self.mover

    @property
    def waiting_for(self) -> list[str]:
        """The ids of the seats that have something to do."""
        if self.awaits_choice:
            people = (seat.id for seat in (self.mover_seat, self.target_seat) if not seat.computer)
            return [seat for seat in people if seat not in self.command_consents]
        return engagement_stages.waiting_for(
            engagement_stages.Stage(self.stage),
            *self.player_ids_by_side,
            mover_has_spotted=bool(self.mover_has_spotted),
            reporter=self.report["by"] if self.report else None,
            commander=self.awaited_commander,
        )

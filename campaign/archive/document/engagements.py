"""An engagement in an export, with what its JSON columns hold."""

from typing import Annotated, Literal

from pydantic import Field

from campaign.archive.document.fields import (
    Count,
    DieLabel,
    DieModifier,
    DieNumber,
    ExportedMention,
    FromOne,
    HexName,
    ListOf,
    MapOf,
    MissionIds,
    NameOrNull,
    ServerText,
    Story,
    Units,
)
from campaign.archive.document.ids import ArmyId, BattleId, EngagementId, PlayerId, WithNewIds
from campaign.archive.document.parts import ABSENT, BlankAsNull, Part
from rulebook import limits
from rulebook.armies.units import UnitId
from rulebook.fields import AtMost, Name, Number, Whole
from rulebook.packs.definitions import Amount, Text

# By unit id or, for an army with no list, by army id.
_Losses = MapOf[Annotated[UnitId, WithNewIds], Count]
_Consents = Annotated[ListOf[PlayerId], AtMost(2)]


class EngagementRoll(Part):
    """A die that was rolled in an engagement, to slip away or to spot, say."""

    purpose: Annotated[str, Field(max_length=40, alias="for")]
    army: ArmyId | None
    die: DieNumber
    roll: DieNumber
    modifier: DieModifier
    need: Annotated[int, Whole(0, 1000)] | None
    passed: bool | None
    label: DieLabel


class SetupDie(Part):
    """One die of a `SetupRoll`."""

    purpose: Name = Field(alias="for")
    label: DieLabel
    die: DieNumber
    roll: DieNumber


class SetupRoll(Part):
    """The dice for one step of setting up a tabletop game, and what they decided."""

    kind: Name
    name: Name
    rule: Name | None
    by: Literal["attacker", "defender"]
    secret: bool
    text: ServerText
    lines: ListOf[ServerText]
    rolls: ListOf[SetupDie]


class MissionCell(Part):
    """The cell of the mission table that applied."""

    ground: Literal["open", "urban"]
    spotted: Literal["both", "one", "neither"]
    missions: MissionIds


class ExportedForce(Part):
    """An army as it went into battle."""

    name: Name
    points: Count
    mobility: Literal["foot", "mounted"]
    scouts: bool
    units: Units


class ExportedBonus(Part):
    """What a rule of the pack gave a player for this battle."""

    player: PlayerId
    rule: Name
    points: Amount
    percent: Amount
    words: Text


class ExportedAlly(Part):
    """An army that fights beside a leading one."""

    army: ArmyId
    player: PlayerId
    helps: ArmyId
    share: Annotated[int, Whole(1, 100)]
    from_map: bool
    turn: Count


class ExportedVerdict(Part):
    """A battle's winner, victory points and losses."""

    winner: ArmyId | None
    victory_points: MapOf[ArmyId, Annotated[float, Number()]]
    losses: _Losses
    story: Story
    grade: Name = ABSENT


# The last base's keys come first, and the first that is missing is the one that a refusal names.
class _Claimant(Part):
    by: PlayerId


class Claim(ExportedVerdict, _Claimant):
    """A tabletop result as a player reported it. `earlier` are its versions before amendments."""

    wiped_out: Annotated[ListOf[ArmyId], AtMost(2 + limits.ALLIES)]
    earlier: Annotated[ListOf[ExportedVerdict], AtMost(limits.AMENDMENTS)] = ABSENT


class Dispute(Part):
    """Who disputed a result, and why. `by` is null where the workers failed."""

    by: PlayerId | None
    reason: Story


class Reward(Part):
    """What a result gave one player."""

    credits: Count
    score: Count
    victories: Count


class EarlierHolder(Part):
    """Who had the battle's holding before a correction took it from them."""

    player: PlayerId
    taken_in_turn: Count
    until: Count


class Correction(Part):
    """What a GM's correction replaced, so that a rewind can put it back."""

    turn: Count
    paid: bool
    of: "Result"
    keeper: ArmyId = ABSENT
    ground: EarlierHolder = ABSENT


class StakeWon(Part):
    """What became of a game's stake."""

    passed: bool
    credits: MapOf[PlayerId, Count]


class _Outcome(Part):
    outcome: Literal["disengaged", "victory", "draw", "void"]


class Result(ExportedVerdict, _Outcome):
    """How a closed engagement ended."""

    settled_by: Literal["dice", "players", "default", "concession", "worker", "gm", "unplayed"]
    reason: Story
    lasting_losses: _Losses
    rewards: MapOf[PlayerId, Reward]
    summary: Annotated[ListOf[ServerText], Field(min_length=1)]
    correction: Correction = ABSENT
    stake: StakeWon = ABSENT


class EngagementAtTurnStart(Part):
    """An engagement, with the columns that a snapshot keeps."""

    id: EngagementId
    ordinal: FromOne
    line: FromOne
    turn: Count
    grace_from: Count
    extra_turns: Count
    hex: HexName
    came_from: HexName
    amphibious: bool
    arranged: bool
    origin: Literal["map", "draw", "challenge"] = "map"
    stake: Annotated[HexName | None, BlankAsNull] = ""
    size: FromOne | None = None
    table_turn: FromOne | None = None
    mover_id: ArmyId = Field(validation_alias="mover")
    target_id: ArmyId = Field(validation_alias="target")
    mover_seat_id: PlayerId = Field(validation_alias="mover_player")
    target_seat_id: PlayerId = Field(validation_alias="target_player")
    allies: Annotated[ListOf[ExportedAlly], AtMost(limits.ALLIES)] = Field(default_factory=list)
    stage: Literal["disengage", "mission", "battle", "confirm", "disputed", "resolving", "closed"]
    rolls: ListOf[EngagementRoll]
    mover_has_spotted: bool | None
    target_has_spotted: bool | None
    cell: MissionCell | None
    mission: NameOrNull
    mission_name: NameOrNull = ""
    attacker_id: ArmyId | None = Field(validation_alias="attacker")
    forces: MapOf[ArmyId, ExportedForce]
    bonuses: ListOf[ExportedBonus] = Field(default_factory=list)
    city_fight_on_offer: bool
    city_fight_consents: _Consents
    auto_resolve_consents: _Consents
    play_consents: _Consents = Field(default_factory=list)
    command_consents: _Consents = Field(default_factory=list)
    awaits_choice: bool = False
    setup_rolls: ListOf[SetupRoll]
    report: Claim | None
    dispute: Dispute | None
    result: Result | None
    paid: bool
    abandoned: bool


class ExportedEngagement(EngagementAtTurnStart):
    """An engagement as it is now."""

    battle_id: BattleId | None = Field(validation_alias="battle")
    mentions: ListOf[ExportedMention] | None = ABSENT

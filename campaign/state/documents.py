"""Declares the API's campaign documents: every field that may be shown, and the OpenAPI schema.

What a viewer may not know is absent, not null.
"""

from datetime import datetime
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict

from campaign.models.campaign import BackdropFit
from campaign.models.turn import SeedHashes
from rulebook.armies.units import StoredUnit
from rulebook.strategy.fog import Knowledge
from rulebook.strategy.settings import SettingsJson
from rulebook.table.state.plan import PlanDocument


class MapPictureDocument(BackdropFit):
    """Where the GM's picture lies: in hex sides, right and down from the centre of A1."""


class PackNameDocument(TypedDict):
    """The name of a campaign's pack. `version` changes whenever the pack does."""

    name: str
    version: str


class MarksDocument(TypedDict):
    """A pack's counters and tags on one thing, by id. Others' secret ones are left out (P10).

    `tags_until` has the last turn of each tag that expires. A hex lacks each counter that has
    never changed there.
    """

    counters: dict[str, int]
    tags: list[str]
    tags_until: NotRequired[dict[str, int]]


class PhaseDocument(TypedDict):
    """The present phase, and which `turn` of its `turns` it is. Null `turns` go on to the end."""

    id: str
    name: str
    text: str
    turn: int
    turns: int | None


class AwardDocument(TypedDict):
    """A title that a player was given in `turn`."""

    title: str
    player: str
    turn: int


class CampaignDocument(TypedDict):
    """A campaign. `status` is lobby, running, paused, closing or ended. The last four are for GMs.

    One that is `put_away` is at the foot of its members' home pages. Only the `creator` can delete
    it, or any GM once they have stepped down and that is null.
    """

    id: str
    name: str
    status: str
    turn: int
    line: int
    deadline: datetime | None
    settings: SettingsJson
    map_version: str
    picture: MapPictureDocument | None
    put_away: bool
    pack: NotRequired[PackNameDocument]
    invite: NotRequired[str]
    spectator: NotRequired[str | None]
    gms: NotRequired[list[str]]
    creator: NotRequired[str | None]


class PlayerDocument(TypedDict):
    """A player. `number` counts from 0 in joining order. `credits` is for its owner and the GM.

    No turn waits for an `absent` player, who has missed turns or left, or for a `vacant` seat,
    which nobody has. `invite`, for the GM, hands the seat to whoever has it. `asked_team` has yet
    to admit the player, and is for them, that team and the GM. With `credits` may come
    `refund_due`, paid when the next turn begins, and `points_to_add`, if this turn has a limit.
    `counters` and `tags` are a pack's.
    """

    id: str
    number: int
    name: str
    faction: str
    team: str | None
    home: str
    score: int
    victories: int
    ready: bool
    computer: bool
    absent: bool
    vacant: bool
    sentries: NotRequired[str]
    asked_team: NotRequired[str]
    credits: NotRequired[int]
    refund_due: NotRequired[int]
    points_to_add: NotRequired[int]
    counters: NotRequired[dict[str, int]]
    tags: NotRequired[list[str]]
    tags_until: NotRequired[dict[str, int]]
    invite: NotRequired[str]


class ApplicationDocument(TypedDict):
    """Somebody who came after the start, and waits for the GM's leave (C9)."""

    id: str
    username: str
    name: str
    faction: str
    team: str | None


class OrderDocument(TypedDict):
    """A sealed order (C5). `path` is the way as it looked when saved; `steered` keeps to it.

    `attacks` is there if an enemy army was known to stand at `to` when the order was saved.
    """

    to: str | None
    path: list[str]
    steered: bool
    pursue: str | None
    rank: int
    attacks: NotRequired[str]


# Each key says how well a viewer must know the army to be shown it (C10). Its value is the `Army`
# attribute of that name. A column that is not listed here is shown to nobody.
class ArmyDocument(TypedDict):
    """An army. `status` is active or, with a null hex, scattered or gone.

    A marker has only the required fields. A new army that `arrives_at` a hex when the next turn
    begins is scattered until then.
    """

    id: Annotated[str, Knowledge.MARKER]
    player: Annotated[str, Knowledge.MARKER]
    status: Annotated[str, Knowledge.MARKER]
    hex: Annotated[str | None, Knowledge.MARKER]
    moved: Annotated[bool, Knowledge.MARKER]
    engagement: Annotated[str | None, Knowledge.MARKER]
    name: NotRequired[Annotated[str, Knowledge.SPOTTED]]
    points: NotRequired[Annotated[int, Knowledge.SPOTTED]]
    mobility: NotRequired[Annotated[str, Knowledge.SPOTTED]]
    scouts: NotRequired[Annotated[bool, Knowledge.SPOTTED]]
    units: NotRequired[Annotated[list[StoredUnit], Knowledge.SPOTTED]]
    stance: NotRequired[Annotated[str, Knowledge.EVERYTHING]]
    supports: NotRequired[Annotated[bool, Knowledge.EVERYTHING]]
    plan: NotRequired[Annotated[PlanDocument, Knowledge.EVERYTHING]]
    arrives_at: NotRequired[Annotated[str, Knowledge.EVERYTHING]]
    order: NotRequired[Annotated[OrderDocument, Knowledge.EVERYTHING]]
    # `campaign.state.marks` adds these to an army that is spotted.
    counters: NotRequired[dict[str, int]]
    tags: NotRequired[list[str]]
    tags_until: NotRequired[dict[str, int]]


class SightingDocument(TypedDict):
    """Where an enemy army that is no longer spotted was last seen."""

    army: str
    player: str
    hex: str
    points: int
    turn: int


RollDocument = TypedDict(
    "RollDocument",
    {
        "for": str,
        "army": str | None,
        "die": int,
        "roll": int,
        "modifier": int,
        "need": int | None,
        "passed": bool | None,
        "label": str,
    },
)


class MissionNameDocument(TypedDict):
    """A mission's id and its name."""

    id: str
    name: str


class CellDocument(TypedDict):
    """The mission table's cell: `ground` is open or urban; `spotted` both, one or neither."""

    ground: str
    spotted: str
    missions: list[MissionNameDocument]


class ForceDocument(TypedDict):
    """An army as it went into battle."""

    name: str
    points: int
    mobility: str
    scouts: bool
    units: list[StoredUnit]


class EarlierClaimDocument(TypedDict):
    """A report as it was before an amendment. `losses` is for the two sides."""

    winner: str | None
    victory_points: dict[str, float]
    story: str
    grade: NotRequired[str]
    losses: NotRequired[dict[str, int]]


class ClaimDocument(EarlierClaimDocument):
    """A tabletop result as a player reported it. Each amendment raises `version`, from 1."""

    by: str
    version: int
    earlier: list[EarlierClaimDocument]


class DisputeDocument(TypedDict):
    """A dispute over a result. `by` is null where the workers could not fight the battle."""

    by: str | None
    reason: NotRequired[str]


class ResultDocument(TypedDict):
    """How an engagement ended. `outcome` is disengaged, victory, draw or void."""

    outcome: str
    winner: str | None


class EarlierResultDocument(ResultDocument):
    """A result that the GM has since corrected."""

    summary: list[str]
    corrected_in_turn: int
    grade: NotRequired[str]


class AftermathDocument(TypedDict):
    """A result's details. `settled_by` is dice, players, default, concession, worker or gm."""

    settled_by: str
    reason: str
    victory_points: dict[str, float]
    story: str
    summary: list[str]
    earlier: list[EarlierResultDocument]
    # The name of a victory's grade, in a campaign that has grades.
    grade: NotRequired[str]
    losses: NotRequired[dict[str, int]]
    lasting_losses: NotRequired[dict[str, int]]


class AllyDocument(TypedDict):
    """An army that fights beside the leading army that it `helps` (C27, C28)."""

    army: str
    player: str
    helps: str


class BonusDocument(TypedDict):
    """What the pack's `rule` gave a player for one battle. Either amount may be negative."""

    player: str
    rule: str
    points: int
    percent: int
    words: str


class EngagementDocument(TypedDict):
    """Two armies that have met.

    `stage` is disengage, mission, battle, confirm, disputed, resolving or closed.

    `mover`, `target` and `players` are those who lead the two sides, and a `winner` is one of those
    armies. `sides` lists all the players of each, the mover's first.
    `players` and `has_spotted` have the keys mover and target. `actions` are the routes that the
    caller may POST to now. `forces`, by army id, is for the two sides once the mission is settled.
    Under full fog, others are not told `came_from`, and get `hex` in its place. For them,
    every `victory_points` is empty.
    With `until_closing`, the game may be played until the campaign closes, whatever
    `last_turn_to_play` says. `if_unplayed` is what it would now become: computer, dice, draw or
    void. At stage battle, `due` is when a battle that is not on the sheet becomes that, or
    when one that `awaits_choice` goes to the computer. `commanded_by` are the players who command
    its `battle` in the browser.

    `origin` is map, draw or challenge. The last two are games of `size` points a side, whose
    `mover` and `target` are forces that stand nowhere. `stake` is a holding, or null for credits.
    """

    id: str
    hex: str
    place: str
    terrain: str
    # A pack's name for its terrain, where `terrain` is only what that is like.
    terrain_name: NotRequired[str]
    came_from: str
    turn: int
    stage: str
    mover: str
    target: str
    players: dict[str, str]
    sides: list[list[str]]
    allies: list[AllyDocument]
    amphibious: bool
    arranged: bool
    origin: str
    size: int | None
    stake: str | None
    stake_name: str | None
    abandoned: bool
    waiting_for: list[str]
    due: datetime | None
    last_turn_to_play: int
    until_closing: bool
    if_unplayed: str
    awaits_choice: NotRequired[bool]
    commanded_by: NotRequired[list[str]]
    has_spotted: dict[str, bool | None]
    cell: CellDocument | None
    choices: list[str]
    roles: list[str]
    mission: str | None
    mission_name: str | None
    attacker: str | None
    rolls: list[RollDocument]
    consents: dict[str, list[str]]
    report: ClaimDocument | None
    dispute: DisputeDocument | None
    battle: str | None
    result: ResultDocument | None
    aftermath: AftermathDocument | None
    actions: list[str]
    forces: NotRequired[dict[str, ForceDocument]]
    # With `forces`: the kinds of set-up dice that have been rolled. The briefing has the results.
    setup_rolls: NotRequired[list[str]]
    # With `forces`, if a pack gave any: the bonuses, and by army id the points that they lead to.
    bonuses: NotRequired[list[BonusDocument]]
    points_with_bonuses: NotRequired[dict[str, int]]


class ChallengeDocument(TypedDict):
    """A challenge to `player`, for the holding `stake` or, if that is null, for credits.

    `status` is open, accepted, scheduled, declined, forfeited, withdrawn or lapsed. A scheduled
    one has its `engagement`. `actions` are the routes that the caller may POST to now.
    """

    id: str
    challenger: str
    player: str
    stake: str | None
    stake_name: str
    turn: int
    status: str
    due: datetime | None
    engagement: str | None
    actions: list[str]


class ActionOfferDocument(TypedDict):
    """An action of the pack that the rule named `cause` has offered to you (P11).

    It takes its `default`, which is take or decline, when it is `due` or `last_turn` ends.
    """

    id: str
    action: str
    name: str
    cause: str
    text: str
    default: str
    due: datetime | None
    last_turn: int


class RequestDocument(TypedDict):
    """What the rule or action named `rule` asked the GM to do for `player`."""

    id: str
    turn: int
    rule: str
    player: str
    text: str


class TodoDocument(TypedDict):
    """Something that waits for the caller.

    `action` is disengage, mission, report, confirm, challenge, raise, admit or ready.

    With `pairing` it is also attend or order, and for a GM draw. With a pack it is also offer.

    For a GM it is also ruling, approve, request, hand-over, start, end-turn or resume.
    """

    action: str
    engagement: str | None
    title: str
    text: str
    due: datetime | None
    offer: NotRequired[str]


class StandingDocument(TypedDict):
    """One side. Once the campaign has ended, each side of `rank` 1 has won.

    `sources` is its `score` by origin. It always has battles and holdings, and may have others.
    A side that has `won_by_rule`, one of its pack's, ranks before any that has not.
    """

    rank: int
    name: str
    team: str | None
    players: list[str]
    score: int
    victories: int
    cities: int
    holdings: int
    sources: dict[str, int]
    won_by_rule: NotRequired[bool]


class YouDocument(TypedDict):
    """Who the caller is in this campaign. `player` is null if they have no seat."""

    player: str | None
    gm: bool
    full_view: bool


class ClubNightDocument(TypedDict):
    """The present turn's club night. Members get it, where the campaign has `pairing` (C19).

    `draw_at` is when the clock will draw. `coming` are the players who count as coming. `answer`
    is your own for this turn, `usually` your standing one, and `game` your engagement on the sheet.
    """

    night: datetime | None
    draw_at: datetime | None
    drawn: bool
    asks_attendance: bool
    asks_ready: bool
    coming: list[str]
    answer: bool | None
    usually: bool | None
    game: str | None


class SupplyDocument(TypedDict):
    """The hexes that supply is traced to, and the owned ones that it does not reach (P6).

    Under full fog, or if the sources are secret, only the caller's own are listed.
    """

    sources: list[str]
    cut_off: list[str]


class StateDocument(TypedDict):
    """The whole campaign as the caller knows it.

    `engagements` are the open ones. `waiting_for` are the players who are not yet ready.

    `tie_break` says why the `winners` won, where their score does not.

    With a pack it has `hexes`, `phase` and `awards`, and `supply` if the pack uses that.

    `holdings` has each hex that is known to be owned. Where full fog hides a pack's ground,
    `last_seen` gives the turn in which each of them that is now out of sight was seen.
    """

    campaign: CampaignDocument
    you: YouDocument
    players: list[PlayerDocument]
    armies: list[ArmyDocument]
    holdings: dict[str, str]
    engagements: list[EngagementDocument]
    sightings: list[SightingDocument]
    standings: list[StandingDocument]
    waiting_for: list[str]
    winners: list[str]
    tie_break: str | None
    todo: list[TodoDocument]
    hexes: NotRequired[dict[str, MarksDocument]]
    last_seen: NotRequired[dict[str, int]]
    supply: NotRequired[SupplyDocument]
    phase: NotRequired[PhaseDocument | None]
    awards: NotRequired[list[AwardDocument]]
    club_night: NotRequired[ClubNightDocument]
    challenges: NotRequired[list[ChallengeDocument]]
    offers: NotRequired[list[ActionOfferDocument]]
    applications: NotRequired[list[ApplicationDocument]]
    # For a GM, while there are any. One who plays gets those for others only in the full view.
    requests: NotRequired[list[RequestDocument]]


class TurnDocument(TypedDict):
    """A turn. `scores`, by player, are as it began."""

    id: str
    turn: int
    line: int
    began_at: datetime
    scores: dict[str, int]


class MapDocument(TypedDict):
    """The map, with one string a row, and one letter a hex (M2)."""

    format: int
    layout: str
    rows: list[str]
    roads: list[str]
    ports: list[str]
    names: dict[str, str]
    homes: list[str]


class PastDocument(TurnDocument):
    """A turn's start, as the caller knew it. `map` is there only if it has changed since.

    `teams` are by player, for those who were in one. So are `sources`, as in a standing.
    With a pack, `players` and `hexes` have their counters and tags.
    """

    teams: dict[str, str]
    sources: dict[str, dict[str, int]]
    armies: list[ArmyDocument]
    holdings: dict[str, str]
    sightings: list[SightingDocument]
    last_seen: NotRequired[dict[str, int]]
    map: NotRequired[MapDocument]
    players: NotRequired[dict[str, MarksDocument]]
    hexes: NotRequired[dict[str, MarksDocument]]


class EventDocument(TypedDict):
    """An entry in the campaign's log. The keys of `data` depend on `type`."""

    id: str
    line: int
    turn: int
    at: datetime
    type: str
    text: str
    data: dict[str, Any]


class RouteDocument(TypedDict):
    """A route. `costs` are running totals along `path`, in thirds; `steps` say them in words."""

    thirds: int
    path: list[str]
    engages: str | None
    by_sea: bool
    costs: list[int]
    steps: list[str]
    cost: str
    outcome: str


class ReachDocument(TypedDict):
    """The route to each hex that an army can reach."""

    hexes: dict[str, RouteDocument]


class MusterDocument(TypedDict):
    """Where to muster: `hexes` can take a new army; at `ground` one can be changed or disbanded."""

    hexes: list[str]
    ground: list[str]


class ListDocument(TypedDict):
    """A list as the server reads it. `reason` says why the army is or is not mounted (M4).

    `extras` is the price of its speed and scouts, if the campaign charges for them (C34).
    `fights_as` says for each free-form unit what it is in a computer battle (Q19).
    """

    points: int
    mobility: str
    reason: str
    scouts: bool
    extras: NotRequired[int]
    units: list[StoredUnit]
    fights_as: list[str]


class MoveDocument(TypedDict):
    """A move. `stopped` says why it ended, if it met an enemy that it was not sent against."""

    path: list[str]
    army: ArmyDocument
    engagement: EngagementDocument | None
    stopped: str | None


class TradePreviewDocument(TypedDict):
    """A sentence for each army that would no longer be mounted, or no longer have scouts."""

    warnings: list[str]


class SavedOrderDocument(TypedDict):
    """The sealed order that was saved."""

    order: OrderDocument


class InvitationDocument(TypedDict):
    """What whoever has the link may know. `open` is whether it can still be accepted.

    `seat` names the player whose seat it gives, if it is to one. Otherwise a newcomer after the
    start `needs_approval`.
    """

    campaign: str
    name: str
    status: str
    open: bool
    needs_approval: bool
    seat: str | None
    gms: list[str]
    settings: SettingsJson
    players: list[str]
    teams: list[str]


class SeedDocument(TypedDict):
    """A turn's seeds, each absent until it is published, and the SHA-256 of their text (C18).

    `earlier_hashes` are of the seeds that a turn had before an import gave it fresh ones.
    """

    id: str
    line: int
    turn: int
    hash: str
    spotting_hash: str
    seed: NotRequired[str]
    spotting_seed: NotRequired[str]
    earlier_hashes: NotRequired[list[SeedHashes]]

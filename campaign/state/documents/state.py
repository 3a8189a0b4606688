"""Declares the State, which is all that a viewer knows of the present."""

from datetime import datetime
from typing import NotRequired

from typing_extensions import TypedDict

from campaign.state.documents.armies import ArmyDocument, SightingDocument
from campaign.state.documents.campaign import (
    ApplicationDocument,
    AwardDocument,
    CampaignDocument,
    MarksDocument,
    PhaseDocument,
    PlayerDocument,
)
from campaign.state.documents.engagements import ChallengeDocument, EngagementDocument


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

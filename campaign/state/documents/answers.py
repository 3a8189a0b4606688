"""Declares the answers of single routes, such as a move's and an invitation's."""

from typing import NotRequired

from typing_extensions import TypedDict

from campaign.models.turn import SeedHashes
from campaign.state.documents.armies import ArmyDocument, OrderDocument
from campaign.state.documents.engagements import EngagementDocument
from rulebook.armies.units import StoredUnit
from rulebook.strategy.settings import SettingsJson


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

"""Declares what is shown of a campaign and its players."""

from datetime import datetime
from typing import NotRequired

from typing_extensions import TypedDict

from campaign.models.campaign import BackdropFit
from rulebook.strategy.settings import SettingsJson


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

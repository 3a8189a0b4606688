"""The shapes of a gazette and of the season's book. Players are named by id."""

from datetime import datetime
from typing import Literal

from typing_extensions import TypedDict

from campaign.album.selectors import NoteDocument, PhotoDocument
from rulebook.strategy.season.records import Verdict

TalkingPointKind = Literal["lead", "upset", "run", "rivalry", "newcomer", "departure"]


class ArticleDocument(TypedDict):
    """A battle, as the gazette tells it. `battle` is the computer's, if it has a replay."""

    engagement: str
    battle: str | None
    title: str
    text: str
    sides: list[list[str]]
    winners: list[str]
    story: str
    notes: list[NoteDocument]
    photos: list[PhotoDocument]


class TalkingPointDocument(TypedDict):
    """A remark."""

    kind: TalkingPointKind
    text: str


class TableRowDocument(TypedDict):
    """A side after a turn, with the score and the places that it gained in it."""

    rank: int
    name: str
    players: list[str]
    score: int
    victories: int
    score_gained: int
    places_gained: int


class ComingGameDocument(TypedDict):
    """A game of the next turn."""

    engagement: str
    sides: list[list[str]]
    title: str
    text: str


class GazetteDocument(TypedDict):
    """The gazette of a turn that has ended. `ground` says what changed hands.

    With `pairing`, `next_games` is the next turn's sheet, once that is drawn, and `other_battles`
    are those left open that are not on it. `is_last` is set if the campaign ended.
    """

    turn: int
    published_at: datetime
    is_last: bool
    headline: str
    summary: str
    editorial: str
    battles: list[ArticleDocument]
    ground: list[str]
    talking_points: list[TalkingPointDocument]
    standings: list[TableRowDocument]
    next_club_night: datetime | None
    next_games: list[ComingGameDocument]
    other_battles: list[ComingGameDocument]


class EditorialDocument(TypedDict):
    """The GM's words at the head of a turn's gazette."""

    turn: int
    text: str


class WinsAndLossesDocument(TypedDict):
    """A count of battles."""

    won: int
    drew: int
    lost: int


class StopDocument(TypedDict):
    """Where an army stood at the end of a turn, or fought in it. Turn 0 is the start."""

    turn: int
    hex: str


class ArmyRecordDocument(TypedDict):
    """An army's season. `text` tells its `road` and what became of it."""

    id: str
    name: str
    tally: WinsAndLossesDocument
    road: list[StopDocument]
    text: str
    picture: PhotoDocument | None


class FoughtDocument(TypedDict):
    """One of a player's battles."""

    engagement: str
    turn: int
    verdict: Verdict
    against: str
    place: str


class PlayerRecordDocument(TypedDict):
    """A player's season. One who was removed has no `rank`."""

    player: str
    rank: int | None
    tally: WinsAndLossesDocument
    battles: list[FoughtDocument]
    armies: list[ArmyRecordDocument]


class ChapterDocument(TypedDict):
    """A turn in the book, as its gazette had it. `battles` are a line each."""

    turn: int
    headline: str
    editorial: str
    battles: list[str]
    ground: list[str]


class SeasonAwardDocument(TypedDict):
    """An award. One of the campaign's pack has no `reason`."""

    title: str
    players: list[str]
    reason: str


class BookPhotoDocument(PhotoDocument):
    """A photo, with the battle that it shows in words."""

    occasion: str


class BookDocument(TypedDict):
    """The season's book, with the fog lifted."""

    began_at: datetime
    ended_at: datetime
    headline: str
    summary: str
    standings: list[TableRowDocument]
    awards: list[SeasonAwardDocument]
    photos: list[BookPhotoDocument]
    turns: list[ChapterDocument]
    players: list[PlayerRecordDocument]

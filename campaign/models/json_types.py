"""What the JSON columns of an engagement, and an army's sealed order, hold.

Armies, units and players are named by id. These are stored as they are, so a key never changes.
"""

from typing import Literal, NotRequired, TypeVar

from typing_extensions import TypedDict

from rulebook.armies.units import StoredUnit
from rulebook.strategy.engagement.settled_by import SettledBy

Outcome = Literal["disengaged", "victory", "draw", "void"]
# Models lost by unit id or, for an army with no list, points lost by army id.
Losses = dict[str, int]


class StoredOrder(TypedDict):
    """A sealed order (C5). `path` is the way as it looked when saved; `steered` keeps to it.

    `attacks` is the enemy army that was known to stand at `to` when the order was saved.
    """

    to: str | None
    path: list[str]
    steered: bool
    pursue: str | None
    rank: int
    attacks: NotRequired[str]


# A die rolled to disengage, to spot, or for the mission.
StoredRoll = TypedDict(
    "StoredRoll",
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


class StoredCell(TypedDict):
    """The mission table's cell, as it stood when the armies met (M14)."""

    ground: str
    spotted: str
    missions: list[str]


class StoredForce(TypedDict):
    """An army as it went into battle."""

    name: str
    points: int
    mobility: str
    scouts: bool
    units: list[StoredUnit]


class StoredBonus(TypedDict):
    """What the pack's `rule` gave a player for one battle. Any amount may be negative (P8)."""

    player: str
    rule: str
    points: int
    percent: int
    words: str


class StoredAlly(TypedDict):
    """An army that fights beside a leading one, whose id is `helps` (C27, C28).

    It joined in `turn`, with `share` percent of its points. One that is not `from_map` is the
    force of the draw's odd player.
    """

    army: str
    player: str
    helps: str
    share: int
    from_map: bool
    turn: int


class Graded(TypedDict, total=False):
    """The name of a victory's grade. The key is there only in a campaign that has grades (C30)."""

    grade: str


_Graded = TypeVar("_Graded", bound=Graded)


def graded(document: _Graded, name: str | None) -> _Graded:
    """Give the document its grade, if it has one."""
    if name:
        document["grade"] = name
    return document


class StoredClaim(Graded):
    """How a battle is said to have gone. No `winner` is a draw."""

    winner: str | None
    victory_points: dict[str, float]
    losses: Losses
    story: str


class StoredReport(StoredClaim):
    """A player's report of a tabletop game. `earlier` is what it said before each amendment."""

    by: str
    wiped_out: list[str]
    earlier: NotRequired[list[StoredClaim]]


class StoredDispute(TypedDict):
    """Why a battle waits for the GM. It is `by` nobody if the workers could not fight it."""

    by: str | None
    reason: str


class StoredReward(TypedDict):
    """What a battle gave one player (C16)."""

    credits: int
    score: int
    victories: int


class StoredHoldingCorrection(TypedDict):
    """Who a correction found should have had the holding, `until` the end of that turn."""

    player: str
    taken_in_turn: int
    until: int


class StoredCorrection(TypedDict):
    """The result that a correction replaced, and whether that one `paid` (C13).

    `keeper` is the army that it gave the hex to, if it moved the ground as well.
    """

    turn: int
    paid: bool
    of: "StoredResult"
    keeper: NotRequired[str]
    ground: NotRequired[StoredHoldingCorrection]


class StoredStake(TypedDict):
    """Whether a game `passed` its staked holding to the challenger, and the credits by player."""

    passed: bool
    credits: dict[str, int]


class StoredResult(StoredClaim):
    """How an engagement ended. `rewards` are by player, and every member reads `summary`."""

    outcome: Outcome
    settled_by: SettledBy
    reason: str
    lasting_losses: Losses
    rewards: dict[str, StoredReward]
    summary: list[str]
    correction: NotRequired[StoredCorrection]
    stake: NotRequired[StoredStake]

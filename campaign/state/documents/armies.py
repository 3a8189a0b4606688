"""Declares what is shown of an army, its order and a sighting of it."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from rulebook.armies.units import StoredUnit
from rulebook.strategy.fog import Knowledge
from rulebook.table.state.plan import PlanDocument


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

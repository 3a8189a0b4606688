"""One entry of an army's list: as it is sent, and once it is checked and priced (C3)."""

from dataclasses import dataclass, field
from typing import Annotated, Any, NotRequired, Self

from pydantic import AliasChoices, Field, model_validator, with_config
from typing_extensions import TypedDict

from rulebook import limits
from rulebook.armies.statistics import Statistics, Style
from rulebook.fields import AtMost, CheckedAs, Ignored, Many, Member, Name, Points, RefusedAs, Whole
from rulebook.references import Reference
from rulebook.schema import Document, Invalid, Schema
from rulebook.table.kinds import Kind, Role

UnitId = Annotated[
    str,
    Field(pattern=r"^[A-Za-z0-9_-]{1,64}$"),
    RefusedAs("An id is up to 64 letters, digits, hyphens and underscores."),
]


class FreeFormEntry(Schema):
    """A unit that a list describes for itself, with no profile."""

    id: UnitId | None = None
    name: Name
    listed_as: Name | None = Field(None, description="Its name in its list builder, if another.")
    points: Points
    count: Annotated[int, Whole(1)] = Field(1, validation_alias=AliasChoices("count", "models"))
    models: Any = Field(None, description="Taken as `count`, if that is not given.")
    kind: Member[Kind] = Kind.INFANTRY
    role: Member[Role] = Field(default_factory=lambda given: given["kind"].usual_role)
    seats: Annotated[int, Whole(0, limits.MODELS_A_SIDE)] = 0
    style: Member[Style] | None = Field(None, description="How it fights, whatever its statistics.")
    statistics: Statistics | None = None

    @model_validator(mode="after")
    def _check_seats(self) -> Self:
        if self.seats and not self.kind.is_vehicle:
            raise Invalid("Only a vehicle has seats.", "seats")
        return self

    def to_unit(self) -> "Unit":
        return Unit(
            self.id or "",
            self.name,
            self.count,
            self.points,
            self.kind,
            self.role,
            self.seats,
            listed_as=self.listed_as if self.listed_as != self.name else None,
            style=self.style,
            statistics=self.statistics,
        )


class ProfiledEntry(Schema):
    """What a list may say of a catalogue unit in any system. Each system adds its own keys."""

    id: UnitId | None = None
    profile: Reference
    name: Name | None = None
    options: Annotated[Many[Reference], AtMost(20)] = ()
    # A stored unit shows these.
    points: Ignored = None
    models: Ignored = None
    kind: Ignored = None
    role: Ignored = None
    seats: Ignored = None


@with_config(extra="allow")
class StoredUnit(TypedDict):
    """A unit as a list stores and shows it. A system may add keys, such as a band's `fighters`.

    A free-form unit has no `profile` or `options`. `counters` and `tags` are a pack's: they are
    shown with the unit, and ignored in a list that is sent back.
    """

    id: str
    name: str
    count: int
    models: int
    points: int
    kind: str
    role: str
    seats: int
    profile: NotRequired[str]
    options: NotRequired[list[str]]
    leader: NotRequired[str]
    listed_as: NotRequired[str]
    style: NotRequired[str]
    statistics: NotRequired[Annotated[Document, CheckedAs(Statistics)]]
    counters: NotRequired[dict[str, int]]
    tags: NotRequired[list[str]]
    tags_until: NotRequired[dict[str, int]]


@dataclass(frozen=True)
class Unit:
    """One entry of a list, checked and priced.

    `models` includes the leader, `points` is for the whole unit and `seats` for each model. A
    free-form unit has no `profile`. One that was renamed has the name that it was `listed_as`, by
    which an import finds it again, and its `style` or `statistics` shape it in a computer battle.
    A system that stores more makes a subclass.
    """

    id: str
    name: str
    models: int
    points: int
    kind: Kind
    role: Role
    seats: int = 0
    profile: str | None = None
    leader: str | None = None
    options: tuple[str, ...] = ()
    listed_as: str | None = field(default=None, kw_only=True)
    style: Style | None = field(default=None, kw_only=True)
    statistics: Statistics | None = field(default=None, kw_only=True)

    @property
    def count(self) -> int:
        """The number of its models, less any leader."""
        return self.models - (self.leader is not None)

    def document(self) -> StoredUnit:
        document: StoredUnit = {
            "id": self.id,
            "name": self.name,
            "count": self.count,
            "models": self.models,
            "points": self.points,
            "kind": self.kind.value,
            "role": self.role.value,
            "seats": self.seats,
        }
        if self.profile is not None:
            document["profile"] = self.profile
            document["options"] = list(self.options)
        if self.leader is not None:
            document["leader"] = self.leader
        if self.listed_as is not None:
            document["listed_as"] = self.listed_as
        if self.style is not None:
            document["style"] = self.style.value
        if self.statistics is not None:
            document["statistics"] = self.statistics.document()
        return document

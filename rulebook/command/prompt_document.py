"""The shape of a prompt, which asks a side for one step's orders."""

from typing import Annotated, Literal

from typing_extensions import TypedDict

from rulebook.command.answers import OrderEntry
from rulebook.fields import CheckedAs
from rulebook.schema import Document
from rulebook.table.state.choices import Choices


class PromptUnit(Choices):
    """A unit that has something to decide, and the computer's `advice`, which is a legal order.

    `at` is its middle, or its transport's, and is null until it is deployed.
    """

    id: str
    name: str
    at: list[float] | None
    models: int
    seats: int
    advice: Annotated[Document, CheckedAs(OrderEntry)]


class Prompt(TypedDict):
    """One step. `step` rises, though not by one. `others` are the side's units with no choice."""

    step: int
    side: Literal["attacker", "defender"]
    turn: int
    phase: Literal["deploy", "move", "shoot", "charge"]
    units: list[PromptUnit]
    others: list[str]
    table: list[float]

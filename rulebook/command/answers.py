"""What a person sends for one step: orders for units, and what is to follow (B1)."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from rulebook.fields import AtMost, Many, Member, Number, Whole
from rulebook.limits import MODELS_A_SIDE
from rulebook.schema import Invalid, Schema
from rulebook.table.missions.layout import Edge
from rulebook.table.state.orders import Trap

_FAR = 1_000_000
_Id = Annotated[str, Field(max_length=64)]


class OrderEntry(Schema):
    """One unit's order: one of `hold`, `to`, `target` and `leave`, with any choice that it has."""

    hold: bool = False
    to: Annotated[Many[Annotated[float, Number(-_FAR, _FAR)]], AtMost(2)] | None = Field(
        None, description="[x, y], in inches."
    )
    target: _Id | None = None
    leave: Member[Edge] | None = None
    weapon: _Id | None = None
    trap: Trap | None = None

    @model_validator(mode="after")
    def _check_one_thing(self) -> Self:
        if self.hold + sum(each is not None for each in (self.to, self.target, self.leave)) != 1:
            raise Invalid("An order has just one of hold, to, target and leave.")
        if self.to is not None and len(self.to) != 2:
            raise Invalid("Expected [x, y].", "to")
        return self


OrderEntries = Annotated[dict[_Id, OrderEntry], AtMost(MODELS_A_SIDE + 50)]


class StepOrders(Schema):
    """The orders for the prompt whose number is `step`. The computer orders any unit left out."""

    step: Annotated[int, Whole(0)]
    orders: OrderEntries = {}
    shoot: OrderEntries | None = Field(None, description="Orders for this turn's shooting, too.")
    charge: OrderEntries | None = Field(None, description="Orders for this turn's charges, too.")
    hand_over: bool = Field(False, description="The computer takes every later step.")
    withdraw: bool = Field(False, description="Give up the battle as the side's next turn begins.")

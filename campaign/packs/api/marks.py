"""The route by which the GM sets counters, tags and awards by hand."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from pydantic import StrictBool
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import MultilineField
from campaign.packs.services.marking import set_by_hand
from campaign.state.documents.state import StateDocument
from campaign.web.api import PREVIEW, VIEW, MemberView
from campaign.web.bodies import DeclaredObject, WriteSerializer, id_field
from rulebook.fields import AtMost, Name, RefusedAs
from rulebook.packs import limits
from rulebook.packs.definitions import Amount, Turns
from rulebook.schema import parse

_FEW = AtMost(limits.ENTRIES)
_TagValue = Annotated[StrictBool | Turns, RefusedAs("Expected true, false or a number of turns.")]
_VALUES = {
    "counters": Annotated[dict[str, Amount], _FEW],
    "tags": Annotated[dict[str, _TagValue], _FEW],
    "awards": Annotated[dict[Name, StrictBool], _FEW],
}


class MarksChangeSerializer(WriteSerializer):
    """The counters, tags and awards to set on one thing. Any that is left out stays as it is."""

    on = id_field(help_text="The id of a player, an army or a unit, or a hex.")
    counters = DeclaredObject(_VALUES["counters"], required=False, help_text="New values, by id.")
    tags = DeclaredObject(
        _VALUES["tags"], required=False, help_text="By id: true, false or a number of turns."
    )
    awards = DeclaredObject(_VALUES["awards"], required=False, help_text="By title.")
    reason = MultilineField(allow_blank=False, help_text="For the log.")


class MarksView(MemberView):
    """Sets the marks of one thing."""

    @extend_schema(
        operation_id="set_marks",
        summary="GM: set counters, tags or awards by hand",
        parameters=[*PREVIEW, VIEW],
        request=MarksChangeSerializer,
        responses=StateDocument,
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(MarksChangeSerializer)
        for name in fields.keys() & _VALUES.keys():
            fields[name] = parse(_VALUES[name], fields[name], name)
        set_by_hand(caller, id, **fields)
        return Response(self.state_after_write().state())

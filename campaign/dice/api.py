"""The routes that read the dice ledger and its seeds (C18)."""

from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from campaign.core.paging import page_of_list
from campaign.dice.selectors.rolls import (
    DiceRecordDocument,
    LedgerRollDocument,
    SpreadDocument,
    record,
    rolls,
    spreads,
)
from campaign.state.documents.answers import SeedDocument
from campaign.state.seeds import seeds
from campaign.web.api import VIEW, MemberView
from campaign.web.paging import PAGING, Page, paginate


class SpreadsDocument(TypedDict):
    """How often each face came up, for all rolls and for each player's."""

    spreads: list[SpreadDocument]


class RollsView(MemberView):
    """Lists the rolls."""

    @extend_schema(
        operation_id="list_rolls",
        summary="The rolls that you may see, newest first",
        parameters=[VIEW, *PAGING],
        responses=Page[LedgerRollDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        return paginate(request, lambda after, limit: rolls(self.viewer, after, limit))


class SpreadView(MemberView):
    """Counts each player's rolls by face."""

    @extend_schema(
        operation_id="get_spread",
        summary="Each player's rolls against what fair dice would give",
        parameters=[VIEW],
        responses=SpreadsDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response({"spreads": spreads(self.viewer)})


class DiceRecordView(MemberView):
    """Serves the rolls and seeds as a file to verify."""

    @extend_schema(
        operation_id="download_rolls",
        summary="The rolls that you may see, with their seeds, for `hexfront verify-dice`",
        parameters=[VIEW],
        responses=DiceRecordDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        name = f"dice-turn-{self.viewer.campaign.turn}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(record(self.viewer), headers=headers)


class SeedsView(MemberView):
    """Lists each turn's seed hashes and published seeds."""

    @extend_schema(
        operation_id="list_seeds",
        summary="Each turn's dice commitments, and the seeds published so far (C18)",
        parameters=PAGING,
        responses=Page[SeedDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        return paginate(request, partial(page_of_list, seeds(self.viewer)))

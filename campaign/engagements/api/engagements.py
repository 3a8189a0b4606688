"""The routes that read engagements, and the factory of the routes that act on one."""

from collections.abc import Callable

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.engagements.api.bodies import ArrangedBattleSerializer
from campaign.engagements.services.gm.refereeing import arrange_battle
from campaign.models import Engagement
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.visible import VisibleState
from campaign.web import bodies
from campaign.web.api import PREVIEW, VIEW, MemberView
from campaign.web.paging import PAGING, Page, paginate


class EngagementsView(MemberView):
    """Lists a campaign's engagements, or arranges one."""

    @extend_schema(
        operation_id="list_engagements",
        summary="The campaign's engagements, open and closed, newest first",
        parameters=[VIEW, *PAGING],
        responses=Page[EngagementDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        return paginate(request, VisibleState(self.viewer).engagements)

    @extend_schema(
        operation_id="arrange_battle",
        summary="GM: set up a battle between two armies that have not met",
        parameters=PREVIEW,
        request=ArrangedBattleSerializer,
        responses={201: EngagementDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(ArrangedBattleSerializer)
        engagement = arrange_battle(caller, id, **fields)
        return Response(self.state_after_write().engagement(engagement.id), 201)


class EngagementDetailView(MemberView):
    """Reads one engagement."""

    model = Engagement

    @extend_schema(
        operation_id="get_engagement",
        summary="An engagement",
        parameters=[VIEW],
        responses=EngagementDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(VisibleState(self.viewer).engagement(id))


def engagement_action(
    service: Callable[..., None],
    operation: str,
    summary: str,
    body: type[bodies.WriteSerializer] = bodies.WriteSerializer,
    *,
    for_gm: bool = False,
) -> type[MemberView]:
    """Make a view that runs one service on an engagement, and answers with the engagement."""

    @extend_schema_view(
        post=extend_schema(
            operation_id=operation,
            summary=f"GM: {summary}" if for_gm else summary,
            parameters=[VIEW, *PREVIEW] if for_gm else [VIEW],
            request=body,
            responses=EngagementDocument,
        )
    )
    class ActionView(MemberView):
        model = Engagement

        def post(self, request: Request, id: str) -> Response:
            caller, fields = self.write(body)
            service(caller, id, **fields)
            return Response(self.state_after_write().engagement(id))

    return ActionView

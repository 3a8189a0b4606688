"""API routes that run one of the GM's services on a campaign."""

from collections.abc import Callable

from django.urls import URLPattern, path
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.state.documents.campaign import CampaignDocument
from campaign.web import bodies
from campaign.web.api import PREVIEW, MemberView


def gm_command(
    service: Callable[..., None],
    operation: str,
    summary: str,
    body: type[bodies.WriteSerializer] = bodies.ReasonSerializer,
) -> type[MemberView]:
    """Make a view that runs one service on the campaign, and answers with the campaign."""

    @extend_schema_view(
        post=extend_schema(
            operation_id=operation,
            summary=f"GM: {summary}",
            parameters=PREVIEW,
            request=body,
            responses=CampaignDocument,
        )
    )
    class CommandView(MemberView):
        def post(self, request: Request, id: str) -> Response:
            caller, fields = self.write(body)
            service(caller, id, **fields)
            return Response(self.state_after_write().campaign())

    return CommandView


def command_paths(commands: dict[str, type[MemberView]]) -> list[URLPattern]:
    """Route each command at `campaigns/{id}/{its name}/`."""
    return [
        path(f"campaigns/<slug:id>/{name}/", view.as_view(), name=f"api-{name}")
        for name, view in commands.items()
    ]

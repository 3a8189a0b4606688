"""The routes for a campaign's Discord or Slack channel."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaign.core.locking import Caller
from campaign.models import Channel
from campaign.notices.delivery import channels
from campaign.notices.selectors.notices import ChannelDocument, channel
from campaign.web.api import PREVIEW, MemberView
from campaign.web.bodies import WriteSerializer


class NewChannelSerializer(WriteSerializer):
    """A webhook's address, and the kinds of notice to post to it."""

    address = serializers.CharField(max_length=500, help_text="A Discord or Slack webhook.")
    kinds = serializers.ListField(
        child=serializers.ChoiceField([kind.value for kind in Channel.KINDS]),
        required=False,
        help_text="By default, all.",
    )
    gazette = serializers.BooleanField(
        required=False, help_text="Post each turn's digest as the gazette. By default, no."
    )


class ClubChannelView(MemberView):
    """Reads, sets or removes the channel."""

    @extend_schema(
        operation_id="get_channel",
        summary="GM: the club's Discord or Slack channel",
        responses=ChannelDocument,
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(channel(self.viewer))

    @extend_schema(
        operation_id="set_channel",
        summary="GM: have public news posted to a webhook",
        parameters=PREVIEW,
        request=NewChannelSerializer,
        responses=ChannelDocument,
    )
    def put(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewChannelSerializer)
        channels.connect(caller, id, **fields)
        return self.get(request, id)

    @extend_schema(
        operation_id="remove_channel",
        summary="GM: stop the posts",
        parameters=PREVIEW,
        responses={204: None},
    )
    def delete(self, request: Request, id: str) -> Response:
        channels.disconnect(Caller(self.user), id)
        return Response(status=204)

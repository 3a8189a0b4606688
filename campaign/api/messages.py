"""Messages between the members of a campaign."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import StoryField
from campaign.api.base import PAGING, VIEW, MemberView, page
from campaign.api.bodies import WriteSerializer
from campaign.api.schema import page_of, shape
from campaign.models import Engagement, Message
from campaign.selectors.messages import MessageDocument, describe, messages
from campaign.services.messages import write, write_on_engagement
from rulebook import limits

AUDIENCES = [to for to in Message.To.values if to != Message.To.ENGAGEMENT]


class NewThreadMessageSerializer(WriteSerializer):
    text = StoryField(allow_blank=False)


class NewMessageSerializer(NewThreadMessageSerializer):
    to = serializers.ChoiceField(AUDIENCES, help_text="Only a GM writes to one player.")
    player = serializers.CharField(max_length=limits.NAME, required=False)


class Messages(MemberView):
    @extend_schema(
        operation_id="list_messages",
        summary="The messages that you may read, newest first",
        parameters=PAGING,
        responses=page_of(MessageDocument),
    )
    def get(self, request: Request, id: str) -> Response:
        return page(request, lambda after, limit: messages(self.viewer, self.user, after, limit))

    @extend_schema(
        operation_id="write_message",
        summary="Write to all, to your team or to the GM",
        parameters=[VIEW],
        request=NewMessageSerializer,
        responses={201: shape(MessageDocument)},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewMessageSerializer)
        return Response(describe(write(caller, id, **fields)), status=201)


class Thread(MemberView):
    model = Engagement

    @extend_schema(
        operation_id="list_engagement_messages",
        summary="This engagement's messages that you may read, newest first",
        parameters=PAGING,
        responses=page_of(MessageDocument),
    )
    def get(self, request: Request, id: str) -> Response:
        return page(
            request,
            lambda after, limit: messages(self.viewer, self.user, after, limit, engagement=id),
        )

    @extend_schema(
        operation_id="write_engagement_message",
        summary="Write to the engagement's two players, to arrange the game",
        request=NewThreadMessageSerializer,
        responses={201: shape(MessageDocument)},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewThreadMessageSerializer)
        return Response(describe(write_on_engagement(caller, id, **fields)), status=201)

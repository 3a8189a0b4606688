"""The routes for challenges and gifts."""

from collections.abc import Callable
from functools import partial

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from campaign.challenges.services.challenges import make_challenge
from campaign.challenges.services.gifts import give_holding
from campaign.core.locking import Caller
from campaign.models import Challenge
from campaign.models.base import HEX_NAME_LENGTH
from campaign.state import challenges
from campaign.state.documents.engagements import ChallengeDocument
from campaign.web.api import MemberView
from campaign.web.bodies import WriteSerializer, id_field
from campaign.web.paging import PAGING, Page, paginate


class GiftDocument(TypedDict):
    """A holding that `giver` gave to `player`."""

    hex: str
    giver: str
    player: str
    turn: int


class NewChallengeSerializer(WriteSerializer):
    """Whom to challenge, and for what."""

    player = id_field()
    stake = serializers.CharField(
        max_length=HEX_NAME_LENGTH,
        required=False,
        allow_null=True,
        help_text="A holding of theirs. Without one, the game is for credits.",
    )


class NewGiftSerializer(WriteSerializer):
    """A holding of the caller's, and who is to have it."""

    hex = serializers.CharField(max_length=HEX_NAME_LENGTH)
    player = id_field()


class ChallengesView(MemberView):
    """Lists a campaign's challenges, or makes one."""

    @extend_schema(
        operation_id="list_challenges",
        summary="The campaign's challenges, newest first",
        parameters=PAGING,
        responses=Page[ChallengeDocument],
    )
    def get(self, request: Request, id: str) -> Response:
        return paginate(request, partial(challenges.newest_first, self.viewer))

    @extend_schema(
        operation_id="make_challenge",
        summary="Challenge a player to a game, for a holding or for credits",
        request=NewChallengeSerializer,
        responses={201: ChallengeDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewChallengeSerializer)
        made = make_challenge(caller, id, **fields)
        return Response(challenges.describe(made, self.viewer), 201)


class ChallengeView(MemberView):
    """Reads one challenge."""

    model = Challenge

    @extend_schema(operation_id="get_challenge", summary="A challenge", responses=ChallengeDocument)
    def get(self, request: Request, id: str) -> Response:
        return Response(challenges.find(self.viewer, id))


def challenge_action(service: Callable[[Caller, str], None], summary: str) -> type[MemberView]:
    """Make a view that runs one service on a challenge, and answers with the challenge."""

    @extend_schema_view(
        post=extend_schema(
            operation_id=f"{service.__name__}_challenge",
            summary=summary,
            request=WriteSerializer,
            responses=ChallengeDocument,
        )
    )
    class ActionView(MemberView):
        model = Challenge

        def post(self, request: Request, id: str) -> Response:
            caller, _ = self.write(WriteSerializer)
            service(caller, id)
            return Response(challenges.find(self.viewer, id))

    return ActionView


class GiftsView(MemberView):
    """Gives a holding away."""

    @extend_schema(
        operation_id="give_holding",
        summary="Give one of your holdings to another player",
        request=NewGiftSerializer,
        responses={201: GiftDocument},
    )
    def post(self, request: Request, id: str) -> Response:
        caller, fields = self.write(NewGiftSerializer)
        gift = give_holding(caller, id, **fields)
        document = GiftDocument(
            hex=gift.hex, giver=gift.giver_id, player=gift.receiver_id, turn=gift.turn
        )
        return Response(document, 201)

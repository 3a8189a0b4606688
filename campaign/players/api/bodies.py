"""The request bodies of the routes for players."""

from rest_framework import serializers

from accounts.api.base import NameField, StrictSerializer
from campaign.web.bodies import ReasonSerializer, WriteSerializer, id_field

_LARGEST_TOTAL = 10**9


class NewPlayerSerializer(StrictSerializer):
    """The name, faction and team of a player who joins."""

    name = NameField(required=False, allow_blank=True)
    faction = NameField(required=False, allow_blank=True)
    team = NameField(required=False, allow_blank=True, allow_null=True)


class PlayerChangeSerializer(ReasonSerializer):
    """Changes to a player, who may set their own name and faction; the rest is for the GM."""

    name = NameField(required=False)
    faction = NameField(required=False, allow_blank=True)
    sentries = NameField(required=False, allow_blank=True, help_text="A profile in R7's table.")
    team = NameField(required=False, allow_blank=True, allow_null=True)
    home = id_field(required=False)
    credits = serializers.IntegerField(required=False, min_value=0, max_value=_LARGEST_TOTAL)
    score = serializers.IntegerField(
        required=False, min_value=-_LARGEST_TOTAL, max_value=_LARGEST_TOTAL
    )


class NewComputerSerializer(WriteSerializer, NewPlayerSerializer):
    """The name, faction and team of a new computer player."""


class HandOverSerializer(ReasonSerializer):
    """Whom to give a seat to."""

    to = serializers.ChoiceField(["person", "computer", "invitation"])
    username = NameField(required=False, max_length=150, help_text="For a `person`.")


class ApprovalSerializer(WriteSerializer):
    """A GM's approval of a newcomer, with any seat that they are to take over."""

    player = id_field(required=False, help_text="A seat to take over, in place of a new one.")


class AdmissionSerializer(WriteSerializer):
    """An answer to a request to join a team."""

    admit = serializers.BooleanField(help_text="False refuses the request, or withdraws your own.")


class NewGmSerializer(WriteSerializer):
    """The user to make a GM."""

    username = NameField(max_length=150)


class SpectatorsSerializer(WriteSerializer):
    """Whether the spectator link is on."""

    on = serializers.BooleanField()

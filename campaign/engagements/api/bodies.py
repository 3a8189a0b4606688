"""The request bodies of the routes for engagements."""

from typing import Annotated, Any

from rest_framework import serializers

from accounts.api.base import MultilineField
from campaign.engagements.services.stages import SideOf
from campaign.web.bodies import (
    DeclaredObject,
    ExtensionSerializer,
    ReasonSerializer,
    WriteSerializer,
    id_field,
    plan_field,
)
from rulebook.fields import Number
from rulebook.strategy.engagement.casualties import ReportedLosses
from rulebook.strategy.engagement.mission_table import ROLES
from rulebook.strategy.grades import LONGEST_NAME


class DisengageSerializer(WriteSerializer):
    """Whether the attacked army tries to slip away."""

    attempt = serializers.BooleanField()


class NewPlanSerializer(WriteSerializer):
    """A battle plan, which takes the place of the army's present one."""

    plan = plan_field()


class MissionPickSerializer(WriteSerializer):
    """The mission that a player picks, and their role in it."""

    mission = id_field()
    role = serializers.ChoiceField(ROLES, required=False, help_text="Needed, but for a landing.")


class TabletopReportSerializer(WriteSerializer):
    """The result of a tabletop game. Give `winner` or `winning_player`."""

    needs_winner = True

    winner = id_field(
        required=False, allow_null=True, help_text="An army's id, or null for a draw."
    )
    winning_player = id_field(
        required=False, allow_null=True, help_text="A player's id, or null for a draw."
    )
    victory_points = DeclaredObject(
        dict[str, Annotated[float, Number()]],
        required=False,
        allow_null=True,
        help_text="By army id.",
    )
    losses = DeclaredObject(
        ReportedLosses,
        required=False,
        allow_null=True,
        help_text="Models lost by unit id or, for an army with no list, points lost by army id.",
    )
    grade = serializers.CharField(
        required=False,
        allow_null=True,
        max_length=LONGEST_NAME,
        help_text="The name of one of the campaign's `grades`. By default the lead in victory "
        "points decides, and without that it is the plainest.",
    )
    story = MultilineField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """Turn `winning_player` into the `winner` that the services take."""
        attrs = dict(super().validate(attrs))
        if "winning_player" in attrs:
            if "winner" in attrs:
                problem = "Give this or `winner`, not both."
                raise serializers.ValidationError({"winning_player": problem})
            player = attrs.pop("winning_player")
            attrs["winner"] = None if player is None else SideOf(player)
        if self.needs_winner and "winner" not in attrs:
            problem = "Say who won, with `winner` or `winning_player`."
            raise serializers.ValidationError({"winner": problem}, "required")
        return attrs


class AnswerSerializer(WriteSerializer):
    """An answer to the other player's report."""

    version = serializers.IntegerField(
        required=False, help_text="Refuse if the report has been amended since this version."
    )


class NewDisputeSerializer(AnswerSerializer):
    """A dispute of the other player's report, with its reason."""

    reason = MultilineField(allow_blank=False)


class RulingSerializer(TabletopReportSerializer):
    """A GM's ruling. Give `winner` or `winning_player`, or `mission` and `attacker`, or `void`."""

    needs_winner = False

    reason = MultilineField(allow_blank=False)
    mission = id_field(required=False)
    attacker = id_field(required=False)
    void = serializers.BooleanField(required=False)
    ground = serializers.BooleanField(
        required=False, help_text="In a correction: the hex and its earnings follow the result."
    )
    story = None  # type: ignore[assignment]


class MoreTimeSerializer(ExtensionSerializer):
    """The extra hours or turns that a GM gives an engagement."""

    turns = serializers.IntegerField(required=False, min_value=0, max_value=100)


class ArrangedBattleSerializer(ReasonSerializer):
    """A battle that a GM sets up between two armies."""

    mover = id_field(help_text="The army that attacks.")
    target = id_field(help_text="The army on whose ground it is fought.")
    mission = id_field(required=False, help_text="By default it is rolled as if both had spotted.")

"""The request bodies of the routes for armies."""

from typing import Any

from rest_framework import serializers

from accounts.api.base import NameField
from campaign.armies.services.army_fields import FREE_COLUMNS
from campaign.models import Army
from campaign.web.bodies import ReasonSerializer, WriteSerializer, id_field, plan_field, units_field
from rulebook import limits
from rulebook.strategy.engagement.disengaging import STANCES


class _FreeColumnsSerializer(serializers.ModelSerializer[Army]):
    class Meta:
        model = Army
        fields = FREE_COLUMNS


class ArmyChangeSerializer(ReasonSerializer):
    """Changes to an army. Its owner may give `name`, `stance`, `units` and `points`; a GM, any."""

    name = NameField(required=False)
    hex = id_field(required=False)
    units = units_field(required=False)
    points = serializers.IntegerField(required=False, min_value=0, max_value=limits.POINTS)
    mobility = serializers.ChoiceField(["foot", "mounted"], required=False)
    scouts = serializers.BooleanField(required=False)
    stance = serializers.ChoiceField(STANCES, required=False)
    plan = plan_field(required=False)
    player = id_field(required=False)
    moved = serializers.BooleanField(required=False)

    def get_fields(self) -> dict[str, Any]:
        """Add a field, made from the model, for each free column that has none above."""
        fields = super().get_fields()
        for name, field in _FreeColumnsSerializer().get_fields().items():
            fields.setdefault(name, field)
        return fields


class NewArmySerializer(ArmyChangeSerializer):
    """A new army: `units`, or `points` with `mobility` and `scouts`. A GM adds `player`."""

    name = NameField()
    hex = id_field()
    moved = None  # type: ignore[assignment]


class TradeSerializer(WriteSerializer):
    """A trade between two armies. Give one of `units`, `points` and `merge`."""

    to = id_field(help_text="The other army.")
    units = serializers.ListField(
        child=id_field(), required=False, help_text="Ids from either list; each changes army."
    )
    points = serializers.IntegerField(required=False, min_value=1, max_value=limits.POINTS)
    merge = serializers.BooleanField(required=False)

"""The fields that all request bodies of a campaign share."""

from typing import Any

from rest_framework import serializers

from accounts.api.base import MultilineField, StrictSerializer
from rulebook import limits
from rulebook.armies.any_system import UnitEntry
from rulebook.schema import Document
from rulebook.strategy.schedule import MOST_HOURS
from rulebook.table.state.plan import Plan, stored_plan


def id_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=limits.NAME, **options)


class DeclaredField(serializers.Field[Any, Any, Any, Any]):
    """A field that the rulebook checks later, as `read_as`. The OpenAPI schema shows that type.

    An `overlay` is laid over existing values, so none of its keys is required or has a default.
    """

    def __init__(self, read_as: object, *, overlay: bool = False, **options: Any) -> None:
        super().__init__(**options)
        self.read_as, self.overlay = read_as, overlay


class DeclaredObject(DeclaredField, serializers.DictField):
    """A `DeclaredField` that must at least be an object."""


class DeclaredJson(DeclaredField, serializers.JSONField):
    """A `DeclaredField` that may be any JSON."""


class _PlanField(DeclaredJson):
    def to_internal_value(self, data: Any) -> Document:
        return stored_plan(data, "plan")

    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        """Take null for the usual plan."""
        return super().validate_empty_values({} if data is None else data)


def plan_field(**options: Any) -> DeclaredField:
    """Make a field that reads a battle plan as it is stored."""
    return _PlanField(Plan, **options)


def units_field(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=DeclaredObject(UnitEntry), **options)


class WriteSerializer(StrictSerializer):
    """The base of a write's body, by which the caller can say which turn they were looking at."""

    turn = serializers.IntegerField(required=False, help_text="Refuse if the turn has moved on.")
    line = serializers.IntegerField(required=False, help_text="Refuse if there was a rewind.")


class ReasonSerializer(WriteSerializer):
    """The base of a write's body that can say why the change is made."""

    reason = MultilineField(required=False, help_text="For the log, where the GM makes a change.")


class UnitsSerializer(StrictSerializer):
    """An army's list of units."""

    units = units_field()


class ExtensionSerializer(ReasonSerializer):
    """How much more time a GM gives."""

    hours = serializers.FloatField(
        required=False,
        min_value=0.0001,
        max_value=MOST_HOURS,
        help_text="By default: to a turn's next slot, or `answer_hours` for an engagement.",
    )

"""A unit of a list, in words."""

from typing import Any

from django import template

register = template.Library()


@register.filter
def extras(unit: dict[str, Any]) -> str:
    """Its leader and options, whose ids in a catalogue are their names with hyphens."""
    ids = [unit.get("leader"), *unit.get("options", ())]
    return ", ".join(id_.replace("-", " ") for id_ in ids if id_).capitalize()

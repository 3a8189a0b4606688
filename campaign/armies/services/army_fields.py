"""The fields in which a request describes a new army, or changes to one."""

from collections.abc import Mapping
from typing import NotRequired

from campaign.core.army_lists import Composition
from campaign.models import Army
from rulebook.schema import Document

# The columns of `Army` that its owner or the GM may set at will, since no rule governs them.
# Naming one here puts it in the API's bodies and in the owner's form.
FREE_COLUMNS = ("stance", "supports", "plan")


class NewArmy(Composition):
    """An army to raise. The GM adds `player`, and may give a `reason`."""

    name: str
    hex: str
    stance: NotRequired[str]
    supports: NotRequired[bool]
    plan: NotRequired[Document]
    player: NotRequired[str]
    reason: NotRequired[str]


class ArmyChanges(Composition, total=False):
    """Changes to an army. Its owner may give `name`, `stance`, `units` and `points`."""

    name: str
    hex: str
    stance: str
    supports: bool
    plan: Document
    player: str
    moved: bool
    reason: str


def set_free_columns(army: Army, fields: Mapping[str, object]) -> list[str]:
    """Set each of `FREE_COLUMNS` that `fields` gives, and return those that changed."""
    changed = [
        column
        for column in FREE_COLUMNS
        if column in fields and fields[column] != getattr(army, column)
    ]
    for column in changed:
        setattr(army, column, fields[column])
    return changed

"""How a setting is declared: its wording, its choices and its place in the form."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from rulebook.schema import Schema


class Section(StrEnum):
    """A heading of the settings form."""

    TURNS = "Turns"
    CLUB_NIGHT = "Club night"
    BATTLES = "Battles"
    ARMIES = "Armies and rewards"
    SCORE = "Score"
    FAIR_PLAY = "Fair play"
    MAP = "Map"


class Choice(NamedTuple):
    """The wording of one value of a setting."""

    label: str
    explanation: str


@dataclass(frozen=True, eq=False)
class Setting:
    """Annotates a field of `Settings`, which gives the type, the bounds and the default."""

    label: str
    section: Section

    row: int
    """Its place in the section. Numbers that share a row stand side by side."""

    help: str = ""

    choices: Mapping[str, Choice] = field(default_factory=dict)
    """The values that it may take, if it is one of a few."""

    in_own_game: Mapping[str, Choice] = field(default_factory=dict)
    """Other words for the choices that mean something else in the club's own game (C29)."""

    short_label: str = ""
    """Its name on the Rules page, where the form's label would not read well."""

    needs: str = ""
    """Settings, parted by spaces. Unless one of them is on it does nothing, and pages hide it."""

    needs_computer: bool = False
    """Whether it does nothing in the club's own game, which the computer cannot fight."""

    on_in_pages: bool = False
    """For a safeguard: it starts on in the new campaign form, though a program must ask for it."""

    def __get_pydantic_core_schema__(self, source: Any, of: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.literal_schema([*self.choices]) if self.choices else of(source)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        choices = (f"`{value}`: {choice.explanation}" for value, choice in self.choices.items())
        description = " ".join([f"{self.label}.", self.help, *choices])
        return handler(schema) | {"description": " ".join(description.split())}


def declared_settings(model: type[Schema]) -> dict[str, Setting]:
    """Return the `Setting` of each of a model's fields, by the field's name."""
    return {
        name: next(each for each in info.metadata if isinstance(each, Setting))
        for name, info in model.model_fields.items()
    }

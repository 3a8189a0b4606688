"""The club's own game: missions that are only words, and lists with no profiles (C29).

It is no battle system, so nothing here can be fought, briefed in detail or forecast.
"""

import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import resources
from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, Field

from rulebook import limits
from rulebook.armies.system.campaign_terms import CampaignTerms
from rulebook.armies.system.catalogue_document import FORMAT
from rulebook.armies.units import Unit
from rulebook.fields import AtMost, Format, Name
from rulebook.references import Section
from rulebook.refusal import Illegal, Malformed
from rulebook.schema import Document, Invalid, Schema, path, quoted

OWN = "own"
MOST_OWN_MISSIONS = 60


def _check_text(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if any(unicodedata.category(each) in ("Cc", "Cs") and each not in "\n\t" for each in text):
        raise Invalid("This holds a control character.")
    return text


class OwnMission(Schema):
    """A mission of the club's own game."""

    name: Name
    text: Annotated[str, Field(max_length=limits.STORY), AfterValidator(_check_text)] = ""


class OwnCatalogueDocument(Schema):
    """The catalogue of a club that plays its own game."""

    format: Annotated[int, Format(FORMAT)] = FORMAT
    system: Literal["own"]
    missions: Annotated[Section[OwnMission], AtMost(MOST_OWN_MISSIONS)]
    retired: Section[OwnMission] = Field(
        {}, description="Deleted missions that an engagement still names."
    )


class OwnGame(CampaignTerms):
    """What the club's own game means for a campaign: every unit is free-form."""

    title = "Our own game"
    summary = "Any game that your club plays. The GM writes the missions. Players say who won."
    chapters = ("own-game",)

    def read_unit(self, document: Document, field: str) -> Unit:
        problem = "This campaign has no profiles. Give the unit a name and its points."
        raise Malformed(path(field, "profile"), problem)

    def check_list(self, units: Sequence[Unit], field: str) -> None:
        """Allow any list: the club's game has its own rules for that."""

    def without_models(self, unit: Unit, lost: int) -> Unit:
        raise ValueError("No unit of the club's own game has a profile.")


@dataclass(frozen=True)
class OwnCatalogue:
    """A checked catalogue of the club's own game. Its missions are in order of name."""

    missions: Mapping[str, OwnMission]
    retired: Mapping[str, OwnMission] = field(default_factory=dict)

    system: ClassVar[str] = OWN
    rules: ClassVar[OwnGame] = OwnGame()

    @property
    def ever_known(self) -> Mapping[str, OwnMission]:
        """The missions that an engagement may name: those in use, and the retired ones."""
        return {**self.retired, **self.missions}

    @property
    def starters(self) -> list[str]:
        """The missions that came with the campaign, and that the GM has not rewritten."""
        given = starting_data()["missions"]
        return [id_ for id_, each in self.missions.items() if each.model_dump() == given.get(id_)]

    def with_mission(self, id_: str, mission: OwnMission) -> "OwnCatalogue":
        """Add a mission or replace it. Refuse one too many, or a second of the same name."""
        others = [each for key, each in self.missions.items() if key != id_]
        if len(others) >= MOST_OWN_MISSIONS:
            detail = f"A campaign may have {MOST_OWN_MISSIONS} missions. Delete one first."
            raise Illegal("too_many_missions", detail, rule="C29")
        if any(each.name.casefold() == mission.name.casefold() for each in others):
            detail = f"There is already a mission called {quoted(mission.name)}."
            raise Illegal("name_taken", detail, field="name")
        retired = {key: each for key, each in self.retired.items() if key != id_}
        return OwnCatalogue({**self.missions, id_: mission}, retired)

    def without(self, id_: str, *, retire: bool) -> "OwnCatalogue":
        """Delete a mission. With `retire`, it is kept for the engagements that name it."""
        missions = dict(self.missions)
        deleted = missions.pop(id_)
        return OwnCatalogue(missions, {**self.retired, id_: deleted} if retire else self.retired)

    def document(self) -> Document:
        given = OwnCatalogueDocument(
            system="own", missions=dict(self.missions), retired=dict(self.retired)
        )
        return given.model_dump(exclude=None if self.retired else {"retired"})


@cache
def starting_data() -> Document:
    """Return the `missions` and `tables` that a campaign starts with. Do not change them."""
    return tomllib.loads((resources.files("rulebook") / "data/own_game.toml").read_text("utf-8"))

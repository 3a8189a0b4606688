"""The settings that a GM chooses for a campaign.

Each is declared once, as a field in `setting_groups`. The API's checks and schema, the forms, the
Rules page and the manual's table are all made from that.
"""

from collections.abc import Mapping
from typing import Annotated

from rulebook.armies.campaign_catalogue import terms_of
from rulebook.fields import CheckedAs
from rulebook.refusal import Malformed
from rulebook.schema import Document, parse, path
from rulebook.strategy.setting_declaration import Choice, declared_settings
from rulebook.strategy.setting_groups.armies import ArmySettings
from rulebook.strategy.setting_groups.battles import BattleSettings
from rulebook.strategy.setting_groups.club_night import ClubNightSettings
from rulebook.strategy.setting_groups.fair_play import FairPlaySettings
from rulebook.strategy.setting_groups.map_look import MapLookSettings
from rulebook.strategy.setting_groups.stakes import StakeSettings
from rulebook.strategy.setting_groups.support import SupportSettings
from rulebook.strategy.setting_groups.turns import TurnSettings


# The last base's fields come first.
class Settings(
    MapLookSettings,
    FairPlaySettings,
    StakeSettings,
    ClubNightSettings,
    ArmySettings,
    SupportSettings,
    BattleSettings,
    TurnSettings,
):
    """What a GM chooses for a campaign."""

    def uses(self, name: str) -> bool:
        """Whether a setting does anything, given the others."""
        setting = SETTINGS[name]
        is_on = not setting.needs or any(getattr(self, each) for each in setting.needs.split())
        return is_on and (self.computer_can_fight or not setting.needs_computer)

    def choices(self, name: str) -> Mapping[str, Choice]:
        """Return a setting's choices, in the words that are true of this campaign's game."""
        setting = SETTINGS[name]
        return {**setting.choices, **({} if self.computer_can_fight else setting.in_own_game)}

    def document(self) -> Document:
        return self.model_dump()


# `Settings` as JSON. The OpenAPI schema lists its keys; code gets them typed from the model.
SettingsJson = Annotated[Document, CheckedAs(Settings)]
SETTINGS = declared_settings(Settings)
CHOICES = {name: tuple(setting.choices) for name, setting in SETTINGS.items() if setting.choices}
# Those that do nothing where a pack's armies are absent (P2).
ABOUT_MAP_ARMIES = (
    *("turn_mode", "fog", "casualties", "support", "support_share", "min_army", "max_army"),
    *("max_armies", "slow_muster", "stop_pinning", "spending_limit", "mounted_price"),
    "scouts_price",
)


def read_settings(value: object, base: Settings | None = None, field: str = "settings") -> Settings:
    """Return `base`, or the defaults, with the settings that `value` names changed."""
    given = parse(Settings, value, field)
    changes = {name: getattr(given, name) for name in given.model_fields_set}
    base = base or Settings()
    defaults = _defaults_on_switching(base, changes.get("system", base.system))
    settings = base.model_copy(update=defaults | changes)
    if settings.min_army > settings.max_army:
        problem = f"The smallest army may not be more than the largest, {settings.max_army:,}."
        raise Malformed(path(field, "min_army"), problem)
    return settings


def _defaults_on_switching(base: Settings, system: str) -> Document:
    """Return `system`'s default for each setting that was left at the old system's."""
    old, new = (
        Settings().document() | dict(terms_of(name).default_settings)
        for name in (base.system, system)
    )
    return {name: new[name] for name, value in base.document().items() if value == old[name]}

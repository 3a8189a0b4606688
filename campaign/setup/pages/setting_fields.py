"""The fields for a campaign's settings, which the new campaign page and the GM desk share."""

from collections.abc import Collection
from datetime import time
from typing import Any, get_args

from django import forms

from campaign.setup.pages.day_and_time import DayAndTimeField
from campaign.setup.pages.grades_field import GradesField
from campaign.web.fields import Explained, radios
from rulebook.schema import Document
from rulebook.strategy.schedule import DAYS, time_zones
from rulebook.strategy.setting_declaration import Section
from rulebook.strategy.settings import CHOICES, SETTINGS, Settings

SCHEDULE_FIELDS = ("schedule", "days", "at", "timezone", "every_hours")
# What the schedule's fields show while another kind of schedule is chosen.
_SPARE_WEEKLY = {"weekly": ["thu 20:00"], "timezone": "UTC"}
_SPARE_HOURS = 72
_SCHEDULE_KINDS = {
    "none": Explained("No deadline", "A turn lasts until all are ready, or you end it."),
    "weekly": Explained("Weekly", "Turns end on set days of the week."),
    "every": Explained("Every so many hours", "Counted from the start of the campaign."),
}
_SINGLE_FIELD_SETTINGS = [name for name in SETTINGS if name != "schedule"]


def as_fields(settings: Document) -> dict[str, Any]:
    """A settings document, as the form's values."""
    schedule = settings["schedule"] or {}
    weekly = schedule if "weekly" in schedule else _SPARE_WEEKLY
    slots = [slot.split() for slot in weekly["weekly"]]
    return settings | {
        "schedule": "weekly" if "weekly" in schedule else "every" if schedule else "none",
        "days": sorted({day for day, _ in slots}),
        "at": time.fromisoformat(slots[0][1]),
        "timezone": weekly["timezone"],
        "every_hours": schedule.get("every_hours", _SPARE_HOURS),
    }


class SettingsFields(forms.Form):
    """The fields for a campaign's settings.

    The rulebook checks the values, and its refusals are shown beside their fields.
    """

    schedule = radios(SETTINGS["schedule"].label, _SCHEDULE_KINDS.items())
    days = forms.MultipleChoiceField(
        choices=[(day, day.title()) for day in DAYS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    at = forms.TimeField(required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    timezone = forms.ChoiceField(
        label="Time zone", choices=lambda: [(zone, zone) for zone in time_zones().values()]
    )
    every_hours = forms.FloatField(label="Hours a turn", required=False)

    # The settings that the page shows by themselves, and not in their sections.
    shown_apart: Collection[str] = ()
    # Those that do nothing in this campaign. They are sent back as they are, but not shown.
    unused: Collection[str] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields |= {name: _field_for(name) for name in _SINGLE_FIELD_SETTINGS}

    def word_for_own_game(self, settings: Settings, *, in_lobby: bool) -> None:
        """Offer only the choices that differ in the club's own game, in its words (C29)."""
        if settings.computer_can_fight:
            return
        for name in CHOICES:
            choices, present = settings.choices(name), getattr(settings, name)
            values = {words: value for value, words in choices.items()}
            if name == "system" and not in_lobby:
                values = {}
            values[choices[present]] = present
            offered = [(value, Explained(*words)) for words, value in values.items()]
            self.fields[name] = radios(SETTINGS[name].label, offered, help_text=SETTINGS[name].help)
        for name, field in self.fields.items():
            if not in_lobby and name in SETTINGS and SETTINGS[name].needs_computer:
                field.widget, field.label, field.help_text = forms.HiddenInput(), "", ""

    def setting_sections(self) -> list[tuple[str, list[tuple[str, list[forms.BoundField]]]]]:
        """Return each section's title and rows. A row is the name of a layout, and its fields."""
        rows: dict[Section, dict[tuple[int, str], list[forms.BoundField]]]
        rows = {section: {} for section in Section}
        for name, setting in sorted(SETTINGS.items(), key=lambda item: item[1].row):
            if name in self.shown_apart:
                continue
            layout = "schedule" if name == "schedule" else _layout_of(self.fields[name])
            rows[setting.section].setdefault((setting.row, layout), []).append(self[name])
        return [
            (section.value, [(layout, fields) for (_, layout), fields in rows[section].items()])
            for section in Section
            if rows[section]
        ]

    def needs(self) -> dict[str, Document]:
        """Say which settings to hide while others are off, for settings-form.js."""
        return {
            name: {
                "any": setting.needs.split(),
                "computer": setting.needs_computer,
                "unused": name in self.unused,
            }
            for name, setting in SETTINGS.items()
            if setting.needs or setting.needs_computer or name in self.unused
        }

    def clean(self) -> dict[str, Any] | None:
        typed = self.cleaned_data
        needs = {"weekly": ("days", "at"), "every": ("every_hours",)}
        for name in needs.get(typed.get("schedule", ""), ()):
            if name in typed and typed[name] in (None, []):
                self.add_error(name, "This kind of schedule needs it.")
        return super().clean()

    def settings(self, only: Collection[str] | None = None) -> Document:
        """All the settings, or those behind the fields that `only` names."""
        names = [name for name in _SINGLE_FIELD_SETTINGS if only is None or name in only]
        document = {name: self.cleaned_data[name] for name in names}
        if only is None or any(name in only for name in SCHEDULE_FIELDS):
            document["schedule"] = self._schedule()
        return document

    def has_faulty_setting(self) -> bool:
        return not {*SETTINGS, *SCHEDULE_FIELDS}.difference(self.shown_apart).isdisjoint(
            self.errors
        )

    def _schedule(self) -> Document | None:
        typed = self.cleaned_data
        if typed["schedule"] == "weekly":
            slots = [f"{day} {typed['at']:%H:%M}" for day in typed["days"]]
            return {"weekly": slots, "timezone": typed["timezone"]}
        return {"every_hours": typed["every_hours"]} if typed["schedule"] == "every" else None


def _field_for(name: str) -> forms.Field:
    """Make a setting's field from its declaration."""
    setting, type_ = SETTINGS[name], Settings.model_fields[name].annotation
    label, help_text = setting.label, setting.help
    if setting.choices:
        offered = [(value, Explained(*choice)) for value, choice in setting.choices.items()]
        return radios(label, offered, help_text=help_text)
    if name == "club_night":
        return DayAndTimeField(label=label, help_text=help_text)
    if name == "grades":
        return GradesField(label=label, help_text=help_text)
    if type_ is bool:
        return forms.BooleanField(label=label, help_text=help_text, required=False)
    if type_ is float:
        return forms.FloatField(label=label, help_text=help_text)
    required = type(None) not in get_args(type_)
    return forms.IntegerField(label=label, help_text=help_text, min_value=0, required=required)


def _layout_of(field: forms.Field) -> str:
    if isinstance(field, GradesField):
        return "rows"
    if isinstance(field, forms.ChoiceField):
        return "choices"
    return "switches" if isinstance(field, forms.BooleanField) else "numbers"

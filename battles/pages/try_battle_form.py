"""Declares the form for a Battle document: a mission, terrain, and each side's points or list."""

import json
import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.json_text import read_json
from battles.pages.plan_fields import plan_fields, plan_from
from battles.services.forecasts.jobs import DEFAULT_RUNS
from rulebook import limits
from rulebook.armies.catalogue import built_in_catalogue, default_catalogue
from rulebook.battle.document import LAND_TERRAINS
from rulebook.dice import LARGEST_SEED
from rulebook.odds.forecast import MOST_RUNS
from rulebook.refusal import Refusal
from rulebook.schema import Document
from rulebook.table.kinds import Kind, Role
from rulebook.table.sides import BattleSide
from rulebook.table.state.plan import Plan

DEFAULT_POINTS = 750
# Each is the sides that the user commands, and "friend" if one is invited to take the other.
_COMMANDERS = {
    "": "The computer, while I watch",
    "attacker": "I attack, against the computer",
    "defender": "I defend, against the computer",
    "attacker friend": "I attack, against a friend",
    "defender friend": "I defend, against a friend",
    "attacker defender": "Both sides, on this device",
}


class RunsField(forms.IntegerField):
    """How many battles a forecast fights. Left blank, it is the default."""

    def __init__(self) -> None:
        super().__init__(
            label="Battles to fight",
            initial=DEFAULT_RUNS,
            required=False,
            min_value=1,
            max_value=MOST_RUNS,
        )

    def clean(self, value: Any) -> int:
        return super().clean(value) or DEFAULT_RUNS


def sentries_field(choices: Mapping[str, str]) -> forms.ChoiceField:
    """Make the menu of the table of sentries (R7)."""
    return forms.ChoiceField(
        choices=[("", "Guess from the faction and the list"), *choices.items()],
        required=False,
        help_text="They stand guard when this side defends against a raid.",
    )


class SideForm(forms.Form):
    """One side of the battle, as points or as a list.

    static/js/campaign/list-builder.js keeps `units` in step with the rows that it draws.
    """

    name = forms.CharField(required=False, max_length=limits.NAME, label="Name (optional)")
    faction = forms.CharField(required=False, max_length=limits.NAME, label="Faction (optional)")
    made_of = forms.ChoiceField(
        label="Made of",
        choices=[("points", "Points of stand-ins"), ("list", "A list")],
        initial="points",
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(
        required=False, initial=DEFAULT_POINTS, min_value=1, max_value=limits.POINTS
    )
    units = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, system: str, side: BattleSide, data: QueryDict | None, initial: Any) -> None:
        super().__init__(data, prefix=side.value, initial=initial)
        self.system = system
        self.fields |= plan_fields(self.initial.get("plan") or {})
        choices = built_in_catalogue(system).rules.sentry_choices()
        if choices and side is BattleSide.DEFENDER:
            self.fields["sentries"] = sentries_field(choices)

    def folded(self) -> list[forms.BoundField]:
        """List the fields that most battles leave alone."""
        names = ("faction", "sentries", *Plan.model_fields)
        return [self[name] for name in names if name in self.fields]

    def builder(self) -> Document:
        """Return the settings of the list builder's script."""
        return {
            "route": f"systems/{self.system}/lists/",
            "budget": None,
            "profiles": default_catalogue(self.system)["profiles"],
            "kinds": list(Kind),
            "roles": list(Role),
            "styles": built_in_catalogue(self.system).rules.styles(),
        }

    def side(self) -> Document:
        """Return this side's entry of the Battle document."""
        given = self.cleaned_data
        given["plan"] = plan_from(given)
        named = {
            key: given[key] for key in ("name", "faction", "sentries", "plan") if given.get(key)
        }
        if given["made_of"] == "points":
            return named | {"points": given["points"] or 0}
        typed = given["units"] or "{}"
        return named | {"units": read_json(typed.encode()).get("units", [])}


class TryBattleForm(forms.Form):
    """The whole battle, with a `SideForm` for each side."""

    terrain = forms.ChoiceField(
        choices=[(terrain.value, terrain.capitalize()) for terrain in LAND_TERRAINS],
        initial="hills",
    )
    seed = forms.IntegerField(
        label="Seed (optional)",
        required=False,
        min_value=0,
        max_value=LARGEST_SEED,
        help_text="The same seed gives the same battle.",
    )
    landing = forms.BooleanField(label="The attacker lands from the sea", required=False)
    commander = forms.ChoiceField(
        label="Who gives the orders?", choices=_COMMANDERS.items(), required=False
    )
    runs = RunsField()

    def __init__(
        self, system: str, data: QueryDict | None = None, initial: Document | None = None
    ) -> None:
        super().__init__(data, initial=initial)
        self.system = system
        missions = built_in_catalogue(system).missions
        self.fields["mission"] = forms.ChoiceField(
            choices=[(id_, mission.name) for id_, mission in missions.items()]
        )
        self.sides = {
            side: SideForm(system, side, data, self.initial.get(side)) for side in BattleSide
        }

    def is_valid(self) -> bool:
        verdicts = [form.is_valid() for form in self.sides.values()]
        return super().is_valid() and all(verdicts)

    def battle(self) -> Document:
        """Return the Battle document of a valid form."""
        sides = {side.value: form.side() for side, form in self.sides.items()}
        ground = {key: self.cleaned_data[key] for key in ("mission", "terrain", "seed", "landing")}
        return {"system": self.system, **ground, **sides}

    def command(self) -> Document:
        """Return the keys that say who commands."""
        words = self.cleaned_data["commander"].split()
        return {
            "command": [word for word in words if word != "friend"],
            "invite": "friend" in words,
        }

    def refuse(self, refusal: Refusal) -> None:
        """Show a refusal with the side that it names, or else above the form."""
        words = refusal.problem
        place = re.match(r"(attacker|defender)(?:\.units\[(\d+)\])?", refusal.field or "")
        if place is None:
            self.add_error(None, words)
        else:
            unit = f"Unit {int(place[2]) + 1}: " if place[2] else ""
            self.sides[BattleSide(place[1])].add_error(None, unit + words)


def initial_from(battle: Document) -> Document:
    """Return the form's initial values for fighting a battle again with fresh dice."""
    answers: Document = {key: battle[key] for key in ("mission", "landing") if key in battle}
    answers["terrain"] = battle.get("terrain", "clear")
    for role in BattleSide:
        side = battle[role]
        listed = {"made_of": "list", "units": json.dumps({"units": side.get("units")})}
        answers[role] = side | (listed if side.get("units") else {"units": ""})
    return answers

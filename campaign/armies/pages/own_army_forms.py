"""The forms by which a player raises and changes their own armies (C2)."""

from functools import cached_property
from typing import Any

from django import forms

from battles.pages.plan_fields import plan_fields, plan_from
from campaign.armies.pages.contents_form import ArmyContentsForm
from campaign.armies.services import own_armies, trades
from campaign.armies.services.army_fields import FREE_COLUMNS
from campaign.models import Army
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import Explained, NameField, WholeField, radios
from campaign.web.pages import MemberPage
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Refusal
from rulebook.strategy import army_costs

STANCES = {
    "ask": Explained("Ask me", "The attack waits for your answer. In sealed turns it stands."),
    "stand": Explained("Stand and fight", "It never tries to get away."),
    "evade": Explained("Slip away", "It tries to get away if it has not moved, on a die roll."),
}


class RaiseArmyForm(ArmyContentsForm):
    """Raises an army for credits."""

    slug = "raise"
    for_this_turn = True

    name = NameField(label="Name of the army")

    def __init__(self, page: ActionPage, me: PlayerDocument, hexes: list[str]) -> None:
        super().__init__(page)
        self.budget = me["credits"]
        settings = page.viewer.game.settings
        # Not a ChoiceField: if the hex has since been taken, the service says so better.
        self.fields["hex"] = forms.CharField(
            label="Where",
            widget=forms.Select(choices=hex_choices(page, hexes)),
            initial=page.request.GET.get("hex"),
            help_text=f"At or next to your home, {me['home']}, or a holding of yours.",
        )
        if page.request.GET.get("made_of") == "list":
            self.fields["made_of"].initial = "list"
        self.fields["points"].help_text = f"From {settings.min_army:,} to {settings.max_army:,}."
        self.show_prices()

    def perform(self) -> str:
        name, place = self.cleaned_data["name"], self.cleaned_data["hex"]
        fields = {"name": name, "hex": place, **self.contents()}
        army = own_armies.raise_army(self.page.caller, self.page.viewer.campaign.id, **fields)
        if army.arrives_at:
            return f"{name} arrives at {place} when the next turn begins."
        return f"{name} has mustered at {place}."

    def next_address(self) -> str:
        return self.page.address("campaign-armies")


def hex_choices(page: MemberPage, hexes: list[str]) -> list[tuple[str, str]]:
    """Label each hex with its name, and with its place's name if it has one."""
    return [(name, _place(page.viewer.game.board.title(Hex.named(name)), name)) for name in hexes]


def refund_waits(page: MemberPage, *, disbands: bool) -> bool:
    started = page.state["campaign"]["status"] != "lobby"
    return army_costs.refund_waits(page.viewer.game.settings, started=started, disbands=disbands)


def _place(title: str, name: str) -> str:
    return title if name in title else f"{title} ({name})"


class ReformArmyForm(ArmyContentsForm):
    """Changes an army's list or points, for the difference in credits."""

    slug = "reform"

    def __init__(self, page: ActionPage, army: ArmyDocument, credits: int) -> None:
        super().__init__(page, army)
        self.army = army
        settings, mounted = page.viewer.game.settings, army["mobility"] == "mounted"
        priced = Army(points=army["points"], mounted=mounted, scouts=army["scouts"])
        # Only a list's tally counts its speed and scouts, as the server prices them.
        extras = army_costs.extras_price([priced], settings) if army["units"] else 0
        self.budget = credits + army["points"] + extras
        if mounted and settings.mounted_price:
            price = f"Each 100 points added cost {settings.mounted_price:,} credits more to mount."
            self.fields["points"].help_text = price
        # Once an army is raised, only the GM changes these (M4).
        del self.fields["mobility"], self.fields["scouts"]

    def perform(self) -> str:
        own_armies.change_army(self.page.caller, self.army["id"], **self.contents())
        return f"{self.army['name']} is reformed."


class ArmyDetailsForm(Action):
    """Renames an army, or sets what it does when attacked."""

    slug = "stance"

    name = NameField()
    stance = radios("When it is attacked", STANCES.items())
    supports = forms.BooleanField(
        label="Join a friend's battle in the next hex",
        required=False,
        help_text="It joins only if it has not moved and has no order. That uses its move.",
    )

    def __init__(self, page: ActionPage, army: ArmyDocument) -> None:
        super().__init__(page)
        self.army = army
        declared = (*self.fields, "plan")
        undeclared = [name for name in FREE_COLUMNS if name in army and name not in declared]
        self.fields |= forms.fields_for_model(Army, undeclared)
        if not page.viewer.game.settings.support:
            del self.fields["supports"]
        self.start_from({**army})

    def perform(self) -> str:
        own_armies.change_army(self.page.caller, self.army["id"], **self.changes())
        return "Saved."


class PlanForm(Action):
    """Sets the plan by which the computer fights with an army."""

    slug = "plan"

    def __init__(self, page: ActionPage, army: ArmyDocument) -> None:
        super().__init__(page)
        self.army = army
        self.fields |= plan_fields(army.get("plan", {}))

    def perform(self) -> str:
        own_armies.change_army(self.page.caller, self.army["id"], plan=plan_from(self.cleaned_data))
        return "The plan is saved. Your enemies cannot see it."


class DisbandForm(Action):
    """Disbands an army for its points."""

    slug = "disband"

    def __init__(self, page: ActionPage, army: ArmyDocument) -> None:
        super().__init__(page)
        self.army = army

    def perform(self) -> str:
        own_armies.disband_army(self.page.caller, self.army["id"])
        if refund_waits(self.page, disbands=True):
            return f"{self.army['name']} is disbanded. You get its points back next turn."
        return f"{self.army['name']} is disbanded, and you have its points back as credits."

    def next_address(self) -> str:
        return self.page.address("campaign-armies")


class MergeForm(Action):
    """Merges an army into an adjacent one."""

    slug = "merge"
    for_this_turn = True

    def __init__(self, page: ActionPage, army: ArmyDocument, other: ArmyDocument) -> None:
        super().__init__(page, other["id"])
        self.army, self.other = army, other

    @cached_property
    def losses(self) -> list[trades.TradeLoss]:
        """What either army would lose by it: being mounted, or having scouts."""
        try:
            return trades.preview_losses(self.page.viewer, self.army["id"], **self._terms())
        except Refusal:
            return []  # the trade itself will be refused, with the reason

    @property
    def warning(self) -> str:
        return " ".join(loss.before for loss in self.losses)

    def perform(self) -> str:
        news = " ".join([self._news(), *(loss.after for loss in self.losses)])
        trades.trade(self.page.caller, self.army["id"], **self._terms())
        return news

    def next_address(self) -> str:
        return self.page.address("campaign-armies")

    def _terms(self) -> dict[str, Any]:
        return {"to": self.other["id"], "merge": True}

    def _news(self) -> str:
        return f"{self.army['name']} has joined {self.other['name']}."


class TradeForm(MergeForm):
    """Moves units or points between two adjacent armies."""

    slug = "trade"

    def __init__(self, page: ActionPage, army: ArmyDocument, other: ArmyDocument) -> None:
        super().__init__(page, army, other)
        if army["units"]:
            self.fields["given"] = _units(f"Give to {other['name']}", army)
            self.fields["taken"] = _units(f"Take from {other['name']}", other)
        else:
            label = f"Points to give to {other['name']}"
            self.fields["points"] = WholeField(label, 1, army["points"])

    def clean(self) -> None:
        if self.errors:
            return
        if not any(self.cleaned_data.values()):
            raise forms.ValidationError("Tick the units that are to change army.")
        # What is lost depends on what was ticked, so it can be asked about only now.
        if self.warning and self.data.get("accepted") != self.warning:
            tick = forms.CheckboxInput({"value": self.warning}, check_test=lambda _: False)
            self.fields["accepted"] = forms.BooleanField(
                label="Trade all the same", required=False, widget=tick
            )
            raise forms.ValidationError(f"Nothing is traded yet. {self.warning}")

    def _terms(self) -> dict[str, Any]:
        typed = self.cleaned_data
        units = (*typed.get("given", ()), *typed.get("taken", ()))
        return {"to": self.other["id"], "units": units, "points": typed.get("points", 0)}

    def _news(self) -> str:
        return f"{self.army['name']} and {self.other['name']} have traded."


def _units(label: str, army: ArmyDocument) -> forms.Field:
    choices = [(unit["id"], f"{unit['name']} · {unit['points']:,} pts") for unit in army["units"]]
    return forms.MultipleChoiceField(
        label=label, choices=choices, required=False, widget=forms.CheckboxSelectMultiple
    )

"""Declares the form fields of a battle plan, which several forms share (B2)."""

from collections.abc import Mapping
from typing import Any

from django import forms

from rulebook.schema import Document
from rulebook.table.state.plan import USUAL_PLAN, HeldBack, Posture, ShootFirst

_POSTURES = {
    Posture.BALANCED: "Balanced: weigh each risk",
    Posture.AGGRESSIVE: "Aggressive: close in, whatever the fire",
    Posture.CAUTIOUS: "Cautious: keep to cover, and let them come",
}
_TARGETS = {
    ShootFirst.BEST: "Whatever it would hurt most",
    ShootFirst.INFANTRY: "Anything but vehicles",
    ShootFirst.VEHICLES: "Vehicles and walkers",
    ShootFirst.LEADERS: "Leaders",
    ShootFirst.FAST: "Fast units",
}
_RESERVES = {
    HeldBack.NONE: "Only what the mission says",
    HeldBack.FAST: "Fast units",
    HeldBack.VEHICLES: "Vehicles and walkers",
    HeldBack.LEADERS: "Leaders",
}
_LOSSES = (0.25, 0.33, 0.5, 0.67, 0.75)


def plan_fields(plan: Mapping[str, Any]) -> dict[str, forms.Field]:
    """Make the fields, showing a stored plan."""

    def menu(key: str, label: str, choices: Mapping[Any, str], help_text: str = "") -> forms.Field:
        return forms.ChoiceField(
            label=label,
            choices=[(str(value), words) for value, words in choices.items()],
            initial=plan.get(key),
            required=False,
            help_text=help_text,
        )

    shares = sorted({*_LOSSES, plan.get("withdraw_at") or _LOSSES[0]})
    losses = {"": "Never"} | {str(share): f"At {share:.0%} of its points lost" for share in shares}
    return {
        "posture": menu("posture", "Posture", _POSTURES),
        "shoot_first": menu("shoot_first", "Shoot first at", _TARGETS),
        "reserve": menu("reserve", "Hold in reserve", _RESERVES, "They come on from turn 2."),
        "withdraw_at": menu(
            "withdraw_at", "Withdraw", losses, "That loses the battle, and saves what can get away."
        ),
    }


def plan_from(cleaned: Mapping[str, Any]) -> Document:
    """Return the plan that the fields give, without what is as usual."""
    plan = {key: cleaned[key] for key, usual in USUAL_PLAN if cleaned[key] not in ("", usual)}
    return plan | ({"withdraw_at": float(plan["withdraw_at"])} if "withdraw_at" in plan else {})

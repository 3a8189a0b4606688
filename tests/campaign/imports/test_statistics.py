"""The numbers that a roster gives its units, in the layouts of several games."""

import json

import pytest

from campaign.imports.armies.reimport import PresentUnit
from campaign.imports.army_import import import_army
from campaign.imports.uploads import Upload


def profile(kind, name, values):
    rows = [{"name": key, "$text": value} for key, value in values.items()]
    return {"typeName": kind, "name": name, "characteristics": rows}


def imported(model, kind, weapon, present=()):
    arms = {
        "name": "Arms",
        "type": "upgrade",
        "number": 5,
        "profiles": [profile(kind, "Arm", weapon)],
    }
    profiles = [
        profile("Unit", "Guard", model),
        profile("Abilities", "Aura", {"Text": "Re-roll 1s."}),
    ]
    unit = {
        "name": "Guard",
        "type": "model",
        "number": 5,
        "profiles": profiles,
        "selections": [arms],
    }
    unit["costs"] = [{"name": "pts", "value": 100}]
    roster = json.dumps({"roster": {"name": "Host", "forces": [{"selections": [unit]}]}})
    army = import_army([Upload("a.json", roster.encode())], present)
    assert "Re-roll" not in str(army)
    return army["units"][0]


@pytest.mark.parametrize(
    ("model", "body"),
    [
        ({"T": "5", "SV": "4+", "W": "2"}, {"toughness": 5, "save": 4, "wounds": 2}),
        ({"Health": "3", "Save": "-"}, {"wounds": 3}),
        ({"Front": "13", "HP": "4"}, {"armour": 13, "wounds": 4}),
        ({"T": "9999", "Save": "1+", "W": "*"}, {"toughness": 200, "save": 2}),
    ],
)
def test_q19_a_models_defence_is_read(model, body):
    assert imported(model, "Rule", {})["statistics"] == body | {"weapons": []}


@pytest.mark.parametrize(
    ("kind", "weapon", "numbers"),
    [
        ("Ranged Weapons", {"Range": '24"', "A": "D6+1", "S": "5", "D": "D3"}, (24, 5, 25, 2)),
        ("Weapon", {"Range": '30"', "Type": "Rapid Fire 2", "S": "4", "D": "1"}, (30, 4, 10, 1)),
        ("Weapon", {"Range": "Melee", "Type": "Melee", "S": "x2"}, (0, 6, 10, 1)),
        (
            "Weapon",
            {"Range": "-", "Type": "Melee, Rending (6+)", "Strength": "User"},
            (0, 3, 10, 1),
        ),
        ("Melee Weapon", {"AM": "A", "SM": "+2", "D": "2"}, (0, 5, 10, 2)),
        ("Weapon", {"Range": '2"', "Attacks": "3", "To Wound": "3+", "Rend": "-1"}, (0, 5, 15, 1)),
    ],
)
def test_q19_a_weapons_range_strength_attacks_and_damage_are_read(kind, weapon, numbers):
    (read,) = imported({"S": "3", "A": "2"}, kind, weapon)["statistics"]["weapons"]
    assert tuple(read.values()) == ("Arm", *numbers)


def test_q19_a_style_that_the_player_picked_survives_a_new_import():
    present = [PresentUnit(id="a", name="Guard", style="tough")]
    assert imported({"T": "3"}, "Rule", {}, present)["style"] == "tough"

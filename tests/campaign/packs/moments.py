"""Makes a pack from a few rules, and reads what they logged and told."""

from tests.campaign.packs.packs import MARKED


def with_rules(*rules, **more):
    return MARKED | {"rules": [{"name": name, **rule} for name, rule in rules]} | more


def lines(club, member=None):
    return [each["text"] for each in club.events(member) if each["type"].startswith("pack.")]


def notices(member):
    return {each["title"]: each["text"] for each in member.all("notices/")}


def latecomer(club):
    member = club.stranger()
    asked = member.post(f"invites/{club.invite}/accept/", name="Green")
    member.id = club.gm.post(f"applications/{asked['id']}/approve/")["id"]
    return member


def _one_in(sides, *effects):
    return {"if": [{"equals": [f"d{sides}", 1]}], "do": list(effects)}


def _each(picked, *effects, **more):
    return {"each": picked, "do": list(effects), **more}


_MINE, _ENEMIES = ({"armies": {"owner": owner}} for owner in ("me", "enemy"))
# Has a rule at every moment, and touches its player's armies and those of others. It marks no hex.
BUSY = with_rules(
    ("Dowry", {"when": "campaign_start", "do": [{"change": "credits", "by": "d6*5"}]}),
    ("Levies", {"when": "turn_start", "do": [_one_in(3, {"place": "home", "points": 300})]}),
    (
        "Herald",
        {"when": "turn_start", "do": [_one_in(4, {"ask": "Paint it."}, {"award": "Herald"})]},
    ),
    (
        "Mud",
        {
            "when": "hex_entered",
            "do": [{"change": "drill", "of": "army", "by": 1}, _one_in(8, {"halt": "army"})],
        },
    ),
    ("Zeal", {"when": "battle_made", "do": [{"bonus": {"percent": "d6*5"}}]}),
    (
        "Plunder",
        {
            "when": "battle_settled",
            "if": {"result": "won"},
            "do": [
                {"change": "rations", "of": "enemy_army", "by": -1},
                {"change": "credits", "of": "opponent", "by": -5},
                _each({"units": {"army": "army"}}, {"change": "xp", "of": "it", "by": 1}),
            ],
        },
    ),
    (
        "Plague",
        {
            "when": "turn_end",
            "do": [
                _each(_ENEMIES, {"tag": "tired", "on": "it"}, at_random=1),
                _one_in(6, _each(_MINE, {"remove": "it"}, at_random=1)),
            ],
        },
    ),
    ("Tally", {"when": "campaign_end", "do": [{"change": "score", "by": {"count": _MINE}}]}),
    terrain={},
)

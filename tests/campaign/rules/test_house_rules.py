import re

from django.conf import settings

from tests.campaign.visitor import visit
from tests.fixtures.programs import ROOT


def put(club, expect=None, **rules):
    return club.gm.call("put", f"{club.route}rules/", expect, **rules)


def test_house_rules_hold_at_once_in_one_campaign_and_are_logged(club, make_campaign, dice):
    defaults = club.blue.get(f"{club.route}rules/")
    assert put(club, **defaults) == defaults
    assert "changed the rules" not in club.story()
    put(club, movement={"foot": 6}, missions={"open": {"both": ["ambush"]}}, reason="Mud")
    assert "move on foot (M3) is now 2 MP; " in club.story(club.blue)
    reach = club.blue.get(f"armies/{club.place(club.blue, 'A1')}/reach/")["hexes"]
    assert ("C1" in reach, "D1" in reach) == (True, False)
    assert club.meet("F2", "E2")["mission"] == "ambush"
    other = make_campaign()
    assert other.gm.get(f"{other.route}rules/") == defaults
    assert club.gm.call("delete", f"{club.route}rules/") == defaults


def test_refused_rules_change_nothing(club):
    assert put(club, 400, movement={"road_step": 0})["field"] == "movement.road_step"
    assert put(club, 422, movement={"foot": 36, "road_step": 1})["code"] == "move_too_long"
    assert club.gm.get(f"{club.route}rules/")["movement"]["foot"] == 12
    club.gm.post(f"{club.route}finish/")
    put(club, 409, spotting={"range": 1})


def test_the_desk_edits_numbers_and_tables_and_the_rules_page_marks_them(club):
    desk = visit(club.gm, f"/campaigns/{club.id}/desk/rules/")
    desk.press("Save")
    assert "changed the rules" not in club.story()
    refused = desk.press("Save", 400, **{"missions.open.one.5": "cleanse"})
    assert "Open ground, only one has: A list to pick from" in refused.text
    refused = desk.press("Save", 422, **{"movement.sea": 1})
    assert f'href="/campaigns/{club.id}/rules/#M7"' in refused.html

    edits = {
        "movement.terrain.forest": 4,
        "missions.open.neither.0": "",
        "spotting.cover": ["hills"],
    }
    desk = desk.press("Save", **edits)
    page = visit(club.blue, f"/campaigns/{club.id}/rules/")
    assert "changed by the GM Entering forest 1⅓ MP default 2 MP" in page.text
    assert "d3: 1 Escalating Battle, 2 Dawn Raid, 3 Night Fight" in page.text
    assert "Cover: hills" in page.text
    desk.press("Reset to the defaults")
    assert "What the GM has changed" not in visit(club.blue, page.path).text


def test_each_rule_that_the_manual_or_a_refusal_names_has_one_anchor(make_campaign):
    anchors = set()
    for settings_in_play in (
        {"system": "own", "pairing": True, "grades": [{"name": "Narrow", "winner_score": 1}]},
        {"system": "warband"},
    ):
        club = make_campaign(**settings_in_play)
        page = visit(club.blue, f"/campaigns/{club.id}/rules/")
        ids = re.findall(r' id="([\w-]+)"', page.html)
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'href="#([\w-]+)"', page.html)) <= set(ids)
        anchors.update(ids)
    manual = "".join(file.read_text() for file in settings.RULES_FOLDER.glob("*.md"))
    files = [*ROOT.glob("rulebook/**/*.py"), *ROOT.glob("campaign/**/*.py")]
    named = {
        *re.findall(r"^\*\*([MCRQWB]\d+)", manual, re.M),
        *re.findall(r'rule="([MCRQWB]\d+)"', "".join(file.read_text() for file in files)),
    }
    assert named - anchors == set()
    assert "M3 source An army on foot" in page.text
    assert "[H]" not in page.text

"""No page or route of a campaign that plays its own game shows anything of our battle rules."""

import html
import re

import pytest

from campaign.rules.selectors.own_game_text import for_own_game
from rulebook.armies.catalogue import default_catalogue
from rulebook.armies.system.registry import system_names
from rulebook.strategy.presets import PRESETS
from tests.campaign.guarantees.access import access_to
from tests.campaign.guarantees.routes import every_route
from tests.campaign.guarantees.scenes import client_for
from tests.campaign.visitor import visit

CATALOGUES = [default_catalogue(system) for system in system_names()]
# Plain words that the map game uses too.
ORDINARY = {"Scouts", "Scout", "Transport", "Walker", "Claws"}
NAMES = {
    entry["name"]
    for catalogue in CATALOGUES
    for section in ("missions", "profiles", "weapons")
    for entry in catalogue[section].values()
} - ORDINARY
IDS = {id_ for catalogue in CATALOGUES for id_ in catalogue["missions"]}
OURS = re.compile(
    rf"\b(?:{'|'.join(map(re.escape, NAMES))}|[QRW]\d\d?)\b|\"(?:{'|'.join(IDS)})\"(?!: ?\[\])"
    r"|(?i:stand-in|\bprofiles?\b(?!\": \{\})|forecast|replay|\bodds\b|set-up dice|model by model"
    r"|computer (?:\w+ )?(?:fight|fought)|battles? .{0,20}to the computer|by computer)"
)
# What a page holds for its scripts and styles, and nobody reads.
UNREAD = re.compile(
    r"<link[^>]*>|<svg.*?</svg>| (?:class|id|data-(?!confirm)[\w-]+)=\"[^\"]*\"", re.DOTALL
)


def shown(club, ids, api_for, wanted=lambda route: True):
    """Return what is ours in each answer that the GM or a player can get, by route."""
    found = {}
    for route in every_route():
        if route.subject not in ids or "get" not in route.methods or not wanted(route):
            continue
        is_drawn = route.pattern.endswith(".png") or route.name == "api-export-map"
        allowed = access_to(route, "get").allowed
        readers = [club.gm] if "owner" not in allowed else [club.blue]
        if route.subject == "engagements":
            readers = [club.gm, club.blue, club.red]
        for member in () if is_drawn else readers:
            answer = client_for(member, route, api_for).get(route.address(ids), follow=True)
            assert answer.status_code < 500, route.name
            text = html.unescape(UNREAD.sub("", answer.getvalue().decode(errors="replace")))
            if answer.status_code == 200 or route.is_api:
                for ours in OURS.finditer(text):
                    found[route.name, ours[0]] = text[max(ours.start() - 50, 0) : ours.end() + 30]
    return found


def of_the_battle(route):
    return route.subject == "engagements" or route.name in (
        *("api-state", "campaign-battles", "campaign-desk", "desk-rulings"),
    )


def ids_of(club):
    code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
    return {
        "campaigns": club.id,
        **dict.fromkeys(["invites", "join"], club.invite),
        **dict.fromkeys(["spectate", "watch"], code),
        "players": club.blue.id,
        "armies": club.place(club.blue, "A2", units=[{"name": "Levy", "points": 300}]),
        "hex": "D3",
        "number": 1,
        "kind": "hex",
        "key": "D3",
        "section": "missions",
        "entry": "two-camps",
    }


@pytest.mark.parametrize("preset", [None, "club-night"])
def test_c29_no_page_or_route_shows_our_battle_rules(make_campaign, dice, api_for, preset):
    settings = PRESETS[preset].settings if preset else {}
    club = make_campaign(**settings | {"system": "own", "turn_mode": "live", "turn_limit": 1})
    ids, found = ids_of(club) | dict.fromkeys(["photo", "gazette-maps"], "none"), {}
    club.start()
    if preset:
        club.gm.post(f"{club.route}pairings/")
    club.gm.act(club.meet("F1", "E1"), "auto-resolve")
    dice["spot"] += [6, 1]
    engagement = club.meet("D3", "C3", target={"stance": "ask"})
    ids["engagements"] = engagement["id"]
    for stage, member, action, body in (
        ("disengage", club.red, "disengage", {"attempt": False}),
        ("mission", club.blue, "mission", {"mission": "two-camps", "role": "attacker"}),
        ("battle", club.blue, "report", {"winner": None}),
        ("confirm", club.red, "dispute", {"reason": "No"}),
        ("disputed", club.gm, "ruling", {"winner": None, "reason": "Yes"}),
        ("closed", club.gm, None, {}),
    ):
        assert club.refresh(engagement)["stage"] == stage
        if stage == "battle":
            found |= shown(club, ids, api_for)
        elif not preset:
            found |= shown(club, ids, api_for, of_the_battle)
        if action:
            member.act(engagement, action, **body)
    club.meet("G3", "G2")
    club.end_turn()
    found |= shown(club, ids, api_for, of_the_battle)
    for member in (club.gm, club.blue, club.red):
        told = "\n".join(notice["title"] + notice["text"] for notice in member.all("notices/"))
        told += visit(member, "/").text
        found |= {("notices", ours): "" for ours in OURS.findall(told + club.story(member))}
    assert not found, "\n".join(f"{where}: {words!r}" for where, words in found.items())


def test_the_crawl_finds_our_rules_in_a_campaign_that_has_them(club, api_for):
    found = shown(club, ids_of(club), api_for, lambda route: route.name == "campaign-rules")
    assert {("campaign-rules", "City Fight"), ("campaign-rules", "Q1")} <= found.keys()


@pytest.mark.parametrize("chapter", ["fair-play", "club-night", "stakes"])
def test_c29_the_rules_of_a_club_night_keep_their_tables(settings, chapter):
    text = (settings.RULES_FOLDER / f"{chapter}.md").read_text("utf-8")
    assert for_own_game(text).count("\n|") == text.count("\n|")

"""Each page of the URL configuration: axe-core, the console, and the width of the window.

With `SCREENSHOTS=DIR` it also saves each page there, on a phone and on a desktop.
"""

import os
from collections import defaultdict
from pathlib import Path

import pytest
from playwright.sync_api import expect

from rulebook.packs.shipped import shipped_document
from tests.battles.documents import SKIRMISH
from tests.browser.club import VALLEY, BrowserClub
from tests.campaign.club import SQUAD
from tests.campaign.guarantees.routes import every_route
from tests.fixtures.http import done
from tests.fixtures.programs import wait_until

AXE = (Path(__file__).parents[1] / "vendor/axe-core/axe.min.js").read_text()
FAULTS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const faults = violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "It is wider than the window."] : faults;
}"""
FRIENDLY = {"seed": None, "command": ["attacker"], "invite": True}
SCREENSHOTS = os.environ.get("SCREENSHOTS")

NO_PAGE = {
    *("healthz", "calendar", "campaign-ready", "campaign-attendance", "map-preview", "practice"),
    *("account_change_email", "account_make_token", "account_revoke_token"),
    *("desk-pack-download", "service-worker", "posted-map", "archive-progress"),
    *("discord_login", "discord_callback", "discord_signup", "discord_unlink"),
}
SIGNED_OUT = {
    *("home", "invitation", "spectate", "spectate-chronicle", "stop-mail", "account_login"),
    *("account_signup", "account_reset_password", "account_reset_link", "spectate-dice"),
    "spectate-gazette",
}
OF_A_BAND = {"campaign-hire", "army-hire", "army-sheet"}
OF_A_PACK = {"campaign-pack-rules", "campaign-reasons"}
OF_AN_OWN_GAME = {"campaign-missions", "desk-mission-new", "desk-mission"}
# Their layout differs most with the width.
ALSO_WIDE = {"campaign-map", "campaign-chronicle", "desk-map", "battle", "campaign-new"}
PAGES = [route for route in every_route() if not route.is_api and route.name not in NO_PAGE]


def faults_of(page):
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.evaluate(AXE)
    return page.evaluate(FAULTS)


def visitor_of(route):
    if route.name in OF_A_BAND:
        return "band"
    if route.name in OF_A_PACK:
        return "pack"
    if route.name == "campaign-book":
        return "ended"
    if route.name in OF_AN_OWN_GAME:
        return "own"
    if route.name.startswith(("desk-", "catalogue-")) or route.name == "campaign-desk":
        return "gm"
    return "nobody" if route.name in SIGNED_OUT - {"home", "invitation"} else "player"


def in_mid_play(server, open_page):
    """Turn 2, with a battle fought, one disputed and one to play."""
    club = BrowserClub(server, open_page, schedule={"every_hours": 72})
    azure, red = club.seat("Azure Guard"), club.seat("Red Tide")
    club.command("start")

    def attack(start, place):
        mover, target = club.place(azure, "Third Company", start), club.place(red, "Raiders", place)
        done(club.gm.request("PATCH", f"armies/{mover}/", {"units": [SQUAD] * 2}))
        done(club.gm.request("PATCH", f"armies/{target}/", {"points": 300, "stance": "stand"}))
        met = done(azure.post(f"armies/{mover}/moves/", {"to": place}))["engagement"]["id"]
        ruling = {"mission": "blitz", "attacker": mover, "reason": "As agreed"}
        done(club.gm.post(f"engagements/{met}/ruling/", ruling))
        return f"engagements/{met}/"

    fought = attack("D4", "D5")
    battle = done(club.gm.post(f"{fought}auto-resolve/"))["battle"]
    forecast = done(azure.post("forecasts/", SKIRMISH | {"runs": 5}))["id"]
    wait_until(lambda: done(club.gm.get(fought))["result"], "a result")
    club.command("end-turn")
    disputed = attack("E1", "F1")
    done(azure.post(f"{disputed}report/", {"winner": None, "story": "Night fell too soon."}))
    done(red.post(f"{disputed}dispute/", {"reason": "I held the bridge."}))
    done(red.post(f"{club.route}messages/", {"to": "all", "text": "Who is free on Thursday?"}))
    friendly = done(red.post("battles/", SKIRMISH | FRIENDLY))["id"]
    ids = {
        "invitations": done(red.get(f"battles/{friendly}/"))["command"]["invitation"].split("/")[
            -2
        ],
        "campaigns": club.campaign["id"],
        "join": club.campaign["invite"],
        "watch": done(club.gm.post(f"{club.route}spectators/", {"on": True}))["spectator"],
        "engagements": attack("F3", "G3").split("/")[1],
        "armies": club.place(azure, "Home Guard", "A2"),
        "players": azure.player,
        "battles": battle,
        "forecasts": forecast,
        "section": "profiles",
        "entry": "marine",
    }
    return club, azure, ids


def with_a_band(server, open_page):
    club = BrowserClub(server, open_page, VALLEY, system="warband", max_armies=2)
    player = club.seat("Azure Guard")
    units = [{"profile": "squad-commander"}, {"profile": "human-marine", "count": 3}]
    band = done(
        player.post(f"{club.route}armies/", {"name": "Lanterns", "hex": "B2", "units": units})
    )
    return club, player, {"campaigns": club.campaign["id"], "armies": band["id"]}


def with_a_pack(server, open_page):
    club = BrowserClub(server, open_page, pack=shipped_document("turf-war"))
    player, _ = club.seat("Azure Guard"), club.seat("Red Tide")
    club.command("start")
    return club, player, {"campaigns": club.campaign["id"], "kind": "player", "key": player.player}


def with_an_own_game(server, open_page):
    club = BrowserClub(server, open_page, system="own")
    mission = done(club.gm.get(f"{club.route}missions/"))["missions"][0]
    return club, club.gm, {"campaigns": club.campaign["id"], "entry": mission["id"]}


def after_the_end(server, open_page):
    club = BrowserClub(server, open_page)
    player, _ = club.seat("Azure Guard"), club.seat("Red Tide")
    army = club.place(player, "Third Company", "B2")
    club.command("start")
    club.command("end-turn")
    done(player.post(f"armies/{army}/moves/", {"to": "C2"}))
    club.command("finish")
    return club, player, {"campaigns": club.campaign["id"]}


def scene_for(visitor):
    scenes = {"band": with_a_band, "pack": with_a_pack, "own": with_an_own_game}
    scenes["ended"] = after_the_end
    return scenes.get(visitor, in_mid_play)


@pytest.mark.parametrize("visitor", ["player", "gm", "band", "pack", "own", "ended", "nobody"])
def test_no_page_has_a_serious_fault_a_console_error_or_a_sideways_scroll(
    server, open_page, visitor
):
    club, player, ids = scene_for(visitor)(server, open_page)
    user, faults = club.gm if visitor == "gm" else player, {}
    routes = [
        route
        for route in PAGES
        if visitor_of(route) == visitor or (visitor == "nobody" and route.name in SIGNED_OUT)
    ]
    for width in ("phone", "desktop"):
        on_phone = width == "phone"
        if visitor == "nobody":
            page = open_page(server.url, phone=on_phone)
        else:
            page = club.visit(user, phone=on_phone).page
        for route in routes:
            if not (on_phone or SCREENSHOTS or route.name in ALSO_WIDE):
                continue
            answer = page.goto(route.address(defaultdict(lambda: "unknown", ids)))
            assert answer.ok or route.name == "stop-mail", route
            page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")
            if SCREENSHOTS:
                page.screenshot(
                    path=f"{SCREENSHOTS}/{width}/{visitor}-{route.name}.png", full_page=True
                )
            if found := faults_of(page):
                faults[f"{route.name} on a {width}"] = found
    assert faults == {}


def test_nor_has_the_lobby_or_the_card_of_a_move_that_attacks(server, open_page):
    club = BrowserClub(server, open_page)
    azure = club.seat("Azure Guard")
    club.place(azure, "Third Company", "E3")
    club.place(club.seat("Red Tide"), "Raiders", "F3")
    lobby = club.visit(club.gm).page
    lobby.goto(f"/{club.route}desk/")
    assert faults_of(lobby) == []
    club.command("start")
    view = club.visit(azure, phone=True)
    view.select_army("E3")
    view.tap("F3")
    expect(view.card.get_by_label("Destination")).to_contain_text("F3, attacks ")
    assert faults_of(view.page) == []


def test_axe_does_find_a_fault(server, open_page):
    page = open_page(server.url)
    page.goto("/accounts/login/")
    page.evaluate("document.querySelector('label').remove()")
    assert faults_of(page)[0].startswith("label: ")

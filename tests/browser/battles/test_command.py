"""Commanding a battle in the browser."""

from statistics import mean

from playwright.sync_api import expect

from tests.browser.club import BrowserClub, member
from tests.browser.web.test_every_page import faults_of
from tests.campaign.club import SQUAD
from tests.fixtures.browser import CUTOFF, sign_in
from tests.fixtures.http import done
from tests.fixtures.programs import wait_until

RESTART_AT = 3  # The first step after both have deployed, which every battle has.


def visit(server, open_page, user, path, **options):
    page = open_page(server.url, **options)
    sign_in(page, user.username)
    page.goto(path)
    return page


def state_of(page):
    return page.locator("#command").get_attribute("data-state")


def until_ready(page):
    """Skips what there is to watch, until the page asks for orders or the battle is over."""
    ready = page.locator("#command:not([inert]):not([data-state=working],[data-state=waiting])")
    while True:
        ready.wait_for()
        if (state := state_of(page)) in ("ordering", "over"):
            return state
        page.evaluate("document.getElementById('skip').click()")


def test_infestation_is_one_press_away_and_can_be_played_by_keyboard(server, open_page):
    page = visit(server, open_page, member(server, "Ilse"), "/battles/new/")
    page.get_by_role("button", name="Play Infestation").click()
    until_ready(page)
    expect(page.locator("#title")).to_have_text("Set up")
    page.keyboard.press("s")
    expect(page.locator("#title")).not_to_have_text("Set up")
    until_ready(page)
    expect(page.locator("#title")).to_have_text("Turn 1 of 6: Move")

    assert faults_of(page) == []
    page.locator("#title").focus()
    for key in ("h", "Shift+ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("#selected")).to_contain_text("Move 4″ north")
    page.reload()
    expect(page.locator("#selected")).to_contain_text("Move 4″ north")

    page.get_by_role("button", name="Let the computer finish the battle").click()
    expect(page.locator("#command")).not_to_have_attribute("data-state", "ordering")
    assert until_ready(page) == "over"
    route = page.url.partition(server.url)[2].strip("/")
    log = done(member(server, "Ilse").get(f"{route}/"))["report"]["log"]
    places = (each["place"] for each in log if each.get("unit") == "A1" and "place" in each)
    before, after = (mean(y for _, y in next(places).values()) for _ in range(2))
    assert 0 < before - after < 5  # Difficult ground may slow it.
    page.get_by_role("link", name="See the result").click()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_friend_follows_the_link_and_is_told_whom_they_play_and_what_is_in_reserve(
    server, open_page
):
    ilse, marek = member(server, "Ilse"), member(server, "Marek")
    host = visit(server, open_page, ilse, "/battles/new/", phone=True)
    host.get_by_label("Mission").select_option("Patrol")
    host.get_by_label("Who gives the orders?").select_option("I attack, against a friend")
    host.get_by_role("button", name="Fight the battle").click()
    expect(host.locator("#title")).to_have_text("Waiting for your friend to open the link")
    expect(host.locator("#again")).to_be_hidden()
    link = host.locator("#invitation-link").input_value()
    friend = visit(server, open_page, marek, link)
    friend.get_by_role("button", name="Take command").click()
    until_ready(friend)
    heading = f"{ilse.username} attacks {marek.username} (you) defends"
    expect(friend.locator(".armies")).to_have_text(heading)
    expect(friend.locator("#help")).to_contain_text("In reserve, to come on later: ")

    # A volley that cannot kill a model of several wounds may still be worth firing.
    said = friend.evaluate(
        """async () => {
          const page = document.querySelector("script[src*='command/page']").src;
          const words = await import(new URL("words.js", page));
          const odds = { removed: [1, 0, 0, 0], mean: 0, harm: 0.62 };
          return [words.oddsInWords(odds), words.oddsInBrief(odds)];
        }"""
    )
    assert said == ["0% to remove a model, 62% to hurt", "62% to hurt"]


def test_two_players_fight_an_engagement_through_a_restart_and_it_reaches_the_map(
    start_server, open_page
):
    server = start_server(HEXFRONT_THROTTLE="off")
    club = BrowserClub(server, open_page, casualties="permanent")
    ilse, marek = club.seat("Ilse"), club.seat("Marek")
    club.command("start")
    mob = {"name": "Mob", "count": 12, "points": 260, "style": "firepower"}
    armies = [
        done(club.gm.post(f"{club.route}armies/", army | {"stance": "stand"}))["id"]
        for army in (
            {"name": "Third Company", "hex": "C3", "player": ilse.player, "units": [SQUAD] * 2},
            {"name": "The Garrison", "hex": "D3", "player": marek.player, "units": [mob]},
        )
    ]
    engagement = done(ilse.post(f"armies/{armies[0]}/moves/", {"to": "D3"}))["engagement"]
    route = f"engagements/{engagement['id']}/"
    ruling = {"mission": "purge", "attacker": armies[0], "reason": "Agreed"}
    done(club.gm.post(f"{route}ruling/", ruling))

    pages = [
        visit(server, open_page, user, f"/{route}", phone=user is ilse, expects=CUTOFF)
        for user in (ilse, marek)
    ]
    for page in pages:
        page.reload()
        with page.expect_navigation():
            page.get_by_role("button", name="Command it in the browser").click()
    pages[0].reload()
    pages[0].get_by_role("link", name="Give your orders").click()

    battle = f"battles/{done(club.gm.get(route))['battle']}/"
    steps = 0
    while (now := done(club.gm.get(battle)))["status"] != "done":
        if not (side := now["command"]["waiting_for"]):
            continue
        page = pages[side == "defender"]
        assert until_ready(page) == "ordering"
        if (steps := steps + 1) == RESTART_AT:
            server.restart()
        button = "#whole-turn" if steps > 2 and page.is_visible("#whole-turn") else "#send"
        with page.expect_response("**/orders/"):
            page.dblclick(button)
    assert steps >= RESTART_AT
    assert [until_ready(page) for page in pages] == ["over", "over"]
    assert pages[0].evaluate("document.documentElement.scrollWidth") == 390

    expect(pages[0].get_by_role("link", name="Back to the campaign")).to_be_visible()
    wait_until(lambda: done(club.gm.get(route))["result"], "the result")
    after = [club.army(army) for army in armies]
    units = [unit for army in after if army["status"] != "gone" for unit in army["units"]]
    lost = now["report"]["losses"]
    assert sum(lost.values()) > 0
    assert sum(unit["count"] + ("leader" in unit) for unit in units) == 32 - sum(lost.values())
    assert after[0]["hex"] != after[1]["hex"]

"""The installed site: what it keeps for a hall with no signal, and what it sends afterwards."""

import re

from playwright.sync_api import expect

from tests.browser.club import BrowserClub, MapView, member
from tests.browser.engagements.test_tabletop import at_the_table
from tests.campaign.maps.pictures import picture
from tests.fixtures.browser import CUTOFF, sign_in
from tests.fixtures.http import done
from tests.fixtures.programs import wait_until
from tests.fixtures.push_service import PushService

KEPT = """async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url)"""
DECODED_WIDTH = "async (image) => { await image.decode(); return image.naturalWidth; }"
KEPT_STATE = """async (url) => (await (await caches.match(url))?.json())?.changes[0].value"""
# As after an upgrade: another worker takes over, and finds the files of an earlier release.
UPGRADE = """async () => {
    await caches.open("files-earlier");
    await (await caches.open("pages")).put("/stale/", new Response());
    await navigator.serviceWorker.register("/service-worker.js?next", { type: "module" });
}"""
STORY = "We held the bridge."


def kept(page, cache="pages"):
    return page.evaluate(KEPT, cache)


def report(page, route):
    page.goto(f"/{route}report/")
    page.get_by_label("(you) won").check()
    page.get_by_label("The story").fill(STORY)
    page.get_by_label("A photo").set_input_files(
        {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": picture("JPEG")}
    )
    page.get_by_role("button", name="Send the report").tap()
    expect(page.get_by_text("It is kept on this device").first).to_be_visible()


def test_a_game_is_briefed_and_reported_with_no_signal(start_server, open_page):
    with PushService() as service:
        server = start_server(HEXFRONT_THROTTLE="off", HEXFRONT_PUSH_HOSTS=service.origin)
        (ilse, marek, route), (_, _, settled) = (
            at_the_table(server, open_page, "purge") for _ in range(2)
        )
        done(marek.post("notices/push/", service.subscription()))
        page = open_page(server.url, phone=True, service_workers="allow", expects=CUTOFF)
        sign_in(page, ilse.username)
        wait_until(lambda: f"{server.url}/no-signal/" in kept(page), "the kept pages")
        manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href"))
        assert manifest.json()["display"] == "standalone"
        done(marek.post(f"{settled}concede/"))
        campaign = next(url for url in kept(page) if re.search(r"/campaigns/\w+/$", url))

        server.stop()
        page.goto(f"/{route}briefing/")
        expect(page.get_by_text("No signal. This page was kept")).to_be_visible()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Purge")
        page.goto(campaign)
        expect(page.locator("[data-counter]").first).to_be_visible()
        page.goto("/accounts/")
        expect(page.get_by_role("heading", name="This page needs a signal")).to_be_visible()
        report(page, settled)

        server.restart()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(page.get_by_label("What you wrote")).to_have_value(STORY)

        server.stop()
        report(page, route)
        page.context.clear_cookies(name="sessionid")  # The session runs out meanwhile.
        server.restart()
        page.goto("/")
        wait_until(lambda: f"{server.url}/{route}" not in kept(page), "the pages to be dropped")
        sign_in(page, ilse.username)
        wait_until(lambda: f"/{route}" in [push["path"] for push in service.pushes], "the push")
        assert done(marek.get(route))["report"]["story"] == STORY
        assert done(marek.get(settled))["aftermath"]["settled_by"] == "concession"

        page.goto(f"/{route}")
        expect(page.get_by_role("img", name="A photo, by Ilse")).to_have_count(1)
        done(marek.post(f"{route}confirm/"))
        campaign_id = page.locator("#turn-bar").get_attribute("data-campaign")
        done(member(server, "GM").post(f"campaigns/{campaign_id}/end-turn/"))
        page.reload()
        page.get_by_role("link", name="Gazette").tap()
        expect(page.get_by_role("article")).to_contain_text(STORY)
        expect(page.get_by_role("img", name="A photo, by Ilse")).to_have_count(1)
        assert page.get_by_role("img", name="The map").evaluate(DECODED_WIDTH) > 0
        page.goto("/accounts/")
        page.get_by_role("main").get_by_role("button", name="Sign out").tap()
        expect(page.get_by_role("banner").get_by_role("link", name="Sign in")).to_be_visible()
        assert [url for url in kept(page) if url != f"{server.url}/"] == []
        assert kept(page, "reports") == []


def test_the_kept_map_follows_the_changes_that_two_tabs_are_sent(start_server, open_page):
    server = start_server(HEXFRONT_THROTTLE="off")
    club = BrowserClub(server, open_page)
    ilse, marek = club.seat("Ilse"), club.seat("Marek")
    club.command("start")
    armies = [club.place(marek, f"Host {at}", at) for at in ("D1", "E1", "F1", "G1", "E5")]
    page = open_page(server.url, service_workers="allow", expects=CUTOFF)
    sign_in(page, ilse.username)
    wait_until(lambda: f"{server.url}/no-signal/" in kept(page), "the kept pages")
    page.evaluate(UPGRADE)
    wait_until(lambda: f"{server.url}/stale/" not in kept(page), "the old pages to be dropped")
    wait_until(lambda: f"{server.url}/no-signal/" in kept(page), "the pages to be kept again")
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto(f"/{club.route}")
    wait_until(lambda: f"{server.url}/{club.route}" in kept(page), "the kept map")
    maps = [MapView(tab, club.layout, phone=False) for tab in tabs]

    def poll(view):
        view.with_screen("(screen) => screen.sync()")
        state, address = done(ilse.get(f"{club.route}state/")), f"/api/v1/{club.route}state/"
        wait_until(lambda: page.evaluate(KEPT_STATE, address) == state, "the kept State")

    poll(maps[0])
    done(marek.post(f"armies/{armies[4]}/moves/", {"to": "D5"}))  # takes Ostra, and the lead
    poll(maps[1])
    assert club.gm.request("DELETE", f"armies/{armies[1]}/").status_code == 204
    done(marek.post(f"armies/{armies[2]}/moves/", {"to": "F2"}))
    poll(maps[0])
    maps[0].expect_counter_at(armies[2], "F2")

    tabs[1].close()
    server.stop()
    page.reload()
    expect(page.get_by_text("No signal. This page was kept")).to_be_visible()
    expect(maps[0].counter(armies[1])).to_have_count(0)
    maps[0].expect_counter_at(armies[4], "D5")

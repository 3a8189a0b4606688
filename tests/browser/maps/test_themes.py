"""The map's themes, on the map and on the new campaign page."""

from playwright.sync_api import expect

from tests.browser.club import BrowserClub
from tests.fixtures.http import done

# How light a canvas is on average, from 0 to 255.
LIGHTNESS = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, part, at) => sum + (at % 4 === 1 ? part : 0), 0) / (data.length / 4);
}"""


def test_an_open_map_follows_the_gms_choice_of_theme(server, open_page):
    club = BrowserClub(server, open_page, map_theme="plain")
    page = club.visit(club.seat("Blue")).page
    forest = page.locator('#key canvas[data-kind="forest"]')
    assert forest.evaluate(LIGHTNESS) > 220

    done(club.gm.request("PATCH", club.route, {"settings": {"map_theme": "far-future"}}))
    expect(page.locator("#key")).to_contain_text("Spore forest")
    expect(page.locator("#atlas")).not_to_have_attribute("aria-busy", "true")
    assert 20 < forest.evaluate(LIGHTNESS) < 130

    page.goto("/campaigns/new/")
    page.get_by_label("Players", exact=True).fill("30")
    page.get_by_label("Far future").check()
    expect(page.get_by_role("progressbar", name="Making the map")).to_be_visible()
    expect(page.locator("#preview")).not_to_have_attribute("aria-busy", "true")
    expect(page.locator("#preview-progress")).to_be_hidden()
    assert 10 < page.locator("#preview canvas").evaluate(LIGHTNESS) < 110

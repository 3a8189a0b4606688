from PIL import Image

from tests.browser.club import BrowserClub


def test_the_plain_map_is_saved_from_the_standings(server, open_page):
    club = BrowserClub(server, open_page, map_theme="far-future")
    page = club.visit(club.seat("Blue")).page
    page.goto(f"/{club.route}standings/")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Plain map to print").click()
    assert saved.value.suggested_filename == "the-valley-turn-0-map.png"
    assert Image.open(saved.value.path()).getpixel((0, 0)) == (255, 255, 255)

"""The pages that export and import a campaign, with their progress."""

from playwright.sync_api import expect

from tests.browser.club import BrowserClub
from tests.browser.imports.test_imports import file
from tests.browser.page_steps import follow, press

HALF_WAY = {"progress": {"stage": "Storing the campaign", "share": 0.5, "state": "working"}}


def test_the_gm_exports_and_imports_and_sees_how_far_each_is(server, open_page):
    club = BrowserClub(server, open_page)
    club.seat("Azure Guard")
    page = club.visit(club.gm, phone=True).page
    page.goto(f"/{club.route}desk/export/")
    with page.expect_download() as download:
        follow(page, "Export the campaign")
    expect(page.get_by_text("The file is ready.")).to_be_visible()
    assert download.value.suggested_filename == "the-valley-turn-0.json"

    follow(page, "import it")
    field = page.get_by_label("The exported file")
    field.set_input_files(file("war.json", b"{}"))
    press(page, "Import it")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was imported. This is not a camp")

    limit = field.evaluate("(it) => [it.dataset.mostBytes, (it.dataset.mostBytes = 9)][0]")
    field.set_input_files(file("large.json", b" " * 10))
    expect(page.get_by_role("alert")).to_contain_text("at most 1,000 MB")
    field.evaluate("(it, limit) => (it.dataset.mostBytes = limit)", limit)

    field.set_input_files(download.value.path())
    expect(page.get_by_role("alert")).to_be_hidden()
    held = []
    page.route("**/campaigns/import/?*", lambda route: held.append(route))
    page.route("**/archive-progress/?*", lambda route: route.fulfill(json=HALF_WAY))
    page.get_by_role("button", name="Import it").press("Enter")
    expect(page.get_by_role("progressbar", name="Storing the campaign")).to_have_attribute(
        "value", "0.5"
    )
    page.get_by_role("button", name="Import it").press("Enter")
    (upload,) = held
    upload.continue_()
    expect(page.get_by_text("The Valley is here.")).to_be_visible()

"""The review steps: a GM's own map on the new campaign page, and a list in the builder."""

from playwright.sync_api import expect

from tests.browser.club import BrowserClub
from tests.browser.page_steps import press
from tests.campaign.imports.files import PNG, tmx, tsx
from tests.fixtures.http import done

LIST = """\
Dust Riders (155 Points)

BATTLELINE

Rifle Squad (90 Points)
  • 1x Sergeant
     ◦ 1x Pistol
  • 9x <b>Rifleman</b>
     ◦ 9x Rifle

DEDICATED TRANSPORTS

<b>Mule</b> (65 Points)
  • 1x Heavy gun
"""


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def new_campaign(server, open_page):
    club = BrowserClub(server, open_page)
    page = club.visit(club.gm).page
    page.goto("/campaigns/new/")
    page.get_by_label("Name of the campaign").fill("Our own")
    page.get_by_text("Use a map of my own").click()
    return club, page


def created_map(club, page):
    press(page, "Create the campaign")
    page.wait_for_url("**/desk/")
    route = page.url.removeprefix(f"{club.server.url}/").removesuffix("desk/")
    return done(club.gm.get(f"{route}map/"))


def test_the_gm_names_unknown_tiles_and_makes_ports_then_plays_on_that_map(server, open_page):
    club, page = new_campaign(server, open_page)
    drawn = tmx([[1, 2, 3], [1, 1, 3]], tileset='<tileset firstgid="1" source="art/land.tsx"/>')
    page.get_by_label("Upload a map").set_input_files(file("coast.tmx", drawn))
    expect(page.get_by_role("img", name="A map of 3 by 2 hexes")).to_be_visible()
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("land.tsx was not sent")

    page.get_by_label("Tile 3").select_option("water")
    page.get_by_label("Add its tilesets").set_input_files(
        file("land.tsx", tsx("forest", "<i>spire</i>", "murk"))
    )
    expect(page.get_by_label("murk")).to_have_value("water")
    page.get_by_label("<i>spire</i>").select_option("city")
    page.get_by_label("Make every coastal city a port").check()
    expect(page.get_by_text("Tiled map: 6 hexes, 1 city, 1 port.")).to_be_visible()
    expect(page.get_by_role("list", name="Warnings")).to_be_hidden()

    made = created_map(club, page)
    assert (made["rows"], made["ports"]) == (["fc~", "ff~"], ["B1"])


def test_a_refused_map_holds_the_form_back_and_pasted_cells_take_a_layout(server, open_page):
    club, page = new_campaign(server, open_page)
    page.get_by_label("Upload a map").set_input_files(file("map.tmx", PNG))
    expect(page.get_by_role("alert")).to_contain_text("This is a picture")
    press(page, "Create the campaign")
    press(page, "Put this map away")
    expect(page.get_by_text("The crowns are the players")).to_be_visible()

    page.get_by_label("Or paste one").fill("city\tf\nhills\t~")
    page.get_by_label("How the hexes lie").select_option("even-r")
    expect(page.get_by_text("Spreadsheet: 4 hexes")).to_be_visible()
    made = created_map(club, page)
    assert (made["layout"], made["rows"]) == ("even-r", ["cf", "h~"])


def test_m4_a_pasted_list_is_corrected_in_the_builder_until_it_is_mounted(server, open_page):
    club = BrowserClub(server, open_page, min_army=100)
    page = club.visit(club.seat("Azure Guard"), phone=True).page
    page.goto(f"/{club.route}armies/")
    page.get_by_role("link", name="Paste or upload a list").click()
    page.get_by_label("Or upload it").set_input_files(file("list.rosz", b"%PDF-1.7"))
    expect(page.get_by_role("alert")).to_contain_text("This is a PDF")

    page.get_by_label("Paste your list").fill(LIST)
    press(page, "Read the list")
    expect(page.get_by_role("list", name="Warnings")).to_contain_text("no seats for <b>Mule</b>")
    tally, units = page.locator("#tally"), page.get_by_role("list", name="Units").locator("li")
    expect(tally).to_contain_text("On foot. Rifle Squad is on foot")
    units.nth(1).get_by_label("Seats").fill("10")
    expect(tally).to_contain_text("Mounted.")

    page.get_by_text("Paste or upload a list").click()
    page.get_by_label("Add to the units below").check()
    sheet = b"name;models;points;kind\nOutriders;3;60;bike\n"
    page.get_by_label("Or upload it").set_input_files(file("more.csv", sheet))
    expect(tally).to_contain_text("215 points")
    press(page, "Raise the army")
    page.wait_for_url(lambda url: "/new/" not in url)

    (army,) = club.state()["armies"]
    assert (army["name"], army["points"], army["mobility"]) == ("Dust Riders", 215, "mounted")
    assert [unit["models"] for unit in army["units"]] == [10, 1, 3]


CHANGED = """\
Painted by <b>Ana</b>
Rifle Squad (120)
Heavy Mule (70)
Total: 190 / 500
"""


def test_a_changed_list_shows_its_doubts_and_keeps_the_armys_units(server, open_page):
    club = BrowserClub(server, open_page, min_army=100)
    page = club.visit(club.seat("Azure Guard"), phone=True).page
    page.goto(f"/{club.route}armies/")
    page.get_by_role("link", name="Paste or upload a list").click()
    page.get_by_label("Paste your list").fill(LIST)
    press(page, "Read the list")
    units = page.get_by_role("list", name="Units").locator("li")
    units.nth(0).get_by_label("Name").fill("Old Guard")
    units.nth(0).get_by_label("How it fights").select_option(label="Tank hunters")
    expect(units.nth(0)).to_contain_text("if it stands still")
    press(page, "Raise the army")
    page.wait_for_url(lambda url: "/new/" not in url)
    (army,) = club.state()["armies"]
    assert army["units"][0]["style"] == "tank-hunters"

    page.goto(f"/armies/{army['id']}/")
    page.get_by_text("Reinforce or change it").click()
    page.get_by_text("Paste or upload a list").click()
    page.get_by_label("Paste your list").fill(CHANGED)
    press(page, "Read the list")
    expect(page.get_by_role("list", name="Not used")).to_contain_text("Painted by <b>Ana</b>")
    expect(units.nth(0)).to_contain_text("is a guess")
    units.nth(0).get_by_label("Models").fill("12")
    expect(units.nth(0)).not_to_contain_text("is a guess")
    units.nth(1).get_by_label("Same unit as").select_option(label="<b>Mule</b>")
    with page.expect_navigation():
        press(page, "Save the army")

    (changed,) = club.state()["armies"]
    assert [(unit["id"], unit["name"]) for unit in changed["units"]] == [
        (unit["id"], unit["name"]) for unit in army["units"]
    ]
    assert (changed["points"], changed["units"][0]["models"]) == (190, 12)

"""Worldographer, HexJSON, Wesnoth, MegaMek, sheets with a row for each hex, and terrain sets."""

import gzip
import random
from pathlib import Path

import pytest

from rulebook.hexmap.document import read_map
from rulebook.hexmap.grid import Hex, Layout
from rulebook.refusal import Refusal
from tests.campaign.imports.files import imported_army, imported_map, refusal, rows, tmj, tmx

CASES = Path(__file__).with_name("cases")
READ_AS = {
    "row-per-hex.csv": ("spreadsheet", "odd-q", ["fhf.", ".~fh", "...~"]),
    "wesnoth.map": ("wesnoth", "odd-q", [".fh.", "c.ms", "..~c"]),
    "hexjson.hexjson": ("hexjson", "odd-r", [".~f", "fhf", "f.."]),
    "worldographer.wxx": ("worldographer", "odd-q", [".f~.", "f~.f", "f~.f"]),
    "megamek.board": ("megamek", "odd-q", ["f...", ".f..", "..f."]),
}


@pytest.mark.parametrize("name", READ_AS)
def test_each_format_is_read_whole_and_is_no_army_list(name):
    content = (CASES / name).read_bytes()
    read = imported_map(content)
    assert (read["source"], read["map"]["layout"], read["map"]["rows"]) == READ_AS[name]
    assert (read["unknown"], read["warnings"]) == ([], [])
    assert refusal(imported_army, content).code == "wrong_file"


@pytest.mark.parametrize("name", READ_AS)
def test_a_damaged_file_is_read_or_refused(name):
    content, chance, read = (CASES / name).read_bytes(), random.Random(name), 0
    text = gzip.decompress(content).decode("utf-16") if name.endswith("wxx") else content.decode()
    for _ in range(40):
        at = chance.randrange(len(text))
        odd = chance.choice(["", "-", "99999999999", '"', ",", "\n", "nan", "²"])
        try:
            read += bool(read_map(imported_map(text[:at] + odd + text[at + 2 :])["map"]))
        except Refusal as refused:
            assert refused.detail  # noqa: PT017
    assert read


def wxx(extras="", orientation="COLUMNS", high=2):
    columns = "<tilerow>\n0\t1\t0\tZ\n0\t1\t0\tZ\n</tilerow>" * 3
    return (
        f'<map hexOrientation="{orientation}"><terrainmap>Flat Farmland\t0</terrainmap>'
        f'<tiles viewLevel="WORLD" tilesWide="3" tilesHigh="{high}">{columns}</tiles>{extras}</map>'
    )


def feature(kind, x, y, name="", secret="false"):
    at = f'<location viewLevel="WORLD" x="{x}" y="{y}"/>'
    return f'<feature type="{kind}" isGMOnly="{secret}">{at}<label>{at}{name}</label></feature>'


@pytest.mark.parametrize(("orientation", "x", "y"), [("COLUMNS", 375, 600), ("ROWS", 600, 375)])
def test_a_worldographer_settlement_is_a_named_city(orientation, x, y):
    features = feature("Settlement City", x, y, "Vhal") + feature("Tree Oak", 150, 150)
    read = imported_map(wxx(f"<features>{features}</features>", orientation))["map"]
    assert (read["rows"], read["names"]) == (["...", ".c."], {"B2": "Vhal"})


def test_what_worldographer_keeps_for_the_gm_reaches_no_player():
    lair = feature("Settlement Castle", 150, 150, "The lair", secret="true")
    read = imported_map(wxx(f"<features>{lair}</features>"))
    assert (read["map"]["rows"], read["map"]["names"]) == (["...", "..."], {})
    assert read["warnings"] == ["1 thing is marked as for the GM only, and left out."]


def test_worldographer_roads_are_kept_and_other_lines_are_told_of():
    points = '<p x="150" y="150"/><p x="600" y="450"/>'
    shapes = f'<shapes><shape tags="road">{points}</shape><shape tags="river"/></shapes>'
    read = imported_map(wxx(shapes))
    assert read["map"]["roads"] == ["A1", "B1", "C2"]
    assert "1 other was left out" in read["warnings"][0]


def roads(points):
    return imported_map(wxx(f'<shapes><shape tags="road">{points}</shape></shapes>'))["map"][
        "roads"
    ]


def test_a_worldographer_road_stops_where_the_pen_lifts():
    down = '<p type="m" x="{0}" y="150"/><p x="{0}" y="450"/>'
    assert roads(down.format(150) + down.format(600)) == ["A1", "A2", "C1", "C2"]


def test_a_worldographer_road_follows_its_curve():
    curve = '<p type="c" x="600" y="150" cx1="100" cy1="750" cx2="650" cy2="750"/>'
    assert roads(f'<p type="m" x="150" y="150"/>{curve}') == ["A1", "A2", "B2", "C1", "C2"]


def test_a_worldographer_hex_for_the_gm_only_is_told_of_and_can_be_hidden():
    text = wxx().replace("0\t1\t0\tZ", "0\t1\t0\t1\t0\tZ", 1).replace("0\tZ", "0\t0\t1\tZ")
    read = imported_map(text)
    assert (read["map"]["rows"], read["unknown"]) == (["...", "..."], [])
    assert read["warnings"][0].startswith("1 hex is marked as for the GM only, but players")
    assert imported_map(text, terrain={"GM only": "forest"})["map"]["rows"] == ["f..", "..."]


def test_worldographer_layers_lie_in_their_order_and_a_hidden_one_is_left_out():
    def terrain(layer, name, corner, secret="false"):
        tile = f'<terrainAndLocation name="Classic/{name}" gmOnly="{secret}" location="{corner}"/>'
        return f'<mapLayer name="{layer}">{tile}</mapLayer>'

    layers = '<maplayer name="Plans" isVisible="false"/>' + "".join(
        f'<maplayer name="{name}" isVisible="true"/>'
        for name in ("Top", "Above Terrain", "Terrain Land", "Below All")
    )
    layered = (
        terrain("Top", "Mountains", "225.0,150.0")
        + terrain("Above Terrain", "Hills", "225.0,150.0")
        + terrain("Above Terrain", "Hills", "450.0,300.0")
        + terrain("Below All", "Water Sea", "0.0,0.0")
        + terrain("Top", "Water Sea", "0.0,300.0", secret="true")
    )
    lair = feature("Settlement City", 600, 150, "Lair").replace(" ", ' mapLayer="Plans" ', 1)
    text = wxx(f"{layers}<extraTerrain>{layered}</extraTerrain><features>{lair}</features>")
    read = imported_map(text)
    assert (read["map"]["rows"], read["map"]["names"]) == ([".m.", "..h"], {})
    assert read["warnings"] == [
        "1 thing is marked as for the GM only, and left out.",
        "1 thing is on a hidden layer, and left out.",
    ]
    assert rows(text.replace("Flat Farmland", "Blank"))[0] == "~m."


def test_a_map_that_holds_less_than_it_states_says_so():
    assert "3 by 4 hexes" in imported_map(wxx(high=4))["warnings"][0]
    assert "holds 1 hex." in imported_map('size 2 2\nhex 0101 0 "" ""')["warnings"][0]
    assert "not of hexes" in refusal(imported_map, wxx(orientation="SQUARE")).detail


@pytest.mark.parametrize(
    "text",
    [
        "x,y,terrain\n1,1,forest\n2,1,hills\n1,2,sea\n2,2,city",
        "The Vhal War;;\n\nTerrain;Row;Col\nf;0;0\nh;0;1\n~;1;0\nc;1;1",
        "Hex\tTerrain type\n0101\tforest\n0201\thills\n0102\tsea\n0202\tcity",
        "Hex #,Biome\n101,forest\n201,hills\n102,sea\n202,city",
        "id,type\nA1,forest\nb1,hills\nA2,sea\nB2,city",
        "Column,Row,Terrain\nA,1,forest\nB,1,hills\nA,2,sea\nB,2,city",
        "x,y,Gelände\n0,0,Wald\n1,0,\uff48\n0,1,Meer\n1,1,Stadt",
        "A1,forest\nB1,hills\nA2,sea\nB2,city",
        "0,0,forest\n1,0,hills\n0,1,sea\n1.0,1.0,city",
    ],
)
def test_a_sheet_with_a_row_for_each_hex_reads_the_same_however_it_names_them(text):
    read = imported_map(text)
    assert (read["map"]["rows"], read["map"]["layout"]) == (["fh", "~c"], "odd-q")
    assert read["warnings"] == []


def test_a_sheet_gives_names_roads_ports_and_homes_and_tells_what_it_left_out():
    read = imported_map(
        "hex,terrain,name,road,port,home\nA1,city,Vhal,yes,x,1\nB1,sea\nC1,hills,,no\nC1,plain\n"
        "D1,plain,,,yes\nTotal,4"
    )
    wanted = {"names": {"A1": "Vhal"}, "roads": ["A1"], "ports": ["A1"], "homes": ["A1"]}
    assert read["map"] | wanted | {"rows": ["c~.."]} == read["map"]
    assert [warning[:22] for warning in read["warnings"]] == [
        "1 row names a hex agai",
        "Left out 1 row with no",
        "A port is land beside ",
    ]


def test_axial_coordinates_keep_their_neighbours():
    places = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
    read = imported_map("q,r,terrain\n" + "".join(f"{q},{r},plain\n" for q, r in places))
    board = read_map(read["map"])
    assert sum(len(board.neighbours(place)) for place in board.hexes()) == 2 * 42
    assert "axial" in read["warnings"][0]


@pytest.mark.parametrize(
    ("layout", "touches"), [("odd-r", False), ("even-r", True), ("odd-q", False), ("even-q", True)]
)
def test_hexjson_rows_count_upward(layout, touches):
    hexes = {"a": {"q": 0, "r": 0, "n": "Low"}, "b": {"q": 1, "r": 1, "n": "High"}}
    read = imported_map({"layout": layout, "hexes": hexes})["map"]
    assert read["names"] == {"A2": "Low", "B1": "High"}
    assert (Layout(read["layout"]).distance(Hex(0, 1), Hex(1, 0)) == 1) == touches


def test_a_wesnoth_scenario_gives_homes_and_bridges_and_a_sheet_of_short_words_is_not_one():
    ring = "Wo, Wo, Wo, Wo, Wo"
    text = f'[scenario]\nid=a,b,c\nmap_data="{ring}\nWo, 2 Ke, Ww^Bw|, 1 Gg, Wo\n{ring}"\n'
    read = imported_map(text)["map"]
    assert (read["rows"], read["homes"], read["roads"]) == (["c.."], ["C1", "A1"], ["B1"])
    assert rows("Wood,Wood,Sea\n" * 3) == ["ff~"] * 3


def test_a_wesnoth_hex_may_be_a_start_and_have_a_name():
    ring = "Wo, Wo, Wo, Wo"
    read = imported_map(f"{ring}\nWo, 2 Gg, 1 old_fort Kh, Wo\n{ring}")
    assert (read["map"]["rows"], read["map"]["homes"], read["warnings"]) == (
        [".c"],
        ["B1", "A1"],
        [],
    )


def test_a_megamek_hex_with_no_line_is_clear():
    assert rows('size 3 2\nhex 0201 0 "woods:1" ""\nend') == [".f.", "..."]


def test_megamek_levels_are_hills_and_mountains():
    hexes = ['0101 1 "rough:1"', '0201 5 ""', '0301 0 "water:2;bridge:1:9"', '0401 0 "building:2"']
    read = imported_map("size 4 1\n" + "".join(f'hex {each} ""\n' for each in hexes))["map"]
    assert (read["rows"], read["roads"]) == (["hm.s"], ["C1"])


def test_a_tile_takes_the_terrain_that_its_terrain_set_gives_most_of_it():
    colours = '<wangcolor name="Grass"/><wangcolor name="Deep water"/>'
    tiles = (
        '<wangtile tileid="0" wangid="0,2,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0x20202010"/>'
    )
    sets = f"<wangsets><wangset>{colours}{tiles}</wangset></wangsets>"
    assert rows(tmx([[1, 2]], tileset=f'<tileset firstgid="1">{sets}</tileset>')) == [".~"]
    wangset = {"colors": [{"name": "Hill"}], "wangtiles": [{"tileid": 0, "wangid": [0, 1] * 4}]}
    layer = {"width": 1, "height": 1, "data": [1]}
    assert rows(tmj(layer, tilesets=[{"firstgid": 1, "wangsets": [wangset]}])) == ["h"]


def test_a_rotated_label_names_a_hex_that_has_no_name_and_makes_no_hex():
    read = imported_map(
        '0101 "The Weald" 40 rotate(-30)\n0101 forest "Vhal"\n0201 hill\n'
        '0201 "Tors"translate(5, 9) rotate(9)\n0501 "Far away" rotate(90)'
    )
    assert (read["map"]["rows"], read["map"]["names"]) == (["fh"], {"A1": "Vhal", "B1": "Tors"})

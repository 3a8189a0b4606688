import re

import jsonschema
import pytest
from django.core.management import call_command
from drf_spectacular.generators import SchemaGenerator
from playwright.sync_api import expect

from accounts.api.base import ApiView, StrictSerializer
from campaign.web.api import MemberView
from campaign.web.bodies import ReasonSerializer, WriteSerializer
from tests.fixtures.programs import ROOT

# The components of release 0.1.0. Generated clients name their types after them.
RELEASED_COMPONENTS = """
Account Aftermath Application Approval Army ArrangedBattle Attack AttackProspect Battle
BattleProgress BattleReport BattleSeed BattleSide BriefedSide Briefing Calendar Campaign
CampaignPage Cell Channel Claim DiceRecord Disengage Dispute Draft Engagement EngagementPage
Estimate Event EventPage Extension Fates Force Forecast Generate HandOver Hired Holder ImportedArmy
ImportedMap ImportedUnit Invitation LedgerRoll LedgerRollPage List Map MapCheck MapPicture
MapWarning Message MessagePage MissionForecast MissionName MissionPick MoreTime Move MoveOrder
Muster NewArmy NewCampaign NewChannel NewComputer NewDispute NewForecast NewGm NewMap NewMessage
NewPassword NewPicture NewPlayer NewSetupRoll NewThreadMessage NewToken Notice NoticePage Objection
Odds Offer Option Order OrderedBattle Password Past PatchedAccount PatchedArmyChange
PatchedCampaignChange PatchedFit PatchedPlayerChange PatchedRank Player Problem Prospect Quote Reach
Read Ready Reason Registration Result Rewind Roll Route Rules Ruling SavedOrder Seed SeedPage
SetupRoll Sighting SignIn Slot Spectators Spread Spreads Standing Stat State TabletopReport Tally
Tile Todo Token TokenName TokenPage Trade Turn TurnPage UnitForecast Units Unread Write You
"""


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    schema = tmp_path / "schema.yaml"
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", schema)
    assert "/api/v1/battles/{id}/" in schema.read_text()
    assert schema.read_text().startswith("openapi: 3.0.3\n")


def test_each_operation_has_problems_and_each_post_outside_auth_an_idempotency_key(client):
    paths = client.get("/api/v1/schema/").json()["paths"]
    assert {"/api/v1/auth/token/", "/api/v1/battles/"} <= set(paths)
    for route, operations in paths.items():
        for method, operation in operations.items():
            assert "application/problem+json" in operation["responses"]["400"]["content"]
            keyed = "IdempotencyKey" in str(operation.get("parameters"))
            assert keyed == (method == "post" and "/auth/" not in route), (method, route)


def operations_by_id(client):
    paths = client.get("/api/v1/schema/").json()["paths"]
    return {each["operationId"]: each for route in paths.values() for each in route.values()}


def test_each_released_component_keeps_its_name(client):
    components = client.get("/api/v1/schema/").json()["components"]["schemas"]
    assert set(RELEASED_COMPONENTS.split()) - set(components) == set()


def test_no_operation_or_body_is_described_by_a_base_class(client):
    schema = client.get("/api/v1/schema/").text
    for base in (ApiView, MemberView, StrictSerializer, WriteSerializer, ReasonSerializer):
        assert base.__doc__.splitlines()[0] not in schema, base


def test_each_write_for_the_gm_declares_its_preview(client):
    operations = operations_by_id(client)
    for_the_gm = {id_ for id_, each in operations.items() if each["summary"].startswith("GM: ")}
    assert {"end_turn", "rule", "remove_player"} <= for_the_gm
    for id_ in for_the_gm - {"check_map", "export_campaign", "get_channel", "get_editorial"}:
        names = {parameter.get("name") for parameter in operations[id_]["parameters"]}
        assert {"preview", "confirm"} <= names, id_
        assert "#/components/schemas/Preview" in str(operations[id_]["responses"]["200"]), id_


@pytest.mark.parametrize(
    ("unit", "fits"),
    [
        ({"profile": "marine", "count": 9, "leader": "marine-sergeant"}, True),
        ({"name": "Scouts", "points": 65, "count": 5}, True),
        ({"name": "Scouts", "count": 5}, False),
        ({"profile": 7}, False),
    ],
)
def test_the_schema_gives_the_shape_of_a_lists_units(client, unit, fits):
    schema = client.get("/api/v1/schema/").json()
    validator = jsonschema.Draft4Validator(schema | {"$ref": "#/components/schemas/Units"})
    assert validator.is_valid({"units": [unit]}) == fits


def test_answers_refer_to_the_declared_settings_map_and_units(client):
    components = client.get("/api/v1/schema/").json()["components"]["schemas"]
    campaign, past, army = (components[name]["properties"] for name in ("Campaign", "Past", "Army"))
    shapes = (campaign["settings"], past["map"], army["units"]["items"])
    assert [each["$ref"].rpartition("/")[2] for each in shapes] == ["Settings", "Map", "StoredUnit"]


def test_a_change_of_settings_or_rules_requires_no_key_and_fills_in_no_default(client):
    components = client.get("/api/v1/schema/").json()["components"]["schemas"]
    settings = components["PatchedCampaignChange"]["properties"]["settings"]
    movement = components["Rules"]["properties"]["movement"]
    assert settings["properties"]["fog"]["enum"] == ["off", "markers", "full"]
    assert movement["properties"]["terrain"]["properties"]["forest"]["type"] == "integer"
    for overlay in (settings, movement):
        assert not re.search("'(required|default)':", str(overlay))


def test_a_visitor_can_neither_change_the_schema_nor_have_it_built_again(client, monkeypatch):
    schema = client.get("/api/v1/schema/").content
    assert client.get("/api/v1/schema/?version=two%0Alines&lang=xx").content == schema
    monkeypatch.delattr(SchemaGenerator, "parse")
    assert client.get("/api/v1/schema/").content == schema


@pytest.mark.parametrize("query", ["lang=%0A%00", "script=&version=%22%0A</script>", "format=x"])
def test_the_docs_page_takes_any_query(client, query):
    answer = client.get(f"/api/v1/docs/?{query}")
    assert answer.status_code < 500
    assert b'"\n</script>' not in answer.content


def test_the_docs_page_works_under_the_content_security_policy(server, open_page):
    page = open_page(server.url)
    page.goto("/api/v1/docs/")
    page.get_by_text("GM: seat a newcomer").click()  # a long list draws only what is in view
    expect(page.get_by_text("Idempotency-Key")).to_be_visible()


def test_the_manual_lists_each_operation_and_no_other(client):
    paths = client.get("/api/v1/schema/").json()["paths"]
    offered = {(method.upper(), route) for route in paths for method in paths[route]}
    manual = (ROOT / "docs" / "api.md").read_text()
    listed = {
        (method, f"/api/v1/{route}")
        for methods, route in re.findall(r"`((?:[A-Z]+,? )+)(\S+/)`", manual)
        for method in methods.replace(",", "").split()
    }
    assert listed == offered

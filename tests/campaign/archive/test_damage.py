"""A damaged export is refused with a reason and changes nothing, or it can be played."""

import copy
import gzip
import json
import os
import random
from collections import defaultdict

import pytest
from django.db import transaction

from campaign.archive.document.unpacking import FOR_UPLOADS
from campaign.models import Campaign, Edition
from campaign.sweep import sweep
from tests.campaign.archive import states
from tests.campaign.archive.moving import arrived, claim_seats, export, send
from tests.campaign.club import run_workers
from tests.campaign.guarantees.routes import every_route
from tests.campaign.guarantees.scenes import client_for

# For a longer search: DAMAGED_EXPORTS=500 scripts/test tests/campaign/archive/test_damage.py
ROUNDS = int(os.environ.get("DAMAGED_EXPORTS", "0"))
JUNK = [None, True, False, 0, 1, -1, 2.5, 10**6, 10**30, "", "A1", "ZZ999", "x" * 300, "a\0b"]
JUNK += ["\ud800", [], {}, [None], [[]], {"id": 1}]
STEPS = {
    "disengage": {"attempt": True},
    "setup-rolls": {"kind": "obstacles"},
    "confirm": {},
    "report": {"winner": None},
}


def spots(value, path=()):
    """Each place in a document, as (its container, its key, the names that lead to it)."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        name = key if isinstance(key, str) and len(key) < 20 else "*"
        yield value, key, (*path, name)
        if name not in ("report", "catalogues") or path[:1] not in ((), ("battles",)):
            yield from spots(value[key], (*path, name))


def damage(document, chance):
    """One change. Most put in a value from another field of that name, which is hard to notice."""
    by_path, by_name = defaultdict(list), defaultdict(list)
    for holder, key, path in spots(document):
        by_path[path].append((holder, key))
        by_name[path[-1]].append(holder[key])
    path = chance.choice(sorted(by_path))
    holder, key = chance.choice(by_path[path])
    others = [value for value in by_name[path[-1]] if value != holder[key]]
    match chance.choice(["swap", "swap", "junk", "junk", "drop", "double"]):
        case "drop":
            del holder[key]
        case "double" if isinstance(holder, list):
            holder.append(holder[key])
        case "swap" if others:
            holder[key] = copy.deepcopy(chance.choice(others))
        case _:
            holder[key] = copy.deepcopy(chance.choice(JUNK))
    return path


def read_everything(club, member, api_for):
    state = club.state()
    engagements = club.gm.all(f"{club.route}engagements/")
    subjects = {
        "campaigns": [club.id],
        "armies": [army["id"] for army in state["armies"]][:: 1 if ROUNDS else 6],
        "engagements": [each["id"] for each in engagements][:: 1 if ROUNDS else 3],
        "battles": [each["battle"] for each in engagements if each["battle"]],
    }
    clients = {}
    for route in every_route():
        if "get" in route.methods and route.name != "api-export-map":
            if route.is_api not in clients:
                clients[route.is_api] = client_for(member, route, api_for)
            for id_ in subjects.get(route.subject, ()):
                address = route.address(defaultdict(lambda: 1, {route.subject: id_}))
                assert clients[route.is_api].get(address).status_code < 500, address


def try_everything(club, players):
    """Any step may be refused, since the damage may have changed what is allowed."""

    def attempt(member, route, **body):
        assert member.client.post(f"/api/v1/{route}", body).status_code < 500, route

    for command in ("start", "resume"):
        attempt(club.gm, f"{club.route}{command}/")
    seats = {member.id: member for member in players.values()}
    for engagement in club.state()["engagements"]:
        for member in filter(None, map(seats.get, engagement["waiting_for"][:1])):
            for step, body in STEPS.items():
                attempt(member, f"engagements/{engagement['id']}/{step}/", **body)
    for army in club.state()["armies"]:
        if member := seats.get(army["player"]):
            attempt(member, f"armies/{army['id']}/moves/", to="D4")
    attempt(club.gm, f"{club.route}end-turn/")
    sweep()
    attempt(club.gm, f"{club.route}rewind/", to_turn=1, reason="Again")
    attempt(club.gm, f"{club.route}end-turn/")
    run_workers()
    attempt(club.gm, f"{club.route}finish/")


@pytest.mark.parametrize("state", states.STATES if ROUNDS else [states.rewound, states.own_rules])
def test_a_damaged_export_is_refused_or_can_be_played(make_campaign, dice, api_for, state):
    club = state(make_campaign, dice)
    whole, gm, played = export(club), club.stranger(), 0
    for seed in range(ROUNDS or 40):
        document = copy.deepcopy(whole)
        where = (seed, damage(document, random.Random(seed)))
        print(where)
        with transaction.atomic():
            response = send(gm, document)
            if response.status_code != 201:
                assert response.status_code in (400, 413, 422), where
                assert (bool(response.json()["detail"]), Campaign.objects.count()) == (True, 1)
            elif ROUNDS or played < 2:
                moved, played = arrived(club, gm, response), played + 1
                players = claim_seats(moved)
                read_everything(moved, [gm, *players.values()][seed % 2 * -1], api_for)
                try_everything(moved, players)
            transaction.set_rollback(True)
    assert played


def edited(change):
    def make(document):
        change(document)
        return json.dumps(document).encode()

    return make


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda document: b"", "not a campaign"),
        (lambda document: json.dumps(document).encode()[:-900], "not valid JSON"),
        (lambda document: gzip.compress(json.dumps(document).encode())[:-900], "cut short"),
        (lambda document: b"\x1f\x8b" + b"damaged" * 9, "gzip file is damaged"),
        (lambda document: json.dumps(document["campaign"]).encode(), "not a campaign"),
        (edited(lambda it: it.update(format=2)), "reads formats up to 1"),
        (edited(lambda it: it["armies"][0].update(hex="Z9")), "armies[0]: Z9 is off the map"),
        (edited(lambda it: it["armies"][0].update(player="nobody")), 'no player "nobody"'),
        (edited(lambda it: it["events"][0].update(text="a\0b")), "NUL"),
        (edited(lambda it: it["turns"].clear()), "each turn up to 1"),
    ],
)
def test_a_wrong_or_broken_export_is_refused_with_the_cause(club, make, why):
    club.place(club.blue, "A2")
    document = export(club)
    before = (Campaign.objects.count(), Edition.objects.count())
    refusal = send(club.blue, make(document))
    assert (refusal.status_code, why in refusal.json()["detail"]) == (400, True), refusal.json()
    assert (Campaign.objects.count(), Edition.objects.count()) == before


def test_gzip_is_unpacked_no_further_than_the_limit(api):
    bomb = gzip.compress(b" " * (FOR_UPLOADS.besides_bulk + 1), compresslevel=1)
    refusal = api.post("/api/v1/campaigns/import/", bomb, content_type="application/gzip")
    assert (refusal.status_code, "at most 100 MB" in refusal.json()["detail"]) == (413, True)

"""Taking a club's campaign to another GM, through the API."""

import copy
import json
import random

from tests.campaign.club import run_workers

LISTS = ("players", "armies", "engagements", "battles")


def export(club):
    return club.gm.get(f"{club.route}export/")


def send(member, content, content_type="application/json"):
    content = content if isinstance(content, bytes) else json.dumps(content)
    return member.client.post("/api/v1/campaigns/import/", content, content_type=content_type)


def arrived(club, gm, response):
    """The club at the imported campaign, with no seat claimed."""
    assert response.status_code == 201, response.content
    moved = copy.copy(club)
    moved.gm, moved.id = gm, response.json()["id"]
    moved.route, moved.blue, moved.red = f"campaigns/{moved.id}/", None, None
    return moved


def imported(club, document):
    gm = club.stranger()
    return arrived(club, gm, send(gm, document))


def claim_seats(club):
    """Returns the new players by name."""
    players = {}
    for seat in club.state()["players"]:
        if "invite" in seat:
            member = players[seat["name"]] = club.stranger()
            member.id = member.post(f"invites/{seat['invite']}/accept/", 201)["id"]
            assert member.id == seat["id"]
    club.blue, club.red = players.get("Blue"), players.get("Red")
    return players


def old_ids(before, after):
    parts = [*LISTS, *{"challenges"} & before.keys()]
    pairs = (pair for part in parts for pair in zip(before[part], after[part], strict=True))
    return {new["id"]: old["id"] for old, new in pairs}


def renamed(document, names):
    text = json.dumps(document)
    for name, other in names.items():
        text = text.replace(name, other)
    return json.loads(text)


def play_on(club, players):
    """Each player answers what waits for them and moves each army. No step may be refused."""
    status = club.gm.get(club.route)["status"]
    if command := {"lobby": "start", "paused": "resume"}.get(status):
        club.gm.post(f"{club.route}{command}/")
    run_workers()
    by_seat = {member.id: member for member in players.values()}
    for engagement in club.state()["engagements"]:
        while engagement["stage"] not in ("closed", "resolving"):
            engagement = _next_step(club, engagement, by_seat)
    if club.gm.get(club.route)["status"] != "running":
        return
    for army in club.state()["armies"]:
        member = by_seat.get(army["player"])
        hexes = member.get(f"armies/{army['id']}/reach/")["hexes"] if member else {}
        if free := sorted(place for place, way in hexes.items() if not way["engages"]):
            member.move(army["id"], random.Random(0).choice(free))
    club.end_turn()


def _next_step(club, engagement, by_seat):
    member = by_seat.get(next(iter(engagement["waiting_for"]), None))
    match member and engagement["stage"]:
        case "disengage":
            return member.act(engagement, "disengage", attempt=False)
        case "mission":
            offer = club.refresh(engagement, member)
            pick = {"mission": offer["choices"][0], "role": offer["roles"][0]}
            return member.act(engagement, "mission", **pick)
        case "battle":
            return member.act(engagement, "report", winner=engagement["mover"])
        case "confirm":
            return member.act(engagement, "confirm")
    return club.gm.act(engagement, "ruling", void=True, reason="Nobody remembers.")

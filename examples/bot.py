#!/usr/bin/env python3
"""A Hexfront player in the standard library: `python bot.py URL USERNAME PASSWORD [INVITE]`.

With an invitation's code it joins that campaign. Without, it starts one against the computer.
"""

import json
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

url, username, password, *invites = sys.argv[1:]
headers = {"Content-Type": "application/json"}


def call(route: str, body: dict[str, Any] | None = None, may_fail: tuple[int, ...] = ()) -> Any:
    """A GET, or with a body a POST. A refusal that is in `may_fail` gives None."""
    content = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(f"{url.rstrip('/')}/api/v1/{route}", content, headers)) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        if refusal.code not in may_fail:
            sys.exit(f"{route}: {json.load(refusal)['detail']}")


def answer(engagement: dict[str, Any]) -> None:
    """Stand and fight, take the first mission on offer, and let the workers do the rest."""
    for action in engagement["actions"]:
        body = {"disengage": {"attempt": False}, "auto-resolve": {}, "confirm": {}}.get(action)
        if action == "mission":
            body = {"mission": engagement["choices"][0], "role": engagement["roles"][0]}
        if body is not None:
            call(f"engagements/{engagement['id']}/{action}/", body, may_fail=(409,))


def march(army: dict[str, Any], state: dict[str, Any], prizes: set[str]) -> None:
    """Attack a weaker army, or else take a holding, or else go far and look for one."""
    points = {each["id"]: each.get("points", 1000) for each in state["armies"]}
    ways = call(f"armies/{army['id']}/reach/")["hexes"]

    def worth(place: str) -> tuple[int, int]:
        if enemy := ways[place]["engages"]:
            return 2 if points.get(enemy, 1000) < army["points"] else -1, 0
        is_prize = place in prizes and state["holdings"].get(place) != army["player"]
        return is_prize, ways[place]["thirds"]

    if ways:
        move = {"to": max(ways, key=worth), "turn": state["campaign"]["turn"]}
        call(f"armies/{army['id']}/moves/", move, may_fail=(409, 422))


account = {"username": username, "password": password}
signed_in = call("auth/token/", account, may_fail=(401,)) or call("auth/register/", account)
headers["Authorization"] = f"Bearer {signed_in['token']}"
if not invites:
    board = {"columns": 12, "rows": 8, "players": 2}
    own = call("campaigns/", {"name": "Bot war", "generate": board, "settings": {"turn_limit": 5}})
    call(f"campaigns/{own['id']}/computers/", {})
invite = invites[0] if invites else own["invite"]
campaign = f"campaigns/{call(f'invites/{invite}/')['campaign']}/"
call(f"invites/{invite}/accept/", {}, may_fail=(409,))  # 409: it has a seat from an earlier run
if not invites:
    call(f"{campaign}start/", {})

board = call(f"{campaign}map/")
prizes = {*board["ports"], *board["names"]}  # cities have names
while (state := call(f"{campaign}state/"))["campaign"]["status"] != "ended":
    me = next(player for player in state["players"] if player["id"] == state["you"]["player"])
    for engagement in state["engagements"]:
        answer(engagement)
    if state["campaign"]["status"] in ("running", "closing") and not me["ready"]:
        for army in state["armies"]:
            if army["player"] == me["id"] and army["hex"]:
                march(army, state, prizes)
        points = min(me["credits"], state["campaign"]["settings"]["max_army"] // 2)
        for place in call(f"{campaign}muster/")["hexes"][:1]:
            army = {"name": f"Column {place}", "hex": place, "points": points, "stance": "stand"}
            call(f"{campaign}armies/", army, may_fail=(409, 422))
        call(f"{campaign}ready/", {"turn": state["campaign"]["turn"]}, may_fail=(409,))
    time.sleep(1)

for side in state["standings"]:
    print(f"{side['rank']}. {side['name']}: {side['score']}")

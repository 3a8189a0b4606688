#!/usr/bin/env python3
"""Commands a battle against the computer: `python commander.py URL TOKEN`.

It takes the computer's advice, except that each unit shoots where it expects to kill most.
"""

import json
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

url, token = sys.argv[1:]


def call(route: str, body: dict[str, Any] | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    content = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{url.rstrip('/')}/api/v1/{route}", content, headers)) as answer:
        return json.load(answer)


def order(unit: dict[str, Any], phase: str) -> Any:
    if phase != "shoot" or not unit.get("targets"):
        return unit["advice"]
    return {"target": max(unit["targets"], key=lambda target: target["odds"]["mean"])["id"]}


sides = {"attacker": {"points": 300}, "defender": {"points": 300}}
made = call("battles/", {"mission": "purge", **sides, "command": ["attacker"]})
route = f"battles/{made['id']}/"
while (battle := call(route))["status"] not in ("done", "failed"):
    if prompt := battle["prompt"]:
        orders = {unit["id"]: order(unit, prompt["phase"]) for unit in prompt["units"]}
        call(f"{route}orders/", {"step": prompt["step"], "orders": orders})
    time.sleep(0.1)
print(f"Winner: {battle['report']['winner']}. {battle['report']['reason']}")

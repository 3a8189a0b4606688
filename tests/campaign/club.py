"""A fixed cast that plays through the API: the GM, blue, red, and whoever else joins."""

import json
import secrets

from battles.models import Battle
from battles.services.fighting import fight

# Pointy hexes, so that each row is a straight line. Blue's home is A2, and red's H2.
MAP = {
    "layout": "odd-r",
    "rows": [
        "........",
        "c......c",
        "...c..s.",
        ".f...m..",
        "~~~~~~~~",
    ],
    "ports": ["A4"],
    "names": {"A2": "Vhal", "D3": "Karsk"},
    "homes": ["A2", "H2", "D1", "H4"],
}
SQUAD = {"profile": "marine", "count": 9, "leader": "marine-sergeant"}


class Member:
    """One person's API client. Each call checks for success, or for the status in `expect`."""

    def __init__(self, user, client):
        self.user, self.client, self.id = user, client, None

    def call(self, method, route, expect=None, **body):
        send = getattr(self.client, method)
        response = send(f"/api/v1/{route}") if method == "get" else send(f"/api/v1/{route}", body)
        content = response.getvalue()
        assert response.status_code in ([expect] if expect else range(200, 300)), content
        return json.loads(content) if content else None

    def get(self, route, expect=None):
        return self.call("get", route, expect)

    def post(self, route, expect=None, **body):
        return self.call("post", route, expect, **body)

    def patch(self, route, expect=None, **body):
        return self.call("patch", route, expect, **body)

    def move(self, army, to, expect=None):
        goal = {"path": to} if isinstance(to, list) else {"to": to}
        return self.post(f"armies/{army}/moves/", expect, **goal)

    def act(self, engagement, action, expect=None, **body):
        return self.post(f"engagements/{engagement['id']}/{action}/", expect, **body)

    def army(self, army):
        return self.get(f"armies/{army}/")

    def all(self, route):
        page = self.get(route)
        rest = self.all(page["next"].partition("/api/v1/")[2]) if page["next"] else []
        return page["results"] + rest


class Club:
    """A new campaign with its GM, blue and red, and shortcuts for playing it."""

    def __init__(self, make_user, api_for, board=MAP, pack=None, **settings):
        self._make_user, self._api_for = make_user, api_for
        self.gm = self.stranger()
        body = {"map": board, "settings": settings} | ({"pack": pack} if pack else {})
        made = self.gm.post("campaigns/", 201, name="The Vhal War", **body)
        self.id, self.invite = made["id"], made["invite"]
        self.route = f"campaigns/{self.id}/"
        self.blue, self.red = self.join("Blue"), self.join("Red")

    def stranger(self):
        user = self._make_user(f"user-{secrets.token_hex(4)}")
        return Member(user, self._api_for(user))

    def join(self, name, member=None, **seat):
        member = member or self.stranger()
        member.id = member.post(f"invites/{self.invite}/accept/", 201, name=name, **seat)["id"]
        return member

    def start(self):
        self.gm.post(f"{self.route}start/")
        return self

    def end_turn(self):
        return self.gm.post(f"{self.route}end-turn/")

    def all_ready(self):
        for member in (self.blue, self.red):
            member.post(f"{self.route}ready/")

    def place(self, member, place, **army):
        army = {"name": f"Army {place}", **({} if "units" in army else {"points": 600}), **army}
        return self.gm.post(f"{self.route}armies/", 201, hex=place, player=member.id, **army)["id"]

    def meet(self, place="D2", start="C2", mover=(), target=()):
        """Blue attacks a red army that stands its ground. Returns the engagement."""
        self.place(self.red, place, **{"stance": "stand", **dict(target)})
        return self.blue.move(self.place(self.blue, start, **dict(mover)), [place])["engagement"]

    def win(self, engagement, winner="mover", **report):
        self.blue.act(engagement, "report", winner=engagement.get(winner), **report)
        return self.red.act(engagement, "confirm")

    def refresh(self, engagement, member=None):
        return (member or self.gm).get(f"engagements/{engagement['id']}/")

    def state(self, member=None):
        return (member or self.gm).get(f"{self.route}state/")

    def seat(self, member):
        return member.get(f"players/{member.id}/")

    def hexes(self, engagement):
        return [self.gm.army(engagement[role])["hex"] for role in ("mover", "target")]

    def events(self, member=None):
        return (member or self.gm).all(f"{self.route}events/")

    def story(self, member=None):
        return "\n".join(event["text"] for event in self.events(member))

    def todo(self, member):
        return [item["action"] for item in self.state(member)["todo"]]


def run_workers():
    for battle_id in Battle.objects.filter(status="queued").values_list("id", flat=True):
        fight(battle_id)

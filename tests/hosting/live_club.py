"""A small campaign on a live server, for tests that carry it somewhere else."""

from dataclasses import dataclass, replace

from tests.campaign.club import MAP
from tests.campaign.maps.pictures import FIT, picture
from tests.fixtures.http import LiveApi, done, multipart
from tests.fixtures.programs import wait_until

MARINES = {"profile": "marine", "count": 5}


@dataclass
class LiveClub:
    gm: LiveApi
    blue: LiveApi
    route: str
    army: str = ""
    battle: str = ""

    @classmethod
    def signed_in(cls, api, gm, blue, **ids):
        return cls(api.sign_in(gm), api.sign_in(blue), **ids)

    def document(self):
        """What `signed_in` takes."""
        return vars(self) | {"gm": self.gm.username, "blue": self.blue.username}

    def at(self, url):
        return replace(self, gm=replace(self.gm, url=url), blue=replace(self.blue, url=url))

    def everything(self):
        """What its GM and a player are shown, the picture and a battle's report included."""
        parts = ("state/", "events/", "map/", "map/picture/", "turns/1/", "rolls/", "seeds/")
        routes = [*(self.route + part for part in parts), f"battles/{self.battle}/"]
        return {
            f"{who.username}: {route}": _content(who.get(route))
            for who in (self.gm, self.blue)
            for route in routes
        }

    def attack(self, start, place):
        """Blue falls on a red army. Returns the engagement's id."""
        seats = [seat["id"] for seat in done(self.gm.get(f"{self.route}state/"))["players"]]
        mover, _ = map(self.place, seats, (start, place))
        return done(self.blue.post(f"armies/{mover}/moves/", {"to": place}))["engagement"]["id"]

    def place(self, seat, at):
        army = {"name": at, "hex": at, "units": [MARINES], "stance": "stand", "player": seat}
        return done(self.gm.post(f"{self.route}armies/", army))["id"]

    def have_fought(self, engagement):
        route = f"engagements/{engagement}/"
        battle = done(self.gm.post(f"{route}auto-resolve/"))["battle"]
        wait_until(lambda: done(self.gm.get(route))["result"], "a worker's result")
        return battle

    def play_a_turn(self):
        reach = done(self.blue.get(f"armies/{self.army}/reach/"))["hexes"]
        to = min(place for place, way in reach.items() if not way["engages"])
        done(self.blue.post(f"armies/{self.army}/moves/", {"to": to}))
        return done(self.gm.post(f"{self.route}end-turn/"))["turn"]


def create_club(api):
    """Play a club to turn 2, with a picture under its map and a battle that a worker fought."""
    gm, blue, red = (api.register() for _ in range(3))
    campaign = done(gm.post("campaigns/", {"name": "Vhal «Ω»", "map": MAP}))
    club = LiveClub(gm, blue, f"campaigns/{campaign['id']}/")
    seats = [done(p.post(f"invites/{campaign['invite']}/accept/"))["id"] for p in (blue, red)]
    club.army = club.place(seats[0], "A1")
    done(gm.request("PUT", f"{club.route}map/picture/", *multipart(file=picture(), **FIT)))
    done(gm.post(f"{club.route}start/"))
    club.battle = club.have_fought(club.attack("E1", "F1"))
    done(gm.post(f"{club.route}end-turn/"))
    return club


def shown_to(member, routes):
    return {route: _content(member.get(route)) for route in routes}


def _content(answer):
    assert answer.status_code == 200, answer.content
    is_json = answer.headers.get_content_type() == "application/json"
    return answer.json() if is_json else answer.content.hex()

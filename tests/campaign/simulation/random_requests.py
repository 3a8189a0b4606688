"""Requests drawn at random from the URL configuration, aimed at the campaign as it stands."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from accounts import preferences
from campaign.models import Campaign
from tests.campaign.club import MAP, Member
from tests.campaign.guarantees.access import GM, PLAYERS, access_to
from tests.campaign.guarantees.routes import Route, every_route
from tests.campaign.guarantees.test_access import ACCOUNTS
from tests.campaign.guarantees.test_leaks import NOT_COMPARED
from tests.campaign.simulation.fog_map import BOARD, COAST, FLOODED, HEX
from tests.campaign.simulation.hunters import new_name, new_size

_PUBLIC = ("spectate", "watch")
_IN_A_CAMPAIGN = ("campaigns", "players", "armies", "engagements")
# Beside the one body that `ACCESS` has for each write. A1 stands for any hex.
_OTHER_BODIES = {
    "patch api-army": [{"hex": "A1"}, {"player": "$players"}, {"points": 0}, {"stance": "evade"}],
    "post api-armies": [{"name": "", "hex": "A1", "points": 0, "player": "$players"}],
    "post api-trades": [{"to": "$comrade", "points": 111}, {"to": "$enemy", "merge": True}],
    "post api-moves": [{"pursue": "$enemy"}, {"path": ["A1"]}],
    "post api-step-ruling": [{"winner": "$loser", "reason": "No"}],
    "post api-rewind": [{"to_turn": "$number", "reason": "Again"}],
}


@dataclass(frozen=True)
class Request:
    """`member` is None for a spectator."""

    member: Member | None
    route: Route
    method: str
    address: str
    body: object = None
    options: dict = field(default_factory=dict)

    def __str__(self):
        return f"{self.method} {self.address} {json.dumps(self.body)}"


class Requests:
    """It deals every route in turn, or `only` those named, in a new order each time round."""

    def __init__(self, club, chance, only=None):
        self.club, self.players, self.chance = club, club.players, chance
        # The schema is slow to make, and takes nothing from any campaign.
        routes = [r for r in every_route() if r.name not in (*NOT_COMPARED, "schema")]
        routes = [route for route in routes if not route.pattern.startswith(ACCOUNTS)]
        routes = [route for route in routes if only is None or route.name in only]
        readable = [(r, "get", access_to(r, "get")) for r in routes if "get" in r.methods]
        writable = [
            (route, method, replace(access, body=body))
            for route in routes
            for method in route.methods
            if method != "get" and route.is_api and route.subject in _IN_A_CAMPAIGN
            for access in [access_to(route, method)]
            for body in [access.body, *_OTHER_BODIES.get(f"{method} {route.name}", ())]
        ]
        # The routes that are nearest to what the fog hides come round twice as often.
        writable += [each for each in writable if "armies/" in each[0].pattern]
        readable += [each for each in readable if each[0].subject in ("armies", "engagements")]
        self.reads, self.writes = self._deal(readable), self._deal(writable)

    def _deal(self, cards):
        while cards:
            for route, method, access in self.chance.sample(cards, len(cards)):
                yield self.aim(route, method, access)

    def aim(self, route, method, access):
        campaign, pick = Campaign.objects.get(id=self.club.id), self.chance.choice
        engagements = list(campaign.engagements.all())
        still_open = [each for each in engagements if each.stage != "closed" and method != "get"]
        engagement = pick([*engagements[-4:], *still_open * 3] or [None])
        member = self._sender(route, method, access, engagement)
        ids = self._ids(campaign, member, engagement)
        if access.allowed != GM and self.chance.random() < (0.4 if method == "get" else 0.8):
            ids["armies"] = ids["own"]
        body = access.body_in(ids)
        if body == MAP:
            body = pick([COAST, FLOODED, FLOODED])
        if isinstance(body, dict) and "armies/" in route.pattern:
            fresh = {"name": new_name(self.chance), "points": new_size(self.chance)}
            body |= {key: fresh[key] for key in fresh if key in body and "to" not in body}
        body = json.loads(re.sub(r"\bA1\b", ids["hex"], json.dumps(body)))
        address = route.address(ids) + access.query.replace("A1", ids["hex"])
        options = {"format": access.encoding} if method != "get" else {}
        return Request(member, route, method, address, body, options)

    def _sender(self, route, method, access, engagement):
        if route.subject in _PUBLIC:
            return None
        gms = [self.club.deputy] if method == "get" else [self.club.deputy, self.club.gm]
        if access.allowed == GM:
            return self.chance.choice(gms)
        senders = self.players
        for_fighters = route.subject in ("engagements", "battles") and not access.allowed >= PLAYERS
        if engagement and for_fighters and self.chance.random() < 0.8:
            senders = [each for each in senders if each.id in engagement.seat_ids]
        return self.chance.choice([*senders, *(gms if access.allowed & GM else ())])

    def _ids(self, campaign, member, engagement):
        pick = self.chance.choice
        armies = list(campaign.armies.on_the_map())
        own = [army for army in armies if member and army.seat_id == member.id] or armies
        mine = pick(own)
        others = [army for army in armies if army not in own] or armies
        ground = filter(HEX.fullmatch, map(str, BOARD.layout.within(mine.place, 2)))
        by_distance = sorted(own, key=lambda a: BOARD.layout.distance(a.place, mine.place))
        ids = {
            "campaigns": campaign.id,
            **dict.fromkeys(["invites", "join"], campaign.invite),
            **dict.fromkeys(_PUBLIC, campaign.spectator),
            "players": pick(self.players).id,
            "armies": pick(armies).id,
            "own": mine.id,
            "comrade": by_distance[:2][-1].id,
            "enemy": pick(others).id,
            "hex": pick([str(pick(others).place), pick([*ground, str(mine.place)])]),
            "number": self.chance.randint(1, max(campaign.turn, 1)),
            "username": self.club.deputy.user.username,
            "calendar": preferences.stored_preferences((member or self.club.gm).user).calendar,
        }
        if engagement:
            ids["engagements"], ids["loser"] = engagement.id, pick(engagement.armies).id
        if battles := [*campaign.engagements.exclude(battle=None).values_list("battle", flat=True)]:
            ids["battles"] = pick(battles)
        return defaultdict(lambda: "unknown", ids)

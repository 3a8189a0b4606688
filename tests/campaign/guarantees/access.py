"""Who may use each route. A GET that is not listed is for all members; any other must be listed.

The owner is blue, whose army, seat and engagement the routes name; the opponent is red.
"""

from dataclasses import dataclass, field

from tests.battles.documents import SKIRMISH
from tests.campaign.club import MAP, SQUAD
from tests.campaign.maps.pictures import FIT
from tests.fixtures.push_service import SUBSCRIPTION
from tests.settings import NO_SERVICE

GM, OWNER, OPPONENT = {"gm"}, {"owner"}, {"opponent"}
FIGHTERS = OWNER | OPPONENT
PLAYERS = FIGHTERS | {"bystander"}
MEMBERS = GM | PLAYERS
USERS = MEMBERS | {"outsider"}
ANYONE = USERS | {"anonymous"}


@dataclass(frozen=True)
class Access:
    """In `body`, "$name" is that id in the scene. `scene` is the state that the route needs."""

    allowed: set
    body: dict | str = field(default_factory=dict)
    scene: str = "battle"
    query: str = ""
    encoding: str = "json"

    def body_in(self, ids):
        def filled(value):
            found = ids[value[1:]] if str(value).startswith("$") else value
            return found() if callable(found) else found

        if isinstance(self.body, str):
            return filled(self.body)
        return {name: filled(value) for name, value in self.body.items()}


ACCESS = {
    # The site and accounts
    "get healthz": Access(ANYONE),
    "get schema": Access(ANYONE),
    "get api-docs": Access(ANYONE),
    "get home": Access(ANYONE),
    "get service-worker": Access(ANYONE),
    "get no-signal": Access(ANYONE),
    "get api-offline-pages": Access(USERS),
    "get api-push": Access(USERS),
    "post api-push": Access(USERS, SUBSCRIPTION),
    "patch api-quiet-hours": Access(USERS, {"start": "23:00"}),
    "delete api-push-device": Access(OWNER),
    "post api-photos": Access(
        FIGHTERS, {"file": "$picture", "engagement": "$engagements"}, encoding="multipart"
    ),
    "patch api-photo": Access(OWNER, {"public": False}),
    "delete api-photo": Access(OWNER | GM),
    "delete api-note": Access(OWNER | GM),
    "put api-notes": Access(FIGHTERS, {"text": "Close"}),
    **dict.fromkeys(
        ["get api-gazette", "get api-gazette-map", "get api-book", "get api-book-map"],
        Access(MEMBERS, scene="ended"),
    ),
    **dict.fromkeys(
        ["get api-spectate-gazette", "get api-spectate-gazette-map", "get posted-map"],
        Access(ANYONE, scene="ended"),
    ),
    "get api-editorial": Access(GM),
    "put api-editorial": Access(GM, {"text": "Welcome"}),
    # Making and joining campaigns
    "get api-campaigns": Access(USERS),
    "post api-campaigns": Access(USERS, {"name": "Another", "map": MAP}),
    "post api-maps": Access(USERS, {"columns": 8, "rows": 6, "players": 2}),
    "get campaign-new": Access(USERS),
    "get api-packs": Access(USERS),
    "get api-shipped-pack": Access(USERS),
    "get api-invitation": Access(ANYONE),
    "get invitation": Access(ANYONE),
    "post api-accept": Access(GM | {"outsider"}),
    # The GM
    "patch api-campaign": Access(GM, {"name": "Renamed"}),
    "put api-map": Access(GM, MAP, "lobby"),
    "put api-holder": Access(GM, {"player": None}),
    "post api-start": Access(GM, scene="lobby"),
    "post api-fill-seats": Access(GM, scene="lobby"),
    "post api-put-away": Access(GM),
    "post api-bring-back": Access(GM),
    "post api-delete-campaign": Access(GM, {"name": "The Vhal War"}),
    "post api-end-turn": Access(GM),
    "post api-pause": Access(GM),
    "post api-resume": Access(GM, scene="paused"),
    "post api-finish": Access(GM),
    "post api-extend": Access(GM),
    "post api-rewind": Access(GM, {"to_turn": 1, "reason": "Again"}),
    "post api-gms": Access(GM, {"username": "$username"}),
    "delete api-gm": Access(GM),
    "post api-spectators": Access(GM, {"on": False}),
    "post api-new-invite": Access(GM),
    "post api-computers": Access(GM),
    "post api-engagements": Access(GM, {"mover": "$armies", "target": "$enemy"}),
    "patch api-player": Access(GM, {"score": 3}),
    "delete api-player": Access(GM),
    "post api-hand-over": Access(GM, {"to": "computer"}),
    "post api-approve": Access(GM),
    "delete api-application": Access(GM),
    "put api-catalogue-entry": Access(
        GM, {"name": "Moon Raid", "setup": "quarters", "objective": "purge"}
    ),
    "delete api-catalogue-entry": Access(GM),
    "get catalogue-new": Access(GM),
    "get catalogue-entry": Access(GM),
    "get desk-player": Access(GM),
    "get desk-army": Access(GM),
    # Club night
    "put api-attendance": Access(PLAYERS, {"coming": False}, "pairing"),
    "post api-pairings": Access(GM, scene="pairing"),
    "post api-swap": Access(GM, {"players": "$swapped"}, "drawn"),
    "get api-pairings": Access(MEMBERS, scene="drawn"),
    "get campaign-sheet": Access(MEMBERS, scene="drawn"),
    "get campaign-attendance": Access(set()),  # it only redirects
    # Players and their armies
    "post api-admission": Access(GM | OPPONENT, {"admit": True}, "teams"),
    "post api-leave": Access(PLAYERS),
    "post api-ready": Access(PLAYERS),
    "post api-lists": Access(MEMBERS, {"units": [SQUAD]}),
    "post api-system-lists": Access(USERS, {"units": [SQUAD]}),
    "post api-armies": Access(OWNER, {"name": "New", "hex": "A1", "points": 250}, "lobby"),
    "patch api-army": Access(GM | OWNER, {"name": "Renamed"}),
    "delete api-army": Access(GM | OWNER),
    "post api-trades": Access(OWNER, {"to": "$comrade", "merge": True}),
    "post api-trade-preview": Access(OWNER, {"to": "$comrade", "merge": True}),
    "get api-reach": Access(GM | OWNER),
    "get api-route": Access(GM | OWNER, query="?to=A1"),
    "post api-moves": Access(OWNER, {"to": "A1"}),
    "patch api-order": Access(OWNER, {"rank": 1}, "sealed"),
    "delete api-order": Access(OWNER, scene="sealed"),
    "get army-new": Access(PLAYERS),
    "post api-hiring": Access(PLAYERS, {"units": []}, "warband"),
    "get campaign-hire": Access(PLAYERS, scene="warband"),
    "get army-hire": Access(OWNER, scene="warband"),
    "get army-sheet": Access(GM | OWNER, scene="warband"),
    # These only redirect a GET
    **dict.fromkeys(["get campaign-ready", "get map-preview", "get practice"], Access(set())),
    # Imports, exports and the editor
    "post api-import-map": Access(USERS, {"text": "c,f\nh,~"}),
    "post api-import-army": Access(USERS, {"text": "10x Rifle Squad (90 points)"}),
    "get archive-progress": Access(USERS),
    "post api-import": Access(USERS, "$export", "picture"),
    "get api-export": Access(GM),
    "post api-map-check": Access(GM, MAP),
    "get api-map-picture": Access(MEMBERS, scene="picture"),
    "get api-spectate-map-picture": Access(ANYONE, scene="picture"),
    "put api-map-picture": Access(GM, {"file": "$file", **FIT}, "picture", encoding="multipart"),
    "patch api-map-picture": Access(GM, FIT, "picture"),
    "delete api-map-picture": Access(GM, scene="picture"),
    # Notices, messages and house rules
    "post api-read": Access(USERS),
    "patch api-preferences": Access(USERS, {"digest": {"mail": False}}),
    "post api-calendar": Access(USERS),
    "get calendar": Access(ANYONE),
    "get stop-mail": Access(ANYONE),
    "get api-channel": Access(GM),
    "put api-channel": Access(GM, {"address": f"{NO_SERVICE}/services/T1/B1/secret"}),
    "delete api-channel": Access(GM),
    "post api-messages": Access(MEMBERS, {"to": "all", "text": "Truce?"}),
    "post api-read-thread": Access(MEMBERS, {"thread": "all"}),
    "post api-thread": Access(GM | FIGHTERS, {"text": "Thursday?"}),
    "put api-rules": Access(GM, {"spotting": {"range": 3}}),
    "delete api-rules": Access(GM),
    # Engagements and battles
    "post api-step-disengage": Access(OPPONENT, {"attempt": False}, "disengage"),
    "post api-step-mission": Access(OWNER, {"mission": "blitz", "role": "attacker"}, "mission"),
    "post api-step-city-fight": Access(GM | FIGHTERS),
    "post api-step-command": Access(FIGHTERS),
    "post api-step-plan": Access(FIGHTERS, {"plan": {"posture": "cautious"}}),
    "post api-step-play": Access(FIGHTERS),
    "post api-step-auto-resolve": Access(GM | FIGHTERS),
    "post api-step-report": Access(FIGHTERS, {"winner": None}),
    "post api-step-amend": Access(OWNER, {"winner": None, "story": "Close."}, "confirm"),
    "post api-step-confirm": Access(OPPONENT, scene="confirm"),
    "post api-step-dispute": Access(OPPONENT, {"reason": "No"}, "confirm"),
    "post api-step-concede": Access(FIGHTERS),
    "post api-step-extend": Access(GM),
    "post api-step-ruling": Access(GM, {"void": True, "reason": "No"}),
    "get api-briefing": Access(GM | FIGHTERS),
    "get engagement-briefing": Access(GM | FIGHTERS),
    "post api-setup-rolls": Access(GM | FIGHTERS, {"kind": "obstacles"}),
    "post api-victory-points": Access(GM | FIGHTERS, {"fates": {}}),
    "get engagement-report": Access(FIGHTERS),
    "get api-battle": Access(GM | FIGHTERS),
    "get battle": Access(GM | FIGHTERS),
    "get api-position": Access(GM | FIGHTERS, scene="commanded"),
    "post api-orders": Access(OPPONENT, {"step": 1}, "commanded"),
    "post api-battle-join": Access(USERS),
    "get battle-join": Access(USERS),
    "post api-battles": Access(USERS, SKIRMISH),
    # Challenges and gifts
    "post api-challenges": Access(OWNER, {"player": "$bystander"}),
    "post api-challenge-accept": Access(OWNER),
    "post api-challenge-decline": Access(OWNER),
    "post api-challenge-withdraw": Access(OPPONENT),
    "post api-gifts": Access(OWNER, {"hex": "A4", "player": "$bystander"}),
    # The club's own missions
    **{
        f"get {name}": Access(MEMBERS, scene="own")
        for name in ("api-missions", "api-mission", "api-mission-picture", "campaign-missions")
    },
    "get desk-mission-new": Access(GM, scene="own"),
    "get desk-mission": Access(GM, scene="own"),
    "post api-missions": Access(GM, {"name": "Moon Raid"}, "own"),
    "patch api-mission": Access(GM, {"text": "Page 12"}, "own"),
    "delete api-mission": Access(GM, scene="own"),
    "put api-mission-picture": Access(GM, {"file": "$file"}, "own", encoding="multipart"),
    "delete api-mission-picture": Access(GM, scene="own"),
    # A pack
    "post api-pack-check": Access(USERS, {"name": "Plain"}),
    "get api-pack": Access(MEMBERS, scene="actions"),
    "put api-pack": Access(GM, {"name": "Plain"}, "actions"),
    "delete api-pack": Access(GM, scene="actions"),
    "post api-marks": Access(
        GM, {"on": "$players", "counters": {"fame": 3, "gold": 5}, "reason": "Painted"}, "actions"
    ),
    # A pack's actions
    **{
        f"get {name}": Access(MEMBERS, scene="actions")
        for name in ("api-reasons", "campaign-reasons", "campaign-pack-rules")
    },
    "post api-action": Access(PLAYERS, scene="actions"),
    "post api-request-done": Access(GM, scene="actions"),
    "post api-decline-offer": Access(PLAYERS, scene="actions"),
    # Odds and forecasts
    "post api-odds": Access(USERS, {"attacker": "marine", "weapon": "krak", "target": "tank"}),
    "post api-forecasts": Access(USERS, SKIRMISH),
    "get api-forecast": Access(OWNER),
    "delete api-forecast": Access(OWNER),
    "get forecast": Access(OWNER),
    "post api-attack-forecasts": Access(GM | OWNER, {"target": "$enemy", "points": 500}),
    "post api-engagement-forecasts": Access(GM | FIGHTERS),
}


def access_to(route, method):
    if listed := ACCESS.get(f"{method} {route.name}"):
        return listed
    if method != "get":
        return None
    if route.subject in ("spectate", "watch"):
        return Access(ANYONE)
    if "/desk/" in route.pattern:
        return Access(GM)
    return Access(MEMBERS if route.subject else USERS)

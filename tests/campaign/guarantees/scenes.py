"""A campaign in which every route has something to name."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from accounts import preferences
from accounts.push.server_key import server_key
from battles.services import jobs
from campaign.gazette.posts import MAP_SIGNER
from campaign.models import BattleNote, Campaign, Photo
from campaign.pictures.photos import from_stored
from campaign.rules.services import mission_pictures
from tests.battles.documents import SKIRMISH
from tests.campaign.club import SQUAD, Member, run_workers
from tests.campaign.maps.pictures import picture, upload
from tests.campaign.packs.deeds import DEEDS
from tests.fixtures.push_service import SUBSCRIPTION
from tests.fixtures.users import page_client

SCENES = [
    "battle",
    "commanded",
    "lobby",
    "paused",
    "sealed",
    "disengage",
    "mission",
    "confirm",
    "warband",
    "picture",
    "teams",
    "own",
    "pairing",
    "drawn",
    "actions",
    "ended",
]


def set_scene(make_campaign, dice, scene="battle", **settings):
    """Returns the club, and the value of each route parameter."""
    turn_mode = "sealed" if scene == "sealed" else "live"
    if scene in ("warband", "own"):
        settings["system"] = scene
    if scene in ("pairing", "drawn"):
        settings["pairing"] = True
    if scene == "actions":
        asks = {"name": "Heraldry", "when": "campaign_start", "do": [{"ask": "Paint a banner."}]}
        settings["pack"] = DEEDS | {"rules": [*DEEDS["rules"], asks]}
    settings = {"challenges": True, "gifts": True, **settings}
    club = make_campaign(**{"schedule": {"every_hours": 24}, "turn_mode": turn_mode, **settings})
    server_key()  # Made now, or each world that is rolled back would make its own.
    club.green, deputy = club.join("Green"), club.stranger()
    club.gm.post(f"{club.route}gms/", username=deputy.user.username)
    code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
    ids = {
        "campaigns": club.id,
        **dict.fromkeys(["invites", "join"], club.invite),
        **dict.fromkeys(["spectate", "watch"], code),
        **dict.fromkeys(["players", "player"], club.blue.id),
        "armies": club.place(club.blue, "A2"),
        "comrade": club.place(club.blue, "B2"),
        "enemy": club.place(club.red, "H2"),
        "username": deputy.user.username,
        "calendar": preferences.stored_preferences(club.blue.user).calendar,
        "stop": preferences.stop_code(club.blue.user, "turn"),
        "gazette-maps": MAP_SIGNER.sign_object([club.id, 1, 1]),
        "hex": "D3",
        "number": 1,
        **dict.fromkeys(["request_id", "photo"], "none"),
        "section": "missions",
        "entry": "infestation",
        "systems": "squad",
        "packs": "tile-empire",
        "action": "tithe",
        "kind": "hex",
        "key": "A1",
    }
    if scene == "warband":
        club.gm.patch(f"armies/{ids['armies']}/", units=[{"profile": "lord"}])
        return club, ids
    if scene == "own":
        ids |= {"entry": "two-camps", "file": lambda: SimpleUploadedFile("a", picture(size=(9, 9)))}
        mission_pictures.store(Campaign.objects.get(id=club.id), "two-camps", picture("WEBP"))
        return club, ids
    if scene == "ended":
        club.start().gm.post(f"{club.route}finish/")
        return club, ids
    if scene == "actions":
        return club.start(), ids | {"request_id": club.state()["requests"][0]["id"]}
    if scene == "teams":
        club.gm.patch(club.route, settings={"team_approval": True})
        club.gm.patch(f"players/{club.red.id}/", team="North")
        return club, ids | {"players": club.join("Grey", team="North").id}
    if scene == "picture":
        upload(club)
        export = club.gm.get(f"{club.route}export/")
        return club, ids | {"export": export, "file": lambda: SimpleUploadedFile("a", picture())}
    if scene != "lobby":
        club.start()
        ids["applications"] = club.stranger().post(f"invites/{club.invite}/accept/")["id"]
        club.gm.call("put", f"{club.route}holdings/A4/", player=club.blue.id)
        ids["bystander"] = club.green.id
        ids["challenges"] = club.red.post(f"{club.route}challenges/", player=club.blue.id)["id"]
    if scene == "sealed":
        club.blue.move(ids["armies"], "A1")
    elif scene != "lobby":
        ids["battles"] = club.gm.act(club.meet("F1", "E1"), "auto-resolve")["battle"]
        run_workers()
        dice["spot"] += [6, 1] if scene == "mission" else []
        dice["mission"] += [1]  # Blitz, which has set-up dice
        stance = "ask" if scene == "disengage" else "stand"
        engagement = club.meet("D3", "C3", mover={"units": [SQUAD]}, target={"stance": stance})
        ids["engagements"] = engagement["id"]
        ids["picture"] = lambda: SimpleUploadedFile("a", picture(size=(9, 9)))
        ids["photo"] = Photo.objects.create(
            campaign_id=club.id,
            seat_id=club.blue.id,
            engagement_id=engagement["id"],
            is_public=True,
            added=timezone.now(),
            **from_stored(picture("WEBP"), ""),
        ).id
        BattleNote.objects.create(engagement_id=engagement["id"], seat_id=club.blue.id, text="Hm")
        ids["forecasts"] = club.blue.act(engagement, "forecasts", points=500)["id"]
    if scene == "battle":
        friendly = SKIRMISH | {"seed": None, "command": ["attacker"], "invite": True}
        invitation = jobs.submit_own(deputy.user, friendly).command.invitation
        ids |= dict.fromkeys(["battle-invitations", "invitations"], invitation)
        ids["push"] = club.blue.post("notices/push/", **SUBSCRIPTION)["id"]
    if scene == "commanded":
        club.blue.act(engagement, "command")
        ids["battles"] = club.red.act(engagement, "command")["battle"]
        run_workers()
    if scene == "confirm":
        club.blue.act(engagement, "report", winner=None)
    if scene == "drawn":
        club.gm.post(f"{club.route}pairings/")
        ids["swapped"] = [club.red.id, club.green.id]
    if scene == "paused":
        club.gm.post(f"{club.route}pause/")
    return club, ids


def client_for(member: Member | None, route, api_for):
    """The API takes a token, and pages a session."""
    if route.is_api:
        return member.client if member else api_for(None)
    return page_client(member and member.user)

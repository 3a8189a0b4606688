"""Checks what reaches each reader under full fog, in two ways.

Its words must hold no hex, id, name or size that the `SightingLog` says the reader has not seen.
And a page or a refusal must be the same, byte for byte, once all that the reader cannot see is
erased.
"""

import json
import re
from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction
from django.db.models import F

from accounts.ids import new_id
from accounts.push.server_key import server_key
from campaign.core.viewer import Viewer
from campaign.models import Army, Campaign, Channel, Event, Notice
from campaign.state.events import events
from campaign.state.visible import VisibleState
from tests.campaign.guarantees.routes import comparable, every_route
from tests.campaign.guarantees.scenes import client_for
from tests.campaign.simulation.fog_map import HEX, LANDMARKS
from tests.campaign.simulation.sighting_log import SightingLog

# These list open ground, hex by hex. Only the erasing can show that they give nothing away.
_LISTS_OF_GROUND = ("api-reach", "api-route", "api-muster", "army-new")
# The same goes for the way that one's own army takes, and for the step that it cannot pay for.
_OWN_WAY = re.compile(r'"path": ?\[.*?\]')
_UNPAID_STEP = re.compile(r"\w+ is [\w ]+ (costs|needs) \S+ MP, and \w+ would spend .*? to \w+")
# Rules such as B1 and C21 have the names of hexes in play.
_RULE = re.compile(r'"rule": ?"[BC]\d+"|href="[^"]*#[BC]\d+"[^>]*>[^<]*')
_DRAWING = re.compile(r' (d|points)="[^"]*"')


class LeakError(AssertionError):
    pass


class LeakChecker:
    def __init__(self, club, api_for):
        server_key()  # Made now, or each trial that is rolled back would make its own.
        self.club = club
        self.sighting_log = SightingLog(club.id)
        self.read_up_to = {"moment": 0, "notice": 0}
        kinds = {route.is_api: route for route in every_route()}
        self.clients = {
            (member, is_api): client_for(member, route, api_for)
            for member in (None, club.gm, *club.players)
            for is_api, route in kinds.items()
        }
        self.served = set()

    def check_news(self):
        """Each reader's map, and the events and notices that are new to them."""
        campaign, sighting_log = Campaign.objects.get(id=self.club.id), self.sighting_log
        if campaign.deleted:
            return
        cursors = self.read_up_to
        notices = list(Notice.objects.filter(sequence__gt=cursors["notice"]).values())
        # C10: at the end, everything opens to members. The public's notices go to the channel.
        seats = campaign.seats.present() if campaign.status != Campaign.Status.ENDED else ()
        for seat in (None, *seats):
            reader, user = (seat.id, seat.user_id or "nobody") if seat else (None, None)
            viewer = Viewer(campaign, seat, is_gm=reader == self.club.deputy.id)
            # A newcomer reads the whole public story.
            since = cursors["moment"] if reader in cursors else 0
            for event in events(viewer, limit=1000, after=cursors.get(reader)):
                # The GM may rule on any holding, even to leave it as it was.
                given = LANDMARKS if event["type"] == "gm.holding" else ()
                self._judge(f"event {event['type']}", _text(event), reader, since, given)
                cursors[reader] = event["id"]
            for notice in (each for each in notices if each["user_id"] == user):
                words = [value for value in notice.values() if isinstance(value, str)]
                self._judge("notice", _text(words), reader, sighting_log.last_turn_began)
            state = _text(VisibleState(viewer).state())
            self._judge("state", state, reader, since, LANDMARKS)
        cursors["moment"] = sighting_log.moment
        cursors["notice"] = notices[-1]["sequence"] if notices else cursors["notice"]

    def check_move(self, member, aim, answer):
        self.sighting_log.note_aim(member.id, [aim])
        self._judge("answer", _OWN_WAY.sub("", _text(answer)), member.id)

    def read(self, request):
        with self._undone():
            response = self._send(request)
        answer = comparable(response)
        self._judge_answer(request, answer)
        if answer != (other := comparable(self._with_the_unseen_erased(request))):
            raise LeakError(f"page {request} depends on the unseen: {_difference(answer, other)}")

    def write(self, request, *, keep):
        """It is undone, unless asked to `keep` it and the campaign can go on as it was."""
        # The GM who has no seat sees all.
        other = request.member.id and self._with_the_unseen_erased(request)
        with self._undone() as trial:
            footing, facts = self._footing(), set(self.sighting_log.facts)
            response = self._send(request)
            if request.route.name == "api-moves":
                self.sighting_log.note_aim(request.member.id, HEX.findall(str(request)))
            ended = Campaign.objects.filter(id=self.club.id, status=Campaign.Status.ENDED).exists()
            if other and not ended:
                # A GM who plays knows the army that they have just put down.
                self._judge_answer(request, comparable(response), self.sighting_log.facts - facts)
                _compare_refusals(request, response, other)
            if self.sighting_log.moment > self.read_up_to["moment"]:
                self.check_news()
            trial["keep"] = keep and self._footing() == footing

    def _judge_answer(self, request, answer, made=()):
        status, headers, body = answer
        if headers.get("Content-Type", "").startswith("image/"):
            return
        text = _DRAWING.sub("", body.decode())
        given = {*made, *LANDMARKS, *re.findall(r"\w+", str(request))}
        if request.route.name in _LISTS_OF_GROUND:
            given |= set(HEX.findall(text))
        if request.route.name == "campaign-rules":
            given |= set(re.findall(r'class="rule" id="(\w+)"', text))
            # A rule that this campaign does not use is cited with no link.
            text = re.sub(r"\([BC]\d+\)", "", text)
        if request.route.name == "api-battle":  # A defender's unit, such as D21, is no hex.
            given |= set(re.findall(r'"id": ?"(D\d+)"', text))
        if request.method != "get":
            text = _OWN_WAY.sub("", text)
            given |= {request.body.get("points")} if isinstance(request.body, dict) else set()
        what = "refusal" if status >= 400 else "page"
        self._judge(f"{what} {request}", text, request.member and request.member.id, 0, given)

    def _judge(self, what, text, reader, since=0, given=()):
        text = _RULE.sub("", _UNPAID_STEP.sub("", text))
        if unseen := self.sighting_log.unseen_in(text, reader, since).difference(given):
            first = unseen.pop()
            shown = re.search(rf"(?s).{{0,200}}\b({first}|{_with_comma(first)})\b.{{0,80}}", text)
            raise LeakError(f"{what} gives away {first}: {shown[0]}")

    def _send(self, request):
        key = (request.member, request.route.is_api)
        response = getattr(self.clients[key], request.method)(
            request.address, *([request.body] if request.method != "get" else []), **request.options
        )
        assert response.status_code < 500, request
        if response.status_code < 300:
            self.served.add(request.route.name)
        return response

    def _with_the_unseen_erased(self, request):
        with self._undone():
            _erase_the_unseen(Campaign.objects.get(id=self.club.id), request.member)
            return self._send(request)

    @contextmanager
    def _undone(self):
        trial, before = {"keep": False}, deepcopy((self.sighting_log, self.read_up_to))
        with transaction.atomic():
            yield trial
            if not trial["keep"]:
                transaction.set_rollback(True)
                self.sighting_log, self.read_up_to = before

    def _footing(self):
        campaigns = Campaign.objects.filter(id=self.club.id)
        return (
            set(campaigns.values_list("status", "spectator", "gms", "seats__user", "seats__id")),
            Channel.objects.count(),
            # A campaign that is rewound again and again never gets as far as a battle.
            campaigns.filter(line__gt=2).exists(),
        )


def _erase_the_unseen(campaign, member):
    seat = campaign.seats.filter(id=member and member.id).first()
    side = seat.side if seat else ""
    enemies = campaign.armies.exclude(seat__in=[s for s in campaign.seats.all() if s.side == side])
    enemies.update(stance="stand", order=None)
    in_sight = campaign.sightings.filter(side=side, current=True).values("army")
    unseen = enemies.surviving().exclude(id__in=in_sight)
    unseen.update(name="Erased", points=F("points") + 7, mounted=True, scouts=False)
    unseen.filter(engagement=None).update(status=Army.Status.REMOVED, column=None, row=None)
    campaign.seats.exclude(id=seat and seat.id).update(credits=F("credits") + 7)
    Campaign.objects.filter(id=campaign.id).update(revision=new_id())


def _compare_refusals(request, response, other):
    if max(response.status_code, other.status_code) < 400:
        return
    if response.status_code >= 400 and response.json()["code"] == "hex_taken":
        # C11: the one probe that the rules allow, unless C34 closes it.
        # C12: a GM may learn more, if all are told.
        raises = request.route.name == "api-armies" and "player" not in request.body
        if (
            raises and not Campaign.objects.get().settings.get("slow_muster")
        ) or Event.objects.latest("sequence").type == "gm.found_army":
            return
    if (response.status_code, response.content) != (other.status_code, other.content):
        raise LeakError(f"refusal {request} depends on the unseen: {response.content[:300]}")


def _text(document):
    return json.dumps(document, default=str, ensure_ascii=False).replace("\\n", " ")


def _with_comma(fact):
    return f"{fact:,}" if isinstance(fact, int) else fact


def _difference(answer, other):
    pairs = zip(answer[2], other[2], strict=False)
    at = next((at for at, (one, two) in enumerate(pairs) if one != two), 0)
    return [(each[0], each[1], each[2][max(at - 200, 0) : at + 100]) for each in (answer, other)]

"""The notices that one change gives rise to.

Their words come from an event's public text, from what the reader was told of an event, or from
the reader's own to-do list. So a notice holds nothing that its reader's picture does not.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from django.urls import reverse

from accounts.models import NoticeKind as Kind
from campaign.models import Campaign, Engagement, Event, Seat
from campaign.selectors import engagements
from campaign.selectors.digests import digests, told_to_seats
from campaign.selectors.documents import TodoDocument
from campaign.selectors.game import Game
from campaign.selectors.todo import answer
from campaign.selectors.viewer import Viewer
from campaign.services.notices.drafts import Draft

_AT_DAWN = ("army.spotted", "army.rallied", "player.topped_up")


def waiting_answer(campaign: Campaign, engagement: Engagement, seat: Seat) -> TodoDocument:
    seen = engagements.describe(engagement, Viewer(campaign, seat, is_gm=False))
    names = {each.id: each.name for each in (engagement.mover_seat, engagement.target_seat)}
    return answer(seen, seat.id, names)


class News:
    def __init__(self, game: Game, events: Sequence[Event], actor_id: str | None) -> None:
        self.game = game
        self.campaign = game.campaign
        self.events = events
        # Nobody is told what they have just done. What a turn's end brings is news to all.
        ends_turn = any(event.type == "turn.ended" for event in events)
        self.actor_id = None if ends_turn else actor_id

    def drafts(self, advanced: Collection[str]) -> Iterator[Draft]:
        """`advanced` are the engagements that the change brought to a new stage."""
        attacks = {e.data["engagement"]: e for e in self.events if e.type == "engagement.begun"}
        if ids := {*advanced, *attacks}:
            for engagement in engagements.of_campaign(self.campaign).filter(id__in=ids):
                yield from self._for_its_players(engagement, attacks.get(engagement.id))
        for event in self.events:
            yield from self._of_event(event)

    def _of_event(self, event: Event) -> Iterator[Draft]:
        desk, home = self._desk_and_home
        match event.type:
            case "turn.begun" if event.turn == self.campaign.turn:
                yield from self._new_turn(event)
            case "turn.ended":
                yield from self._digests(event)
            case "engagement.begun" | "gm.arranged":
                yield self._draft(None, Kind.ATTACK, event, "", _engagement_page(event))
            case "engagement.closed" | "gm.corrected":
                yield from self._result(event)
            case "engagement.disputed" | "engagement.failed":
                title = f"Rule on the battle at {event.data['hex']}"
                yield from self._to_gms(event, title, _engagement_page(event))
            case "player.applied":
                yield from self._to_gms(event, "A newcomer waits for your answer", desk)
            case "campaign.stalled":
                yield from self._to_gms(event, "The campaign has stalled", desk)
                yield self._draft(None, Kind.TURN, event, "", home)
            case "gm.paused" | "gm.resumed" | "gm.extended" | "campaign.closing":
                yield self._draft(None, Kind.TURN, event, "", home)
            case "player.joined":
                yield from self._to_teammates(event, home)
            case "player.absent":
                for seat in self._people(event.data["player"]):
                    title = "You are marked absent"
                    yield self._draft(seat.user_id, Kind.ABSENT, event, title, home)
            case "campaign.ended":
                page = self._page("campaign-standings")
                for reader in (None, *self._members):
                    yield self._draft(reader, Kind.DIGEST, event, "The campaign has ended", page)

    def _for_its_players(self, engagement: Engagement, attack: Event | None) -> Iterator[Draft]:
        page = reverse("engagement", args=[engagement.id])
        moment = engagement.due.isoformat() if engagement.due else engagement.mission
        key = f"{engagement.stage}/{self.campaign.line}/{engagement.id}/{moment}"[:120]
        for seat in (engagement.mover_seat, engagement.target_seat):
            if seat.user_id in (None, self.actor_id):
                continue
            waits = seat.id in engagement.waiting_for
            todo = waiting_answer(self.campaign, engagement, seat) if waits else None
            due = engagement.due if waits else None
            if attack and seat.id == engagement.target_seat_id:
                title = f"You are attacked at {self.game.board.title(engagement.place)}"
                lines = [attack.public_text]
                if todo:
                    asked = todo["title"] == title
                    lines = (
                        [todo["text"]] if asked else [*lines, f"{todo['title']}. {todo['text']}"]
                    )
                yield Draft(seat.user_id, Kind.ATTACK, key, title, "\n".join(lines), page, due)
            elif todo:
                kind = Kind.CONFIRM if todo["action"] == "confirm" else Kind.ATTACK
                yield Draft(seat.user_id, kind, key, todo["title"], todo["text"], page, due)

    def _new_turn(self, event: Event) -> Iterator[Draft]:
        key, page = f"turn/{event.line}/{event.turn}", self._page("campaign-map")
        due = self.campaign.deadline
        yield Draft(None, Kind.TURN, key, f"Turn {event.turn} has begun", "", page, due)
        sealed = self.game.settings.turn_mode == "sealed"
        ask = f"{'Give your orders' if sealed else 'Move your armies'}, and say when you are ready."
        told = told_to_seats([each for each in self.events if each.type in _AT_DAWN])
        for seat in self._seats:
            if seat.user_id:
                text = "\n".join([ask, *told[seat.id]])
                title = f"Your move in turn {event.turn}"
                yield Draft(seat.user_id, Kind.TURN, key, title, text, page, due)

    def _digests(self, ended: Event) -> Iterator[Draft]:
        key, title = f"digest/{ended.line}/{ended.turn}", f"Turn {ended.turn} in brief"
        public, by_seat = digests(self.game, ended, self._seats)
        own = {seat.user_id: by_seat[seat.id] for seat in self._seats if seat.user_id}
        page = self._page("campaign-standings")
        for reader in (None, *self._members):
            yield Draft(reader, Kind.DIGEST, key, title, own.get(reader or "", public), page)

    def _result(self, event: Event) -> Iterator[Draft]:
        page = _engagement_page(event)
        yield self._draft(None, Kind.RESULT, event, "", page)
        engagement = self.campaign.engagements.get(id=event.data["engagement"])
        title = f"The outcome at {self.game.board.title(engagement.place)}"
        for seat in self._people(*engagement.seat_ids):
            yield self._draft(seat.user_id, Kind.RESULT, event, title, page)

    def _to_teammates(self, joined: Event, page: str) -> Iterator[Draft]:
        """Anybody may type a team's name, and then sees its armies."""
        newcomer = next(seat for seat in self._seats if seat.id == joined.data["player"])
        allies = (s.id for s in self._seats if s.side == newcomer.side and s != newcomer)
        for seat in self._people(*allies):
            title = f"{newcomer.name} is now your ally. If that is wrong, tell the GM"
            yield self._draft(seat.user_id, Kind.MESSAGE, joined, title, page)

    def _to_gms(self, event: Event, title: str, page: str) -> Iterator[Draft]:
        """A GM's picture has the newcomers, whose event is not public."""
        for gm in self._gms:
            if gm != self.actor_id:
                yield Draft(gm, Kind.GM, f"event/{event.id}", title, event.text, page)

    def _draft(self, reader: str | None, kind: Kind, event: Event, title: str, page: str) -> Draft:
        due = self.campaign.deadline if kind == Kind.TURN else None
        return Draft(reader, kind, f"event/{event.id}", title, event.public_text, page, due)

    def _people(self, *seat_ids: str) -> list[Seat]:
        absent = (None, self.actor_id)
        return [seat for seat in self._seats if seat.id in seat_ids and seat.user_id not in absent]

    def _page(self, name: str) -> str:
        return reverse(name, args=[self.campaign.id])

    @cached_property
    def _desk_and_home(self) -> tuple[str, str]:
        return self._page("campaign-desk"), self._page("campaign-map")

    @cached_property
    def _seats(self) -> list[Seat]:
        return list(self.campaign.seats.present())

    @cached_property
    def _gms(self) -> list[str]:
        return list(self.campaign.gms.values_list("id", flat=True))

    @property
    def _members(self) -> list[str]:
        return sorted({*self._gms, *(seat.user_id for seat in self._seats if seat.user_id)})


def _engagement_page(event: Event) -> str:
    return reverse("engagement", args=[event.data["engagement"]])

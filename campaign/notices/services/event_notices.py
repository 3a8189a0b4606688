"""The notices that one change gives rise to. `core.events` says who is told of each event.

Their words are what the reader may read of an event, or come from the reader's own view of an
engagement. So a notice holds nothing that the fog hides from its reader.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property

from django.urls import reverse

from accounts.models import NoticeKind as Kind
from campaign.core.events import EventType, Told, type_of
from campaign.core.events.armies import ArmyTookLosses
from campaign.core.events.campaigns import CampaignEnded, CampaignStalled
from campaign.core.events.engagements import EngagementDisputed, EngagementFailed
from campaign.core.events.pack_actions import OfferMade
from campaign.core.events.pack_rules import RuleAsked, RuleSkipped
from campaign.core.events.players import PlayerApplied, PlayerJoined
from campaign.core.events.stakes import ChallengeEvent
from campaign.core.events.turns import TurnBegun, TurnEnded
from campaign.core.game import Game
from campaign.core.log import EventLog, ReadableEvent
from campaign.core.wording import join, say
from campaign.models import Campaign, Engagement, Event, Seat
from campaign.notices.selectors.digests import cut_short, digests
from campaign.notices.selectors.notices import channel_takes_gazette
from campaign.notices.services import questions
from campaign.notices.services.battle_notices import battle_notice
from campaign.notices.services.challenge_notices import challenge_notices
from campaign.notices.services.drafts import Draft, Question
from campaign.notices.services.offer_notices import offer_notices
from campaign.notices.services.pack_notices import pack_notices
from campaign.state import engagements
from rulebook.strategy.pairing.attendance import asks_for_ready


class EventNotices:
    """Drafts the notices of one change's events."""

    def __init__(
        self,
        game: Game,
        log: EventLog,
        actor_id: str | None,
        advanced: Collection[str],
        told_otherwise: Collection[str],
    ) -> None:
        """`advanced` are the ids of the engagements that the change brought to a new stage.

        The players of those in `told_otherwise` already have a notice of them.
        """
        self.game = game
        self.campaign = game.campaign
        self.log = log
        self.events = log.events
        self.actor_id = actor_id
        self.advanced = advanced
        self.told_otherwise = told_otherwise
        self.ends_turn = any(map(TurnEnded.matches, self.events))
        # A pack's rule may win the campaign as a turn begins.
        self._goes_on = self.campaign.status != Campaign.Status.ENDED
        # By the turn that ends or begins, and by user: what the pack's rules did to them in it.
        self._of_the_pack: dict[int, defaultdict[str, list[str]]] = {
            event.turn: defaultdict(list)
            for event in self._of_type(TurnEnded, TurnBegun)
            if TurnEnded.matches(event) or self._goes_on
        }

    def drafts(self) -> Iterator[Draft]:
        """Every draft, in the order of a story, so that the newest is of the latest thing."""
        by_engagement, by_reader = self._group_lines()
        for ended in self._of_type(TurnEnded):
            yield from self._digests(ended)
        yield from self._of_engagements(by_engagement)
        for (reader, kind), lines in by_reader.items():
            yield self._combined_notice(reader, kind, lines)
        for event in self.events:
            yield from self._posts(event)
            yield from self._special(event)
        if self.campaign.pack_id and self._of_type(RuleAsked, RuleSkipped):
            yield from pack_notices(self.events, {gm: self._members[gm] for gm in self._gms})

    def _group_lines(
        self,
    ) -> tuple[
        dict[tuple[str, str], list[ReadableEvent]], dict[tuple[str, Kind], list[ReadableEvent]]
    ]:
        """The lines for each engagement and seat, and the others for each user and kind."""
        by_engagement: dict[tuple[str, str], list[ReadableEvent]] = defaultdict(list)
        by_reader: dict[tuple[str, Kind], list[ReadableEvent]] = defaultdict(list)
        for event in self.events:
            declared, engagement = type_of(event), self._engagement_of(event)
            for user, seat in self._readers(event):
                line = self.log.line_for(event, seat)
                if line is None or self._is_own_act(user, event):
                    continue
                of_the_pack = declared.told is Told.CONCERNED
                if (
                    engagement
                    and seat in engagement.seat_ids
                    and (not of_the_pack or self._gets_battle_notice(user, engagement))
                ):
                    by_engagement[engagement.id, seat].append(line)
                elif of_the_pack and event.turn in self._of_the_pack:
                    self._of_the_pack[event.turn][user].append(line.text)
                else:
                    by_reader[user, declared.kind].append(line)
        return by_engagement, by_reader

    def _gets_battle_notice(self, user: str, engagement: Engagement) -> bool:
        return engagement.id not in self.told_otherwise and not self._is_own_act(user)

    def _readers(self, event: Event) -> list[tuple[str, str | None]]:
        """Each user whom the event's type tells, with the id of their seat if they have one."""
        seats: Collection[str | None]
        match type_of(event).told:
            case Told.MEMBERS:
                return list(self._members.items())
            case Told.PLAYER:
                seats = {event.data.get("player"), event.data.get("former")}
            case Told.CONCERNED:
                if (concerned := self.log.concerns[event.id]) is None:
                    return list(self._members.items())
                return [(self._users[seat], seat) for seat in concerned if seat in self._users]
            case Told.LOSER:
                seats = {event.data["loser"]}
            case Told.FIGHTERS:
                seats = self._engagements[event.data["engagement"]].seat_ids
                seats = {*seats, event.data.get("player")}  # an ally who has just left it
            case _:
                return []
        return [(user, seat) for user, seat in self._members.items() if seat and seat in seats]

    def _is_own_act(self, user: str, event: Event | None = None) -> bool:
        """Whether the user needs no notice, having done it. A turn's end is news to everybody."""
        if event and type_of(event).tells_the_actor:
            return False
        by_gm = event is not None and type_of(event).gm_act
        return user == self.actor_id and (by_gm or not self.ends_turn)

    def _engagement_of(self, event: Event) -> Engagement | None:
        if "engagement" in event.data:
            return self._engagements[event.data["engagement"]]
        if ArmyTookLosses.matches(event):
            fought = (each for each in self._engagements.values() if each.result)
            army = event.data["army"]
            return next((each for each in fought if each.army(each.leader_of(army))), None)
        return None

    def _of_engagements(self, told: dict[tuple[str, str], list[ReadableEvent]]) -> Iterator[Draft]:
        for engagement in self._engagements.values():
            if engagement.id in self.told_otherwise:
                continue
            for seat in engagement.seats:
                lines = told.get((engagement.id, seat.id), [])
                asks = engagement.id in self.advanced and seat.id in engagement.waiting_for
                if seat.user_id and not self._is_own_act(seat.user_id) and (lines or asks):
                    yield battle_notice(self.campaign, engagement, seat, lines, asks=asks)
            if engagement.stage == Engagement.Stage.DISPUTED and engagement.id in self.advanced:
                yield from self._ask_for_ruling(engagement)

    def _combined_notice(self, reader: str, kind: Kind, lines: Sequence[ReadableEvent]) -> Draft:
        """One notice of all that the change did to a reader. Their own orders come first."""
        lines = sorted(lines, key=lambda line: not type_of(line.event).leads_notice)
        first, types = lines[0].event, {type_of(line.event) for line in lines}
        title, page = type_of(first).title, "campaign-map"
        if CampaignEnded in types:
            title, page = CampaignEnded.title, "campaign-standings"
        elif CampaignStalled in types and reader in self._gms:
            kind, page = Kind.GM, "campaign-desk"
        text = join("\n", cut_short([line.text for line in lines]))
        due = self.campaign.deadline if any(each.shows_deadline for each in types) else None
        return Draft(reader, kind, f"event/{first.id}", title, text, self._page(page), due)

    def _posts(self, event: Event) -> Iterator[Draft]:
        if kind := type_of(event).posted_as:
            title, page = "", self._page("campaign-map")
            if "engagement" in event.data:
                page = reverse("engagement", args=[event.data["engagement"]])
            elif CampaignEnded.matches(event):
                title, page = type_of(event).title, self._page("campaign-standings")
            due = self.campaign.deadline if kind == Kind.TURN else None
            yield Draft(None, kind, f"event/{event.id}", title, event.public_text, page, due)

    def _special(self, event: Event) -> Iterator[Draft]:
        """The notices of the events that have a wording of their own."""
        match event.type:
            case TurnBegun.type if event.turn == self.campaign.turn and self._goes_on:
                yield from self._new_turn(event)
            case PlayerApplied.type:
                asked = questions.of_application(event.data["application"])
                question = Question(asked, "A newcomer asked to join")
                title = type_of(event).title
                yield from self._to_gms(event, title, self._page("campaign-desk"), question)
            case _ if issubclass(type_of(event), ChallengeEvent):
                yield from challenge_notices(self.game, event, self.actor_id)
            case OfferMade.type:
                yield from offer_notices(self.game, event)
            case PlayerJoined.type:
                yield from self._to_teammates(event)

    def _new_turn(self, event: Event) -> Iterator[Draft]:
        key, page = questions.key_of_turn(event), self._page("campaign-map")
        due = self.campaign.deadline
        yield Draft(None, Kind.TURN, key, f"Turn {event.turn} has begun", "", page, due)
        waits, tasks = asks_for_ready(self.game.settings), self._tasks_of_turn()
        ending = ", and say when you are ready." if waits else "."
        sights = [each for each in self.events if type_of(each).told is Told.AT_TURN_START]
        title, past = f"Your move in turn {event.turn}", f"Turn {event.turn} began"
        for seat in self._seats:
            if seat.user_id:
                lines = (self.log.line_for(each, seat.id) for each in sights)
                news = cut_short(self._of_the_pack[event.turn][seat.user_id])
                news += cut_short([line.text for line in lines if line])
                asked = questions.of_turn(self.campaign) if waits else ""
                question = Question(asked, past, join("\n", news))
                text = join("\n", [tasks[seat.id] + ending, *news])
                yield Draft(seat.user_id, Kind.TURN, key, title, text, page, due, question)

    def _tasks_of_turn(self) -> dict[str, str]:
        """Word what each seat, by its id, can do as the turn begins."""
        seats = [seat.id for seat in self._seats]
        if not self.game.has_armies:
            return dict.fromkeys(seats, "Play your games and take your actions")
        sealed = self.game.settings.turn_mode == "sealed"
        armies = self.campaign.armies.on_the_map().values_list("seat", "engagement").distinct()
        free = {seat for seat, engagement in armies if engagement is None}
        held = {seat for seat, _ in armies} - free
        move = "Give your orders" if sealed else "Move your armies"
        return {
            seat: "Settle your battles to free your armies" if seat in held else move
            for seat in seats
        }

    def _digests(self, ended: Event) -> Iterator[Draft]:
        key, title = f"digest/{ended.line}/{ended.turn}", f"Turn {ended.turn} in brief"
        public, by_seat = digests(self.game, ended, self._seats)
        page = self._page("campaign-standings")
        if not channel_takes_gazette(self.campaign):
            yield Draft(None, Kind.DIGEST, key, title, public, page)
        if ended.turn < self.campaign.turn or not self._goes_on:
            page = f"{self._page('campaign-gazette')}?turn={ended.turn}"
        for reader, seat in self._members.items():
            own = cut_short(self._of_the_pack[ended.turn][reader])
            text = join("\n", [*own, by_seat.get(seat or "", public)])
            yield Draft(reader, Kind.DIGEST, key, title, text, page)

    def _ask_for_ruling(self, engagement: Engagement) -> Iterator[Draft]:
        title, page = (
            f"Rule on the battle at {engagement.hex}",
            reverse("engagement", args=[engagement.id]),
        )
        past = f"The battle at {engagement.hex} needed a ruling"
        question = Question(questions.of_engagement(engagement), past)
        for event in self._of_type(EngagementDisputed, EngagementFailed):
            if event.data["engagement"] == engagement.id:
                yield from self._to_gms(event, title, page, question)

    def _to_teammates(self, joined: Event) -> Iterator[Draft]:
        """Tell a team of its newcomer, who now sees its armies."""
        newcomer = next(seat for seat in self._seats if seat.id == joined.data["player"])
        title = say("{} is now your ally. If that is wrong, tell the GM", newcomer)
        key, page = f"event/{joined.id}", self._page("campaign-map")
        for seat in self._seats:
            is_ally = seat.side == newcomer.side and seat != newcomer
            if is_ally and seat.user_id not in (None, self.actor_id):
                yield Draft(seat.user_id, Kind.MESSAGE, key, title, joined.public_text, page)

    def _to_gms(self, event: Event, title: str, page: str, question: Question) -> Iterator[Draft]:
        """Ask the GMs about an event, in its full text, which even a GM who plays may read."""
        for gm in self._gms:
            if gm != self.actor_id:
                yield Draft(gm, Kind.GM, f"gm/{event.id}", title, event.text, page, None, question)

    def _of_type(self, *types: type[EventType]) -> list[Event]:
        return [event for event in self.events if type_of(event) in types]

    def _page(self, name: str) -> str:
        return reverse(name, args=[self.campaign.id])

    @cached_property
    def _engagements(self) -> dict[str, Engagement]:
        named = (event.data["engagement"] for event in self.events if "engagement" in event.data)
        ids = {*self.advanced, *named}
        rows = engagements.of_campaign(self.campaign).filter(id__in=ids) if ids else ()
        return {engagement.id: engagement for engagement in rows}

    @cached_property
    def _seats(self) -> list[Seat]:
        return list(self.campaign.seats.present())

    @cached_property
    def _gms(self) -> list[str]:
        return list(self.campaign.gms.values_list("id", flat=True))

    @cached_property
    def _users(self) -> dict[str, str]:
        """By seat, the id of its user."""
        return {seat.id: seat.user_id for seat in self._seats if seat.user_id}

    @cached_property
    def _members(self) -> dict[str, str | None]:
        """By user, the id of their seat."""
        seated = {seat.user_id: seat.id for seat in self._seats if seat.user_id}
        return dict.fromkeys(self._gms) | seated

"""The one door out: a campaign as one viewer may know it."""

from functools import cached_property

from campaign.models import Army, Campaign, Seat, Sighting
from campaign.selectors import armies, engagements, world
from campaign.selectors.documents import (
    ArmyDocument,
    CampaignDocument,
    EngagementDocument,
    PlayerDocument,
    SightingDocument,
    StateDocument,
)
from campaign.selectors.todo import todo
from campaign.selectors.viewer import Viewer
from rulebook.refusal import Malformed, Missing
from rulebook.strategy.fog import Knowledge, knowledge


class Picture:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer

    def campaign(self) -> CampaignDocument:
        campaign = self.viewer.campaign
        document: CampaignDocument = {
            "id": campaign.id,
            "name": campaign.name,
            "status": campaign.status,
            "turn": campaign.turn,
            "line": campaign.line,
            "deadline": campaign.deadline,
            "settings": self.viewer.settings.document(),
            "map_version": campaign.map_id,
        }
        if self.viewer.is_gm:
            document["invite"] = campaign.invite
        return document

    def player(self, seat_id: str) -> PlayerDocument:
        seat = Seat.objects.present().filter(campaign=self.viewer.campaign, id=seat_id).first()
        if seat is None:
            raise Missing
        return self._player(seat)

    def everyone(self) -> dict[str, PlayerDocument]:
        """By id, with removed players too, since past engagements name them."""
        return {seat.id: self._player(seat) for seat in self.viewer.campaign.seats.all()}

    def army(self, army_id: str) -> ArmyDocument:
        army = armies.find(self.viewer.campaign, army_id)
        return armies.describe(army, self.knowledge_of(army.id, army.seat.side))

    def engagement(self, engagement_id: str) -> EngagementDocument:
        return engagements.describe(
            engagements.find(self.viewer.campaign, engagement_id), self.viewer
        )

    def engagements(self, after: str | None, limit: int) -> list[EngagementDocument]:
        """Newest first."""
        rows = engagements.of_campaign(self.viewer.campaign).order_by("-ordinal")
        if after is not None:
            cursor = rows.filter(id=after).values_list("ordinal", flat=True).first()
            if cursor is None:
                raise Malformed("after", "There is no such engagement.")
            rows = rows.filter(ordinal__lt=cursor)
        return [engagements.describe(row, self.viewer) for row in rows[:limit]]

    def state(self) -> StateDocument:
        viewer, facts = self.viewer, world.of(self.viewer)
        ended = viewer.campaign.status == Campaign.Status.ENDED
        in_play = viewer.campaign.status not in (Campaign.Status.LOBBY, Campaign.Status.ENDED)
        first = [side for side in facts.standings if side["rank"] == 1]
        state: StateDocument = {
            "campaign": self.campaign(),
            "you": {
                "player": viewer.seat.id if viewer.seat else None,
                "gm": viewer.is_gm,
                "full_view": viewer.sees_all,
            },
            "players": [self._player(seat) for seat in facts.seats],
            "armies": [
                army.known_as[self.knowledge_of(army.id, army.side)] for army in facts.armies
            ],
            "holdings": facts.holdings,
            "engagements": [engagements.describe(row, viewer) for row in facts.engagements],
            "sightings": self._last_sightings(),
            "standings": facts.standings,
            "waiting_for": [seat.id for seat in facts.seats if in_play and not seat.ready],
            "winners": [player for side in first for player in side["players"]] if ended else [],
            "todo": [],
        }
        state["todo"] = todo(state, viewer.settings)
        return state

    def knowledge_of(self, army_id: str, side: str) -> Knowledge:
        if self.viewer.sees_all or side == self.viewer.side:
            return Knowledge.EVERYTHING
        return knowledge(self.viewer.settings.fog, spotted=army_id in self._spotted)

    def _player(self, seat: Seat) -> PlayerDocument:
        document: PlayerDocument = {
            "id": seat.id,
            "number": seat.number,
            "name": seat.name,
            "faction": seat.faction,
            "team": seat.team or None,
            "home": seat.home,
            "score": seat.score,
            "victories": seat.victories,
            "ready": seat.ready,
        }
        if self.viewer.sees_all or self.viewer.owns(seat.id):
            document["credits"] = seat.credits
        return document

    @cached_property
    def _spotted(self) -> set[str]:
        current = Sighting.objects.filter(
            campaign=self.viewer.campaign, side=self.viewer.side or "", current=True
        )
        return set(current.values_list("army_id", flat=True))

    def _last_sightings(self) -> list[SightingDocument]:
        if self.viewer.side is None:
            return []
        past = Sighting.objects.filter(
            campaign=self.viewer.campaign,
            side=self.viewer.side,
            current=False,
            army__in=Army.objects.in_being(),
        )
        rows = past.order_by("turn", "army_id").values_list(
            "army_id", "army__seat_id", "hex", "points", "turn"
        )
        return [
            {"army": army, "player": player, "hex": place, "points": points, "turn": turn}
            for army, player, place, points, turn in rows
        ]

"""Describes a campaign as one viewer may know it. Pages and the API read it through here."""

from contextlib import suppress

from campaign.core.sight import Sight
from campaign.core.transactions import QueryNeededError, read_snapshot, without_queries
from campaign.core.viewer import Viewer
from campaign.core.wording import mention
from campaign.models import Application, Army, Campaign, Engagement, Seat
from campaign.state import armies, challenges, club_night, engagements, offers, state_cache, supply
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import ApplicationDocument, CampaignDocument, PlayerDocument
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.documents.state import StateDocument
from campaign.state.land import known_land
from campaign.state.marks import Marks, phase
from campaign.state.pack_requests import requests_for
from campaign.state.standings import tie_break
from campaign.state.todo import todo
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Malformed, Missing
from rulebook.strategy.army_costs import points_left_to_add
from rulebook.strategy.fog import Knowledge


class VisibleState:
    """Makes the documents of a campaign for one viewer, with the fog applied."""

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
            "settings": self.viewer.game.settings.document(),
            "map_version": campaign.map_id,
            "picture": campaign.backdrop_fit,
            "put_away": campaign.put_away,
        }
        if (pack := self.viewer.game.pack) and campaign.pack_id:
            document["pack"] = {"name": pack.name, "version": campaign.pack_id}
        if self.viewer.is_gm:
            document["invite"] = campaign.invite
            document["spectator"] = campaign.spectator
            document["gms"] = sorted(map(mention, campaign.gms.all()))
            document["creator"] = mention(campaign.creator) if campaign.creator else None
        return document

    def player(self, seat_id: str) -> PlayerDocument:
        seat = Seat.objects.present().filter(campaign=self.viewer.campaign, id=seat_id).first()
        if seat is None:
            raise Missing
        player, marks = self.seat(seat), Marks.read(self.viewer.game, [seat.id])
        return marks.with_player(player, self.viewer) if marks else player

    def players_by_id(self) -> dict[str, PlayerDocument]:
        """Describe every player, removed ones too, since past engagements name them."""
        return {seat.id: self.seat(seat) for seat in self.viewer.campaign.seats.all()}

    def army(self, army_id: str) -> ArmyDocument:
        army = armies.find_known(self.viewer, army_id)
        return self._army(army, self.viewer.sight.of(army))

    def placed_army(self, army_id: str, put_at: str | None) -> ArmyDocument:
        """Describe an army that the GM has just put down, as a marker if the fog hides it.

        They do not learn where it fell back to, if their change voided its engagement.
        """
        army = armies.find(self.viewer.campaign, army_id)
        if known := self.viewer.sight.of(army):
            return self._army(army, known)
        marker = armies.describe(army, Knowledge.MARKER)
        return marker if put_at and army.place == Hex.named(put_at) else {**marker, "hex": None}

    def engagement(self, engagement_id: str) -> EngagementDocument:
        return engagements.describe(
            engagements.find(self.viewer.campaign, engagement_id), self.viewer
        )

    def engagements(self, after: str | None, limit: int) -> list[EngagementDocument]:
        """List a page of engagements, newest first."""
        rows = engagements.of_campaign(self.viewer.campaign).filter(abandoned=False)
        rows = rows.order_by("-ordinal")
        if after is not None:
            cursor = rows.filter(id=after).values_list("ordinal", flat=True).first()
            if cursor is None:
                raise Malformed("after", "There is no such engagement.")
            rows = rows.filter(ordinal__lt=cursor)
        return [engagements.describe(row, self.viewer) for row in rows[:limit]]

    def state(self) -> StateDocument:
        """Describe the whole campaign at one revision, which may be newer than the viewer's."""
        with read_snapshot():
            viewer = self.viewer.refreshed()
            return VisibleState(viewer)._state(state_cache.get(viewer.game))

    def polled_state(self) -> StateDocument:
        """Like `state`, for a viewer who has just been read. Most need no further query."""
        viewer, facts = self.viewer, state_cache.get(self.viewer.game)
        # The seat was read after the campaign, so it may have changed sides since this revision.
        is_on_its_side = viewer.seat is None or facts.side_of.get(viewer.seat.id) == viewer.side
        if facts.revision == viewer.campaign.revision and is_on_its_side:
            with suppress(QueryNeededError), without_queries():
                return self._state(facts)
        return self.state()

    def _state(self, facts: state_cache.CachedState) -> StateDocument:
        viewer = self.viewer
        ended = viewer.campaign.status == Campaign.Status.ENDED
        in_play = viewer.campaign.status not in (Campaign.Status.LOBBY, Campaign.Status.ENDED)
        first = [side for side in facts.standings if side["rank"] == 1]
        awaited = [seat.id for seat in facts.seats if not (seat.ready or seat.absent)]
        land = known_land(viewer, facts.rows.holdings)
        seen = facts.rows.sightings_of(viewer)
        fog = viewer.game.settings.fog
        sight = Sight(fog, viewer.side, lambda: seen.current, sees_all=viewer.sees_all)
        state: StateDocument = {
            "campaign": self.campaign(),
            "you": {
                "player": viewer.seat.id if viewer.seat else None,
                "gm": viewer.is_gm,
                "full_view": viewer.sees_all,
            },
            "players": self._players(facts),
            "armies": facts.armies_known_to(sight),
            "holdings": land.holdings,
            "engagements": [self._open_engagement(row, facts) for row in facts.rows.engagements],
            "sightings": [
                each
                for each in seen.earlier
                if facts.knowledge(each["army"], sight) < Knowledge.SPOTTED
            ],
            "standings": facts.standings,
            "waiting_for": awaited if in_play else [],
            "winners": [player for side in first for player in side["players"]] if ended else [],
            "tie_break": tie_break(facts.standings) if ended else None,
            "todo": [],
        }
        if facts.rows.marks:
            self._add_marks(state, facts.rows.marks, facts.rows.holdings)
        if land.last_seen is not None:
            state["last_seen"] = land.last_seen
        if supplied := supply.describe(state, viewer, facts.supply):
            state["supply"] = supplied
        if viewer.is_gm:
            applications = viewer.campaign.applications.select_related("user")
            state["applications"] = list(map(describe_application, applications))
            if requests := requests_for(viewer):
                state["requests"] = requests
        if facts.week and (viewer.seat or viewer.is_gm):
            state["club_night"] = club_night.describe(facts.week, facts.seats, viewer)
        if viewer.game.settings.challenges:
            state["challenges"] = challenges.standing(viewer)
        if (offered := offers.waiting(viewer)) is not None:
            state["offers"] = offered
        state["todo"] = todo(state, viewer.game.settings, has_armies=viewer.game.has_armies)
        return state

    def _players(self, facts: state_cache.CachedState) -> list[PlayerDocument]:
        viewer = self.viewer
        if viewer.is_gm or viewer.sees_all:
            return list(map(self.seat, facts.seats))
        if not facts.public_players:
            public = VisibleState(Viewer(viewer.campaign, None, is_gm=False))
            facts.public_players[:] = list(map(public.seat, facts.seats))
        mine = viewer.seat.id if viewer.seat else None
        return [
            self.seat(seat) if seat.id == mine or seat.asked_team else as_public
            for seat, as_public in zip(facts.seats, facts.public_players, strict=True)
        ]

    def _open_engagement(
        self, row: Engagement, facts: state_cache.CachedState
    ) -> EngagementDocument:
        if engagements.may_see_lists(row, self.viewer):
            return engagements.describe(row, self.viewer)
        key = row.id, self.viewer.is_gm
        if key not in facts.onlookers:
            facts.onlookers[key] = engagements.describe(row, self.viewer)
        return facts.onlookers[key]

    def _add_marks(self, state: StateDocument, marks: Marks, owners: dict[str, str]) -> None:
        viewer, pack = self.viewer, self.viewer.game.pack
        state["players"] = [marks.with_player(player, viewer) for player in state["players"]]
        state["armies"] = [marks.with_army(army, viewer) for army in state["armies"]]
        state["hexes"] = marks.hexes(owners, viewer)
        state["phase"] = phase(pack, viewer.campaign.turn) if pack else None
        state["awards"] = marks.awards

    def _army(self, army: Army, known: Knowledge) -> ArmyDocument:
        document = armies.describe(army, known)
        marks = Marks.read(self.viewer.game, [army.id, *(unit["id"] for unit in army.units)])
        return marks.with_army(document, self.viewer) if marks else document

    def seat(self, seat: Seat) -> PlayerDocument:
        """Describe a player, without a pack's marks."""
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
            "computer": seat.computer,
            "absent": seat.missed_too_many_turns,
            "vacant": seat.vacant,
        }
        if seat.sentries:
            document["sentries"] = seat.sentries
        mine = self.viewer.seat
        is_party = mine is not None and (mine == seat or mine.team == seat.asked_team)
        if seat.asked_team and (self.viewer.is_gm or is_party):
            document["asked_team"] = seat.asked_team
        if self.viewer.is_gm and seat.invite:
            document["invite"] = seat.invite
        if self.viewer.sees_all or self.viewer.owns(seat.id):
            document["credits"] = seat.credits
            if seat.refund_due:
                document["refund_due"] = seat.refund_due
            turn, settings = self.viewer.campaign.turn, self.viewer.game.settings
            if (left := points_left_to_add(seat.points_added, turn, settings)) is not None:
                document["points_to_add"] = left
        return document


def describe_application(application: Application) -> ApplicationDocument:
    return {
        "id": application.id,
        "username": application.user.get_username(),
        "name": application.name,
        "faction": application.faction,
        "team": application.team or None,
    }

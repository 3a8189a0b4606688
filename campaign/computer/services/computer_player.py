"""The computer plays a seat through the services that people use, from that seat's view (C9)."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from campaign.armies.selectors.mustering import muster
from campaign.armies.services import own_armies
from campaign.computer.selectors.knowledge import seat_knowledge
from campaign.computer.selectors.timing import IN_PLAY, move_is_due
from campaign.computer.services import pack_actions
from campaign.core.locking import Caller, Status
from campaign.core.viewer import Viewer
from campaign.engagements.services import consents, missions, results, start
from campaign.models import Campaign, Seat
from campaign.movement.services import moves, sealed_orders
from campaign.pack_rules.army_limits import army_limit_of
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from campaign.turns.services import progress
from rulebook.hexmap.army import MapArmy
from rulebook.hexmap.grid import Hex
from rulebook.hexmap.movement import Route
from rulebook.refusal import Missing, Refusal
from rulebook.strategy import army_costs, computer
from rulebook.strategy.engagement.engagement_stages import Stage


def play(seat_id: str) -> None:
    """Do all that a computer's seat has to do.

    A refusal is ignored: it means that the game moved on meanwhile, or that fog hid something.
    """
    with suppress(Refusal):
        player = _ComputerPlayer(seat_id)
        status = player.viewer.campaign.status
        if status in IN_PLAY:
            player.answer()
        if player.seat.ready:
            return
        if status == Status.RUNNING:
            if not move_is_due(player.viewer.campaign, seat_id):
                return
            player.act()
            player.march()
            if player.viewer.game.settings.turn_mode == "live":  # its armies now stand elsewhere
                player.act()
        if status in (Status.LOBBY, Status.RUNNING):
            player.spend()
        if status in IN_PLAY:
            progress.set_ready(player.caller, player.viewer.campaign.id)


class _ComputerPlayer:
    """One computer seat, with its state as last read."""

    seat: Seat
    viewer: Viewer
    state: StateDocument
    knowledge: computer.SeatKnowledge

    def __init__(self, seat_id: str) -> None:
        self._reload(seat_id)
        campaign = self.viewer.campaign
        self.caller = Caller(None, turn=campaign.turn, line=campaign.line, computer=seat_id)

    def answer(self) -> None:
        """Answer each engagement and each offer that waits for this seat."""
        for engagement in self.state["engagements"]:
            if self.seat.id in engagement["waiting_for"]:
                with suppress(Refusal):
                    self._answer(engagement)
        if self.viewer.game.pack:
            pack_actions.answer_offers(self.caller, self.seat)

    def act(self) -> None:
        """Take the pack's actions that are worth their cost."""
        if (pack := self.viewer.game.pack) and pack.actions:
            pack_actions.take_actions(self.caller, self.seat)

    def march(self) -> None:
        """Move or order each army."""
        self._reload(self.seat.id)
        claimed: set[Hex] = set()
        for army_id in self._own_armies():
            army = next((each for each in self.knowledge.armies if each.id == army_id), None)
            if army and (route := computer.choose_move(army, self.knowledge, claimed)):
                with suppress(Refusal):
                    self._send(army, route)

    def _send(self, army: MapArmy, route: Route) -> None:
        # A holding is worth going to even if the enemy has left it by then.
        target = None if route.end in self.viewer.game.board.holdings else route.engages
        pursues = target and self.viewer.game.settings.turn_mode == "sealed"
        goal = sealed_orders.Pursuit(target.id) if target and pursues else route.end
        answer: Mapping[str, Any] = moves.send_army(self.caller, army.id, goal)
        if "order" in answer:
            return
        if answer["engagement"] or answer["army"]["hex"] != str(route.end):
            self._reload(self.seat.id)
        else:
            others = [other for other in self.knowledge.armies if other is not army]
            arrived = replace(army, place=route.end, moved=True)
            self.knowledge = replace(self.knowledge, armies=[*others, arrived])

    def spend(self) -> None:
        """Raise armies, and add the credits that are left to those near home."""
        self._reload(self.seat.id)
        free = list(map(Hex.named, muster(self.viewer)["hexes"]))
        most_armies = {"max_armies": army_limit_of(self.viewer)}
        settings = self.viewer.game.settings.model_copy(update=most_armies)
        left = army_costs.points_left_to_add(
            self.seat.points_added, self.viewer.campaign.turn, settings
        )
        credits = self.seat.credits if left is None else min(self.seat.credits, left)
        count = len(self._own_armies())
        may_ride = not self.viewer.game.catalogue.rules.on_foot_by
        while free and (points := computer.choose_army_points(credits, count, settings)):
            points = min(points, self.viewer.game.catalogue.rules.most_points_alone())
            free.remove(place := computer.choose_mustering_hex(free, self.knowledge))
            rides = may_ride and computer.chooses_to_ride(count, settings)
            with suppress(Refusal):
                own_armies.raise_army(
                    self.caller,
                    self.viewer.campaign.id,
                    name=f"{self.seat.name[:70]} {count + 1}",
                    hex=str(place),
                    points=points,
                    mobility="mounted" if rides else "foot",
                )
                credits, count = credits - points, count + 1
        self._reinforce(credits)

    def _reinforce(self, credits: int) -> None:
        ground = muster(self.viewer)["ground"]
        near = [
            army
            for army in self.state["armies"]
            if army["player"] == self.seat.id and army["hex"] in ground and not army.get("units")
        ]
        most = min(
            self.viewer.game.settings.max_army, self.viewer.game.catalogue.rules.most_points_alone()
        )
        for army in sorted(near, key=lambda army: army["points"]):
            extra = min(credits, most - army["points"])
            with suppress(Refusal):
                if extra > 0:
                    own_armies.change_army(self.caller, army["id"], points=army["points"] + extra)
                    credits -= extra

    def _answer(self, engagement: EngagementDocument) -> None:
        id_, caller = engagement["id"], self.caller
        known = {army.id: army for army in self.knowledge.armies}
        match engagement["stage"]:
            case Stage.DISENGAGE:
                flee = self.knowledge.should_flee(
                    known[engagement["target"]], known[engagement["mover"]]
                )
                start.answer_attack(caller, id_, attempt=flee)
            case Stage.MISSION:
                mission, role = engagement["choices"][0], engagement["roles"][0]
                missions.pick_mission(caller, id_, mission=mission, role=role)
            case Stage.BATTLE:
                consents.agree_to_auto_resolve(caller, id_)
            case Stage.CONFIRM:
                results.confirm(caller, id_)

    def _own_armies(self) -> list[str]:
        return [
            army["id"]
            for army in self.state["armies"]
            if army["player"] == self.seat.id and army["status"] != "gone"
        ]

    def _reload(self, seat_id: str) -> None:
        seat = Seat.objects.present().filter(id=seat_id, computer=True).first()
        if seat is None:
            raise Missing
        self.seat = seat
        self.viewer = Viewer(Campaign.objects.get(id=seat.campaign_id), seat, is_gm=False)
        self.state = VisibleState(self.viewer).state()
        self.knowledge = seat_knowledge(self.state, self.viewer.game)

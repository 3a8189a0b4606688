"""The benchmark's `Campaign` on the product's services, to check the one in memory against.

Three things are swapped: the turns' seeds and the ids of seats and armies, which the dice depend
on, and the battle engine, for the same curve that the campaign in memory uses.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from django.db import transaction
from django.db.models.signals import pre_save

from accounts.models import User
from benchmarks.fairness.battle_model import Outcome
from benchmarks.fairness.interface import Game, Setup, Standing, View, army_id, as_result, force_id
from campaign.armies.services import own_armies
from campaign.challenges.services import challenges, gifts, upkeep
from campaign.club_night.services import attendance, drawing
from campaign.core.locking import SERVER, Caller, Change, Status, lock_campaign
from campaign.core.viewer import Viewer
from campaign.engagements.services import forces, missions, results, stages, timeouts
from campaign.engagements.services.closing import aftermath
from campaign.models import Army, Campaign, Challenge, Engagement, Seat, Turn
from campaign.movement.services import moves
from campaign.movement.services.sealed_orders import Pursuit
from campaign.players.services import joining
from campaign.setup.services import campaigns, opening
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from campaign.turns.services import progress
from rulebook.hexmap.army import MapArmy
from rulebook.hexmap.grid import Hex
from rulebook.strategy.army_costs import points_left_to_add
from rulebook.strategy.engagement.engagement_stages import Stage
from rulebook.strategy.stakes.challenges import ChallengeStatus


@contextmanager
def campaign_on_services(setup: Setup) -> Iterator["ServicesCampaign"]:
    """Make a campaign that is rolled back afterwards, so no task is sent and its ids are freed."""

    def make_repeatable(instance: object, **_: object) -> None:
        if not (isinstance(instance, Turn | Seat | Army) and instance._state.adding):
            return
        if isinstance(instance, Turn):
            instance.seed = setup.turn_seed(instance.number, secret=False)
            instance.spotting_seed = setup.turn_seed(instance.number, secret=True)
        elif isinstance(instance, Seat):
            instance.id = instance.name
        elif instance.status != Army.Status.OFF_MAP:
            earlier = Army.objects.filter(id__startswith=f"{instance.seat_id}-")
            instance.id = army_id(instance.seat_id, earlier.count())

    def named_force(change: Change, seat: Seat, *rest: Any) -> Army:
        force = new_force(change, seat, *rest)
        force.id = force_id(seat.id, change.campaign.turn)
        return force

    new_force = forces.new_force
    pre_save.connect(make_repeatable)
    try:
        with transaction.atomic(), patch.object(forces, "new_force", named_force):
            yield ServicesCampaign(setup)
            transaction.set_rollback(True)
    finally:
        pre_save.disconnect(make_repeatable)


class ServicesCampaign:
    """A campaign in the database. A seat's view is made from the `state/` that it is served."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        gm = User.objects.create(username="fairness-gm")
        campaign = campaigns.create_campaign(gm, "Fairness", setup.board, setup.settings)
        self._id, self._gm, self._as = campaign.id, Caller(gm), {}
        for seat in setup.homes:
            user = User.objects.create(username=seat)
            joining.accept_invitation(user, campaign.invite)
            self._as[seat] = Caller(user)

    def view(self, seat: str) -> View:
        state = self._state(seat)
        armies = sorted(state["armies"], key=lambda army: army["id"])
        turn, added = state["campaign"]["turn"], Seat.objects.get(id=seat).points_added
        return View(
            turn=turn,
            points_left_to_add=points_left_to_add(added, turn, self.setup.settings),
            credits=next(each["credits"] for each in state["players"] if each["id"] == seat),
            armies=[_piece(army) for army in armies if army["hex"]],
            scattered=sum((a["player"], a["status"]) == (seat, "scattered") for a in armies),
            holders={Hex.named(place): holder for place, holder in state["holdings"].items()},
            scores={player["id"]: player["score"] for player in state["players"]},
        )

    def games(self) -> list[Game]:
        return list(map(self._game, self._engagements()))

    def open_games(self, seat: str | None = None) -> list[Game]:
        games = map(self._game, self._engagements().open())
        return [game for game in games if not seat or seat in game.seats]

    def standings(self) -> dict[str, Standing]:
        return {
            each["players"][0]: Standing(each["rank"], each["score"], each["sources"]["battles"])
            for each in self._state(next(iter(self._as)))["standings"]
        }

    def has_ended(self) -> bool:
        return Campaign.objects.filter(id=self._id, status=Status.ENDED).exists()

    def raise_army(
        self, seat: str, place: Hex, points: int, *, stance: str, mounted: bool, scouts: bool
    ) -> None:
        own_armies.raise_army(
            self._as[seat],
            self._id,
            name="Army",
            hex=str(place),
            points=points,
            stance=stance,
            mobility="mounted" if mounted else "foot",
            scouts=scouts,
        )

    def resize(self, seat: str, army: str, points: int) -> None:
        own_armies.change_army(self._as[seat], army, points=points)

    def disband(self, seat: str, army: str) -> None:
        own_armies.disband_army(self._as[seat], army)

    def send(self, seat: str, army: str, goal: list[Hex] | str) -> None:
        moves.send_army(self._as[seat], army, Pursuit(goal) if isinstance(goal, str) else goal)
        self._catch_up()

    def attend(self, seat: str, *, coming: bool) -> None:
        attendance.answer(self._as[seat], self._id, coming=coming)

    def challenge(self, seat: str, defender: str, stake: Hex | None) -> None:
        name = str(stake) if stake else None
        challenges.make_challenge(self._as[seat], self._id, player=defender, stake=name)

    def challenges_to(self, seat: str) -> list[tuple[str, Hex | None]]:
        return [(each.challenger_id, each.staked_place) for each in self._open_to(seat)]

    def accept(self, seat: str, challenger: str) -> None:
        challenges.accept(self._as[seat], self._open_to(seat).get(challenger=challenger).id)

    def give(self, seat: str, place: Hex, receiver: str) -> None:
        gifts.give_holding(self._as[seat], self._id, hex=str(place), player=receiver)

    def pick_mission(self, seat: str, game: int, mission: str) -> None:
        engagement = self._engagement(game)
        role = "defender" if engagement.amphibious else "attacker"
        missions.pick_mission(self._as[seat], engagement.id, mission=mission, role=role)
        self._catch_up()

    def concede(self, seat: str, game: int) -> None:
        results.concede(self._as[seat], self._engagement(game).id)
        self._catch_up()

    def report(self, game: int, outcome: Outcome) -> None:
        engagement = self._engagement(game)
        result = as_result(outcome, _fielded(engagement))
        mover, target = (self._as[army.seat_id] for army in engagement.armies)
        results.report(mover, engagement.id, winner=result.winner, losses=result.losses)
        results.confirm(target, engagement.id)
        self._catch_up()

    def start(self) -> None:
        opening.start(self._gm, self._id)

    def draw(self) -> None:
        drawing.draw_by_hand(self._gm, self._id)
        self._catch_up()

    def take_defaults(self) -> None:
        with lock_campaign(self._id, SERVER) as change:
            upkeep.take_defaults(change)
            for id_ in list(self._engagements().exclude(due=None).values_list("id", flat=True)):
                timeouts.take_default(change, stages.load(id_))
        self._catch_up()

    def end_turn(self) -> None:
        progress.end_turn_by_hand(self._gm, self._id)
        self._catch_up()

    def _catch_up(self) -> None:
        """Do the workers' part, oldest battle first."""
        for waiting in self._engagements().filter(stage=Stage.RESOLVING):
            seed = waiting.battle.document["seed"]
            outcome = self.setup.curve.outcome(self._game(waiting).points, seed)
            result = as_result(outcome, _fielded(waiting))
            with stages.lock_engagement(waiting.id, SERVER) as (change, engagement):
                aftermath.close_as_fought(change, engagement, result, "worker")

    def _state(self, seat: str) -> StateDocument:
        row = Seat.objects.select_related("campaign").get(id=seat)
        return VisibleState(Viewer(row.campaign, row, is_gm=False)).state()

    def _engagements(self) -> Any:
        return Engagement.objects.filter(campaign_id=self._id).order_by("ordinal")

    def _engagement(self, number: int) -> Engagement:
        return self._engagements().get(ordinal=number)

    def _open_to(self, seat: str) -> Any:
        waiting = Challenge.objects.filter(defender=seat, status=ChallengeStatus.OPEN)
        return waiting.order_by("ordinal")

    def _game(self, engagement: Engagement) -> Game:
        leaders, result = (engagement.mover_id, engagement.target_id), engagement.result or {}
        picking = engagement.stage == Stage.MISSION
        movers, targets = engagement.player_ids_by_side
        return Game(
            number=engagement.ordinal,
            turn=engagement.turn_of_battle(self.setup.settings),
            origin=engagement.origin,
            on_the_sheet=engagement.table_turn is not None,
            place=engagement.place,
            stage=Stage(engagement.stage),
            sides=(tuple(movers), tuple(targets)),
            points=tuple(map(engagement.points_with, leaders)) if engagement.mission else (0, 0),
            picker=engagement.waiting_for[0] if picking else None,
            choices=tuple(engagement.cell["missions"]) if picking else (),
            mission=engagement.mission or None,
            outcome=result.get("outcome"),
            winner=leaders.index(result["winner"]) if result.get("winner") else None,
            settled_by=result.get("settled_by"),
        )


def _piece(army: Any) -> MapArmy:
    return MapArmy(
        army["id"],
        army["player"],
        Hex.named(army["hex"]),
        points=army.get("points", 0),
        mounted=army.get("mobility") == "mounted",
        scouts=army.get("scouts", False),
        moved=army["moved"],
        engaged=army["engagement"] is not None,
    )


def _fielded(engagement: Engagement) -> list[dict[str, int]]:
    return [
        {army: engagement.forces[army]["points"] for army in engagement.armies_with(leader)}
        for leader in (engagement.mover_id, engagement.target_id)
    ]

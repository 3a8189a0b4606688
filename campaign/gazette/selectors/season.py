"""Reads a campaign's past: how things stood after each turn, and the battles settled in it."""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from campaign.core.events.engagements import EngagementClosed
from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.core.wording import together
from campaign.models import Campaign, Engagement, Seat, Turn
from campaign.state import history
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import MarksDocument
from campaign.state.documents.state import StandingDocument
from campaign.state.snapshots import snapshot_of
from campaign.state.standings import standings
from campaign.state.visible import VisibleState
from rulebook.refusal import Missing
from rulebook.strategy.engagement.settled_by import people_fought
from rulebook.strategy.season.records import Placing, Records, Result, underdogs, upset


@dataclass(frozen=True)
class Position:
    """The campaign between two turns, as a viewer knew it. `game` has the map of that time."""

    game: Game
    seats: list[Seat]
    standings: list[StandingDocument]
    holdings: dict[str, str]
    armies: list[ArmyDocument]
    hexes: dict[str, MarksDocument]
    open_engagements: list[str]

    @cached_property
    def placings(self) -> dict[str, Placing]:
        return {
            player: Placing(side["rank"], side["score"])
            for side in self.standings
            for player in side["players"]
        }

    @property
    def leaders(self) -> list[StandingDocument]:
        return [side for side in self.standings if side["rank"] == 1]


class Season:
    """The turns that have ended, as one viewer may know them. None that a rewind abandoned."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.campaign = viewer.campaign
        self._positions: dict[int, Position] = {}

    @classmethod
    def in_public(cls, campaign: Campaign) -> "Season":
        """Return a campaign's season as a spectator knows it."""
        return cls(Viewer(campaign, None, is_gm=False))

    @cached_property
    def turns(self) -> dict[int, Turn]:
        kept = self.campaign.turns.filter(abandoned=False).defer("snapshot").order_by("number")
        return {turn.number: turn for turn in kept}

    @property
    def ended_turns(self) -> list[int]:
        return [number for number, turn in self.turns.items() if turn.ended_at]

    def ended_turn(self, number: int) -> Turn:
        if number not in self.ended_turns:
            raise Missing
        return self.turns[number]

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return self.campaign.seats.in_bulk()

    def names(self, players: Iterable[str]) -> str:
        return str(together(self.seats[player].name for player in players))

    def after(self, number: int) -> Position:
        """Return how things stood once a turn had ended. After turn 0 is the campaign's start."""
        if number not in self._positions:
            next_turn = self.turns.get(number + 1)
            self._positions[number] = self._at_start(next_turn) if next_turn else self._now()
        return self._positions[number]

    def changed_hands(self, number: int) -> dict[str, str]:
        """Return the hexes that a turn gave to somebody, each with its new owner."""
        before = self.after(number - 1).holdings
        now = self.after(number).holdings
        return {place: owner for place, owner in now.items() if before.get(place) != owner}

    def results_in(self, number: int) -> list[Result]:
        return self._results_by_turn.get(number, [])

    def records(self, number: int) -> Records:
        """Return the players' records at the end of a turn."""
        return Records(result for turn in range(number + 1) for result in self.results_in(turn))

    def upset(self, result: Result) -> int:
        before = self.after(result.turn - 1)
        return upset(result, before.placings, len(before.standings))

    def upset_by(self, player: str, result: Result) -> int:
        is_theirs = player in underdogs(result, self.after(result.turn - 1).placings)
        return self.upset(result) if is_theirs else 0

    @cached_property
    def battles(self) -> dict[str, Engagement]:
        """The engagements that were won or drawn, by id, without their lists."""
        decided = self.campaign.engagements.filter(
            abandoned=False, result__outcome__in=["victory", "draw"]
        )
        return decided.defer("forces", "report", "rolls", "setup_rolls").in_bulk()

    @cached_property
    def _results_by_turn(self) -> dict[int, list[Result]]:
        kept = {(turn.line, turn.number) for turn in self.turns.values()}
        closings: Any = self.campaign.events.filter(type=EngagementClosed.type)
        by_turn = defaultdict(list)
        for line, turn, id_ in closings.values_list("line", "turn", "data__engagement"):
            if (line, turn) in kept and id_ in self.battles:
                by_turn[turn].append(_result(self.battles[id_], turn))
        return by_turn

    def _at_start(self, turn: Turn) -> Position:
        then = snapshot_of(turn)
        vars(turn).pop("snapshot")
        seen = history.describe_start(self.viewer, turn, then)
        campaign = copy(self.campaign)
        campaign.map_id, campaign.pack_id = then["map"], then.get("pack")
        game = Game(campaign)
        seats = [copy(self.seats[row["id"]]) for row in then["seats"]]
        for seat, row in zip(seats, then["seats"], strict=True):
            vars(seat).update(row, won=False)
        return Position(
            game,
            seats,
            standings(seats, seen["holdings"], game.board),
            seen["holdings"],
            seen["armies"],
            seen.get("hexes", {}),
            [engagement["id"] for engagement in then["engagements"]],
        )

    def _now(self) -> Position:
        state = VisibleState(self.viewer).state()
        return Position(
            self.viewer.game,
            [seat for seat in self.seats.values() if not seat.removed],
            state["standings"],
            state["holdings"],
            state["armies"],
            state.get("hexes", {}),
            [],
        )


def _result(battle: Engagement, turn: int) -> Result:
    assert battle.result is not None
    movers, targets = battle.player_ids_by_side
    winner = battle.result["winner"]
    return Result(
        id=battle.id,
        turn=turn,
        sides=(tuple(movers), tuple(targets)),
        winning_side=None if winner is None else int(winner == battle.target_id),
        was_played=people_fought(battle.result["settled_by"], commanded=bool(battle.commanded_by)),
    )

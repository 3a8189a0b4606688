"""Gather the facts that decide what a closed battle pays each of its players (C16, C32)."""

from functools import cached_property

from django.db.models import Q

from campaign.core.game import Game
from campaign.models import Engagement, Pairing, Seat
from rulebook.strategy.battle_pay import PlayersBattle, Win, score_of_repeated_win
from rulebook.strategy.engagement.battle_results import is_first_between
from rulebook.strategy.engagement.settled_by import pays_as_played


class PayTerms:
    """One battle's place among the others of its turn."""

    def __init__(self, game: Game, engagement: Engagement) -> None:
        assert engagement.result is not None
        self._campaign, self._settings, self._rules = game.campaign, game.settings, game.rules
        self._engagement, self._result = engagement, engagement.result
        self._turn = engagement.turn_of_battle(game.settings)
        self._on_the_sheet = game.settings.pairing and engagement.table_turn is not None

    @cached_property
    def is_first_between_sides(self) -> bool:
        """A game on the sheet always is, and comes before any other, even while it is open."""
        if self._engagement.paid or self._on_the_sheet:
            return True
        earlier = (each.sides for each in self._others if each.paid or each.table_turn)
        return is_first_between(self._engagement.sides, earlier)

    def of(self, seat: Seat) -> PlayersBattle:
        engagement, settings = self._engagement, self._settings
        leader = engagement.leader_for(seat.id)
        enemy = engagement.target_seat if leader is engagement.mover else engagement.mover_seat
        won = self._result["winner"] == leader.id
        given_up = self._result["settled_by"] == "concession" and engagement.report is None
        is_listed = self._is_their_game(seat)
        counts_others = settings.pairing and not is_listed
        own = [each for each in self._others if seat.id in each.seat_ids] if counts_others else []
        return PlayersBattle(
            turn=self._turn,
            played=pays_as_played(self._result["settled_by"]),
            first_between_sides=self.is_first_between_sides,
            on_the_sheet=is_listed,
            other_battles=sum(not e.table_turn and e.ordinal < engagement.ordinal for e in own),
            has_sheet_game=any(each.table_turn for each in own),
            is_computer=seat.computer,
            against_computer=enemy.computer,
            conceded=given_up and not won,
            underdog=bool(won and settings.upset_score) and self._score(seat) < self._score(enemy),
        )

    def score_of_win(self, seat: Seat, score: int) -> int:
        """Return what is left of a winner's `score`, if they beat the same player lately."""
        if not (apart := self._settings.turns_between_wins):
            return score
        seats, enemy = self._campaign.seats.present(), self._engagement.loser_id
        victories = self._campaign.engagements.of_seat(seat).filter(
            abandoned=False, result__outcome="victory", grace_from__gte=self._turn - apart
        )
        others = [
            Win(each.turn_of_battle(self._settings), paid["score"])
            for each in victories.exclude(id=self._engagement.id)
            if each.result and (paid := each.result["rewards"].get(seat.id))
            if paid["victories"] and each.loser_id == enemy
        ]
        rivals = sum(other.side != seat.side for other in seats)
        return score_of_repeated_win(
            Win(self._turn, score), others, self._settings, self._rules.scoring, rivals=rivals
        )

    def _is_their_game(self, seat: Seat) -> bool:
        """In a battle of allies on the map, one of them may be away or have another game (C20)."""
        engagement = self._engagement
        if self._on_the_sheet and engagement.on_the_map and engagement.allies:
            lines = Pairing.objects.filter(engagement=engagement, seat=seat, turn__abandoned=False)
            return lines.exists()
        return self._on_the_sheet

    @cached_property
    def _others(self) -> list[Engagement]:
        """The turn's other engagements that were, or may yet be, fought."""
        of_turn = Q(turn=self._turn)
        if self._settings.pairing:
            of_turn = Q(table_turn=self._turn) | Q(table_turn=None, grace_from=self._turn)
        found = self._campaign.engagements.filter(of_turn, abandoned=False)
        if not self._settings.pairing:
            found = found.filter(paid=True)
        return [
            each
            for each in found.exclude(id=self._engagement.id)
            .select_related("mover_seat", "target_seat")
            .defer("forces", "rolls", "setup_rolls", "cell", "report")
            if each.result is None or each.result["outcome"] in ("victory", "draw")
        ]

    @cached_property
    def _scores_at_turn_start(self) -> dict[str, int]:
        turns = self._campaign.turns.filter(abandoned=False, number__lte=self._turn)
        return turns.order_by("number").values_list("scores", flat=True).last() or {}

    def _score(self, seat: Seat) -> int:
        """The score of the seat's side when the battle's turn began."""
        team = self._campaign.seats.present().filter(team=seat.team)
        side = team.values_list("id", flat=True) if seat.team else [seat.id]
        return sum(self._scores_at_turn_start.get(id_, 0) for id_ in side)

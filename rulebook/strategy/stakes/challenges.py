"""Who may challenge whom, and what an answer or a silence leads to (C25)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rulebook.refusal import Illegal, NotNow, Refusal
from rulebook.strategy.settings import Settings

# Two sides meet by challenge, and a player forfeits, at most once in this many turns.
REST_TURNS = 3
MOST_A_TURN = 3


class ChallengeStatus(StrEnum):
    """Where a challenge stands."""

    OPEN = "open"
    ACCEPTED = "accepted"  # and waits for the draw
    SCHEDULED = "scheduled"  # it has become a game
    DECLINED = "declined"
    FORFEITED = "forfeited"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"


STANDING = (ChallengeStatus.OPEN, ChallengeStatus.ACCEPTED)
_REFUSED = (ChallengeStatus.DECLINED, ChallengeStatus.FORFEITED)


class ChallengeRecord(NamedTuple):
    """A challenge, by its players' ids. `closed_in_turn` is None while it stands."""

    challenger: str
    defender: str
    turn: int
    status: str
    closed_in_turn: int | None


@dataclass(frozen=True)
class ChallengeHistory:
    """The public facts that limit challenges, back to `REST_TURNS` ago."""

    turn: int
    # Each player's side.
    sides: Mapping[str, str]
    challenges: Sequence[ChallengeRecord]
    # The turn and the two players of each game that was not on the map.
    games: Collection[tuple[int, str, str]]
    # Whether declining can cost the stake, so that no new challenge may take an open one's place.
    has_forfeits: bool = False
    # The computer players whom the draw would not pair with a person (C20).
    out_of_reach: Collection[str] = ()

    def objection_to_any(self, challenger: str) -> Refusal | None:
        """Return why this player can challenge nobody now, if that is so."""
        own = [each for each in self.challenges if each.challenger == challenger]
        if any(each.status in STANDING for each in own):
            detail = "You have a challenge standing. Withdraw it before you make another."
            return NotNow("challenge_standing", detail, rule="C25")
        if self.has_forfeits and any(
            (each.defender, each.status) == (challenger, ChallengeStatus.OPEN)
            for each in self.challenges
        ):
            detail = "You have been challenged. Answer that before you challenge anybody."
            return NotNow("answer_first", detail, rule="C25")
        took_forfeit = any(
            (each.status, each.closed_in_turn) == (ChallengeStatus.FORFEITED, self.turn)
            for each in own
        )
        if took_forfeit or self._is_booked(challenger):
            detail = "You already have a challenge to settle, or have settled one this turn."
            return NotNow("one_challenge_a_turn", detail, rule="C25")
        if sum(each.turn == self.turn for each in own) >= MOST_A_TURN:
            detail = f"You have made {MOST_A_TURN} challenges this turn, which is the most."
            return NotNow("too_many_challenges", detail, rule="C25")
        return None

    def objection(self, challenger: str, defender: str) -> Refusal | None:
        """Return why a player who is free to challenge cannot pick this opponent, if so."""
        pair = {self.sides[challenger], self.sides[defender]}
        if len(pair) == 1:
            detail = "You cannot challenge your own side."
            return Illegal("own_side", detail, rule="C25", field="player")
        if defender in self.out_of_reach:
            detail = "The draw pairs people with people, so you cannot challenge the computer."
            return Illegal("computer_not_drawn", detail, rule="C25", field="player")

        def is_between(one: str, other: str) -> bool:
            return {self.sides[one], self.sides[other]} == pair

        theirs = [each for each in self.challenges if is_between(each.challenger, each.defender)]
        if any(each.status in STANDING for each in theirs):
            detail = "A challenge already stands between your two sides."
            return NotNow("already_challenged", detail, rule="C25", field="player")
        met = [turn for turn, *players in self.games if is_between(*players)]
        met += [each.closed_in_turn or 0 for each in theirs if each.status in _REFUSED]
        if met and self.turn < (again := max(met) + REST_TURNS):
            detail = f"Your sides had a game or a challenge lately. Try again from turn {again}."
            return NotNow("met_lately", detail, rule="C25", field="player")
        if self._is_booked(defender):
            detail = "That player has accepted another challenge."
            return NotNow("opponent_booked", detail, rule="C25", field="player")
        return None

    def check(self, challenger: str, defender: str) -> None:
        if refusal := self.objection_to_any(challenger) or self.objection(challenger, defender):
            raise refusal

    def forfeits(self, defender: str, settings: Settings, *, away: bool) -> bool:
        """Whether declining costs this player the stake: never if away, and seldom twice."""
        lately = any(
            (each.defender, each.status) == (defender, ChallengeStatus.FORFEITED)
            and self.turn < (each.closed_in_turn or 0) + REST_TURNS
            for each in self.challenges
        )
        return settings.declining == "forfeit" and not (away or lately)

    def _is_booked(self, player: str) -> bool:
        return any(
            each.status == ChallengeStatus.ACCEPTED
            or (each.status, each.closed_in_turn) == (ChallengeStatus.SCHEDULED, self.turn)
            for each in self.challenges
            if player in (each.challenger, each.defender)
        )


def silence_accepts(settings: Settings, *, away: bool) -> bool:
    """Whether an unanswered challenge is accepted. Otherwise it lapses: silence never forfeits."""
    return settings.declining == "forfeit" and not away


def forfeit_may_take_a_holding(settings: Settings) -> bool:
    """Say no under full fog, where keeping one would show that a hidden army is in it."""
    return settings.fog != "full"


def computer_accepts(own_score: int, challengers_score: int, *, risks_a_holding: bool) -> bool:
    """Whether a computer player accepts. It will not stake a holding against a player ahead.

    `risks_a_holding` is whether accepting does so, and declining would not.
    """
    return not risks_a_holding or challengers_score <= own_score


def has_missed_its_draws(accepted_in_turn: int, ending_turn: int) -> bool:
    """Whether an accepted challenge lapses as a turn ends. It waits for the next turn's draw."""
    return ending_turn > accepted_in_turn

"""A player makes, accepts, declines or withdraws a challenge (C25)."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import Max

from campaign.challenges.selectors.challenges import history
from campaign.challenges.services import answers
from campaign.core.events.stakes import ChallengeMade, ChallengeWithdrawn
from campaign.core.locking import Caller, Change, Status, lock_campaign, lock_campaign_of
from campaign.engagements.selectors.territory import known_territory
from campaign.models import Challenge
from campaign.territory.services.holdings import named_seat
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Missing, NotNow, NotYours
from rulebook.strategy.stakes.challenges import STANDING
from rulebook.strategy.stakes.stakes import check_stake


def make_challenge(
    caller: Caller, campaign_id: str, *, player: str, stake: str | None = None
) -> Challenge:
    """Challenge a player, for one of their holdings or else for credits."""
    with lock_campaign(campaign_id, caller) as change:
        seat, campaign, settings = change.require_seat(), change.campaign, change.game.settings
        if not settings.challenges:
            raise NotNow("no_challenges", "This campaign is played without challenges.", rule="C25")
        change.require_status(Status.RUNNING)
        defender = named_seat(change, player)
        place = None if stake is None else Hex.named(stake, "stake")
        history(change.game).check(seat.id, defender.id)
        if place:
            check_stake(place, defender.id, known_territory(change.game, change.viewer.sight))
        challenge = Challenge.objects.create(
            campaign=campaign,
            ordinal=campaign.challenges.aggregate(last=Max("ordinal", default=0))["last"] + 1,
            challenger=seat,
            defender=defender,
            stake=str(place or ""),
            turn=campaign.turn,
            due=change.now + timedelta(hours=settings.answer_hours),
        )
        change.log.add(ChallengeMade(challenge=challenge, game=change.game))
        if defender.computer:
            answers.answer_as_computer(change, challenge)
            challenge.refresh_from_db()
        return challenge


def accept(caller: Caller, challenge_id: str) -> None:
    with _lock_as_defender(caller, challenge_id) as (change, challenge):
        answers.accept(change, challenge)


def decline(caller: Caller, challenge_id: str) -> None:
    with _lock_as_defender(caller, challenge_id) as (change, challenge):
        answers.decline(change, challenge)


def withdraw(caller: Caller, challenge_id: str) -> None:
    """Take back a challenge that has not yet become a game."""
    with _lock(caller, challenge_id) as (change, challenge):
        if change.seat != challenge.challenger:
            raise NotYours("not_your_challenge", "Only the challenger can withdraw a challenge.")
        _require_status(change, challenge, *STANDING)
        answers.close(change, challenge, Challenge.Status.WITHDRAWN)
        change.log.add(ChallengeWithdrawn(challenge=challenge))


@contextmanager
def _lock(caller: Caller, challenge_id: str) -> Iterator[tuple[Change, Challenge]]:
    with lock_campaign_of(Challenge, challenge_id, caller) as change:
        challenge = change.campaign.challenges.with_players().filter(id=challenge_id).first()
        if challenge is None:
            raise Missing  # a rewind has just undone it
        yield change, challenge


@contextmanager
def _lock_as_defender(caller: Caller, challenge_id: str) -> Iterator[tuple[Change, Challenge]]:
    with _lock(caller, challenge_id) as (change, challenge):
        if change.seat != challenge.defender:
            raise NotYours("not_your_answer", "Only the player who is challenged can answer.")
        _require_status(change, challenge, Challenge.Status.OPEN)
        yield change, challenge


def _require_status(change: Change, challenge: Challenge, *allowed: str) -> None:
    if challenge.status not in allowed:
        raise NotNow("wrong_status", f"This challenge is already {challenge.status}.", rule="C25")
    change.require_status(Status.RUNNING)

"""What follows when a challenge is accepted, declined or lapses (C25)."""

from django.db.models import Q

from campaign.challenges.selectors.challenges import would_forfeit
from campaign.challenges.selectors.gifts import gift_limits
from campaign.challenges.services.fixtures import fixtures_for
from campaign.challenges.services.gifts import pass_holding
from campaign.core.events.stakes import (
    ChallengeAccepted,
    ChallengeDeclined,
    ChallengeLapsed,
    StakeTaken,
)
from campaign.core.locking import Change
from campaign.engagements.selectors.territory import true_territory
from campaign.engagements.services import missions, off_map
from campaign.engagements.services.closing import rewards
from campaign.models import Challenge
from rulebook.strategy.scoring import Reward
from rulebook.strategy.stakes import challenges

Status = Challenge.Status


def accept(change: Change, challenge: Challenge, *, by_default: bool = False) -> None:
    """Accept a challenge. Its two players' other open challenges lapse."""
    pairing = change.game.settings.pairing
    challenge.status, challenge.due = Status.ACCEPTED, None
    challenge.accepted_in_turn = change.campaign.turn
    challenge.save()
    change.log.add(
        ChallengeAccepted(challenge=challenge, by_default=by_default, waits_for_the_draw=pairing)
    )
    players = (challenge.challenger_id, challenge.defender_id)
    others = change.campaign.challenges.filter(
        Q(challenger__in=players) | Q(defender__in=players), status=Status.OPEN
    )
    for other in others.with_players():
        lapse(change, other, "one of them has another challenge to play")
    if not pairing:
        make_game(change, challenge)


def make_game(change: Change, challenge: Challenge) -> None:
    """Make an accepted challenge's game, in a campaign with no draw."""
    fixtures = fixtures_for(change, [(challenge.challenger, challenge.defender)])
    [game] = off_map.create_games(change, fixtures)
    missions.fight_unless_for_the_table(change, game)


def decline(change: Change, challenge: Challenge) -> None:
    """Decline a challenge. A forfeited holding passes only if it could have been given (C26)."""
    defender, challenger, place = challenge.defender, challenge.challenger, challenge.staked_place
    forfeits = would_forfeit(change.game, defender)
    close(change, challenge, Status.FORFEITED if forfeits else Status.DECLINED)
    declined = ChallengeDeclined(challenge=challenge, status=challenge.status)
    if not forfeits:
        change.log.add(declined)
        return
    limits = gift_limits(change.game, true_territory(change.game))
    may_pass = challenges.forfeit_may_take_a_holding(change.game.settings)
    if place and may_pass and not limits.objection(place, defender.id, challenger.id):
        change.log.add(declined)
        pass_holding(change, place, defender, challenger)
        title = change.game.board.title(place)
        change.log.add(
            StakeTaken(
                place=place, place_title=title, taker=challenger, loser=defender, forfeited=True
            )
        )
    else:
        declined.fine = change.game.settings.stake_credits
        change.log.add(declined)
        rewards.pay(defender.id, Reward(credits=-declined.fine))


def answer_as_computer(change: Change, challenge: Challenge) -> None:
    defender = challenge.defender
    risks_a_holding = bool(challenge.stake) and not would_forfeit(change.game, defender)
    scores = defender.score, challenge.challenger.score
    if challenges.computer_accepts(*scores, risks_a_holding=risks_a_holding):
        accept(change, challenge)
    else:
        decline(change, challenge)


def take_default(change: Change, challenge: Challenge) -> None:
    """Answer a challenge that its defender did not (C6)."""
    settings, defender = change.game.settings, challenge.defender
    if defender.computer:
        answer_as_computer(change, challenge)
    elif challenges.silence_accepts(settings, away=defender.is_away(settings)):
        accept(change, challenge, by_default=True)
    else:
        lapse(change, challenge, "it was not answered in time")


def lapse(change: Change, challenge: Challenge, why: str) -> None:
    close(change, challenge, Status.LAPSED)
    change.log.add(ChallengeLapsed(challenge=challenge, why=why))


def close(change: Change, challenge: Challenge, status: str) -> None:
    challenge.status, challenge.due, challenge.closed_in_turn = status, None, change.campaign.turn
    challenge.save()

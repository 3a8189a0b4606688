"""Keep challenges in step with the clock and the rest of the campaign (C25)."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from campaign.challenges.services import answers
from campaign.core.locking import SERVER, Change, Status, lock_campaign_of
from campaign.models import Challenge
from rulebook.strategy.stakes.challenges import has_missed_its_draws

_OPEN, _ACCEPTED = Challenge.Status.OPEN, Challenge.Status.ACCEPTED


def unanswered() -> QuerySet[Challenge]:
    """The challenges whose time to answer has run out."""
    due = Challenge.objects.filter(due__lte=timezone.now(), campaign__status=Status.RUNNING)
    return due.order_by("due", "ordinal")


def answer_overdue(challenge_id: str) -> None:
    with lock_campaign_of(Challenge, challenge_id, SERVER) as change:
        for challenge in unanswered().filter(id=challenge_id):
            answers.take_default(change, challenge)


def take_defaults(change: Change) -> None:
    """Answer every open challenge, since the GM ends the turn by hand (C6)."""
    for challenge in _each(change, _OPEN):
        answers.take_default(change, challenge)


def end_turn(change: Change) -> None:
    for challenge in _each(change, _ACCEPTED):
        assert challenge.accepted_in_turn is not None
        if has_missed_its_draws(challenge.accepted_in_turn, change.campaign.turn):
            answers.lapse(change, challenge, "no draw could pair them")


def lapse_all(change: Change, why: str) -> None:
    for challenge in _each(change, _OPEN, _ACCEPTED):
        answers.lapse(change, challenge, why)


def review(change: Change) -> None:
    """Follow a change to the seats, teams or settings."""
    settings, is_running = change.game.settings, change.campaign.status == Status.RUNNING
    for challenge in _each(change, _OPEN, _ACCEPTED):
        challenger, defender = challenge.challenger, challenge.defender
        if not settings.challenges:
            answers.lapse(change, challenge, "the campaign no longer has challenges")
        elif challenger.removed or defender.removed:
            answers.lapse(change, challenge, "one of them is no longer in the campaign")
        elif challenger.side == defender.side:
            answers.lapse(change, challenge, "they are now on one side")
        elif challenge.status == _ACCEPTED and not settings.pairing:
            answers.make_game(change, challenge)
        elif challenge.status == _OPEN and defender.computer and is_running:
            answers.answer_as_computer(change, challenge)


def put_off(change: Change, pause: timedelta) -> None:
    change.campaign.challenges.exclude(due=None).update(due=F("due") + pause)


def restart_clocks(change: Change) -> None:
    """Give each open challenge its whole time to answer, after a rewind or an import."""
    since = change.campaign.paused_at or change.now
    due = since + timedelta(hours=change.game.settings.answer_hours)
    change.campaign.challenges.filter(status=_OPEN).update(due=due)


def rewind(change: Change) -> None:
    """Put challenges and gifts back as they were when the campaign's present turn first began."""
    challenges, turn = change.campaign.challenges, change.campaign.turn
    change.campaign.gifts.filter(turn__gte=turn).delete()
    challenges.filter(turn__gte=turn).delete()
    challenges.filter(closed_in_turn__gte=turn).update(status=_ACCEPTED, closed_in_turn=None)
    challenges.filter(accepted_in_turn__gte=turn).update(accepted_in_turn=None)
    challenges.standing().filter(accepted_in_turn=None).update(status=_OPEN)
    challenges.standing().filter(game__abandoned=False).update(
        status=Challenge.Status.SCHEDULED, closed_in_turn=turn - 1
    )
    restart_clocks(change)
    review(change)


def _each(change: Change, *statuses: str) -> Iterator[Challenge]:
    """The challenges with these statuses. Each is read when reached, as one may close another."""
    matching = change.campaign.challenges.filter(status__in=statuses).with_players()
    for challenge_id in list(matching.values_list("id", flat=True)):
        yield from matching.filter(id=challenge_id)

"""Makes and closes offers, and keeps their clocks in step with the campaign (P11)."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db.models import F

from campaign.core.events.pack_actions import OfferLapsed, OfferMade
from campaign.core.locking import Change, Status
from campaign.models import Engagement, Offer, Seat
from campaign.state.snapshots import OfferRow
from rulebook.packs import limits
from rulebook.packs.facts import ActionOffered
from rulebook.packs.parts import Moment
from rulebook.packs.play.offers import write_context
from rulebook.packs.play.outcomes import Outcome


def make(
    change: Change, outcomes: Iterable[Outcome], engagement_id: str | None, moment: str
) -> list[str]:
    """Store and log the offers among some outcomes. Returns the lines for the caller's seat."""
    campaign, pack = change.campaign, change.game.pack
    offered = [
        (outcome.cause, fact)
        for outcome in outcomes
        for fact in outcome.facts
        if isinstance(fact, ActionOffered)
    ]
    # A result that is corrected after the end makes its offers, which take their defaults at once.
    is_too_late = campaign.status == Status.ENDED and moment != Moment.BATTLE_SETTLED
    if pack is None or not offered or is_too_late:
        return []
    seats = Seat.objects.in_bulk({fact.player for _, fact in offered})
    waiting = list(campaign.offers.values_list("seat_id", "ordinal"))
    counts = {id_: sum(seat == id_ for seat, _ in waiting) for id_ in seats}
    last = max((ordinal for _, ordinal in waiting), default=0)
    made, lines = [], []
    for ordinal, (cause, fact) in enumerate(offered, last + 1):
        seat, name = seats[fact.player], pack.actions[fact.action].name
        offer = Offer(
            campaign=campaign,
            seat=seat,
            ordinal=ordinal,
            action=fact.action,
            cause=cause,
            taken_by_default=fact.default == "take",
            context=write_context(fact.context),
            engagement_id=engagement_id,
            moment=moment,
            turn=campaign.turn,
            due=_new_deadline(change),
        )
        counts[seat.id] += 1
        if counts[seat.id] > limits.OPEN_OFFERS:
            why = f"At most {limits.OPEN_OFFERS} offers can wait for one player."
            line = _log_lapse(change, offer, why)
        else:
            made.append(offer)
            line = change.log.add(
                OfferMade(player=seat, action=fact.action, name=name, offer=offer)
            )
            change.wakes_computers |= seat.computer
        if seat == change.seat:
            lines.append(line)
    Offer.objects.bulk_create(made)
    return lines


def lapse(change: Change, offer: Offer, why: str) -> None:
    """Close an offer with nothing done. `why` is a sentence for its player."""
    _log_lapse(change, offer, why)
    offer.delete()


def take_back(change: Change, engagement: Engagement, moment: Moment, player: Seat | None) -> None:
    """Close the offers that a battle's rules made, to all or to a `player` who has left it."""
    settled = moment is Moment.BATTLE_SETTLED
    why = "The battle\u2019s result was corrected." if settled else "The game is off."
    made = change.campaign.offers.filter(engagement=engagement, moment=moment)
    if player:
        made, why = made.filter(seat=player), "It was for a battle that they have left."
    for offer in made:
        lapse(change, offer, why)


def review(change: Change) -> None:
    """Close the offers that a change to the pack or the seats has made void."""
    pack = change.game.pack
    change.campaign.offers.filter(seat__removed=True).delete()
    void = change.campaign.offers.exclude(action__in=pack.analysis.offered if pack else ())
    for offer in void.select_related("seat"):
        lapse(change, offer, "The campaign\u2019s rules no longer offer it.")


def restore(change: Change, rows: Iterable[OfferRow]) -> None:
    """Put back the offers of a snapshot. They get new ids, so no earlier answer can meet one."""
    change.campaign.offers.all().delete()
    Offer.objects.bulk_create(
        Offer(campaign=change.campaign, due=_new_deadline(change), **row) for row in rows
    )
    review(change)


def put_off(change: Change, pause: timedelta) -> None:
    if change.campaign.pack_id:
        change.campaign.offers.update(due=F("due") + pause)


def restart_clocks(change: Change) -> None:
    """Give each offer its whole time to answer, after an import."""
    if change.campaign.pack_id:
        change.campaign.offers.update(due=_new_deadline(change))


def _new_deadline(change: Change) -> datetime:
    since = change.campaign.paused_at or change.now
    return since + timedelta(hours=change.game.settings.answer_hours)


def _log_lapse(change: Change, offer: Offer, why: str) -> str:
    pack = change.game.pack
    action = pack.actions.get(offer.action) if pack else None
    name, from_rule = action.name if action else offer.cause, action is None
    return change.log.add(
        OfferLapsed(player=offer.seat, action=offer.action, name=name, why=why, from_rule=from_rule)
    )

"""A player takes one of the pack's actions, or declines an offer (P11)."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.core.events.pack_actions import ActionTaken, OfferDeclined
from campaign.core.locking import Caller, Change, lock_campaign
from campaign.models import Offer, Seat
from campaign.pack_rules.applying import apply_outcomes
from campaign.pack_rules.choices import WHEN_OFFERED, SeatActions
from campaign.pack_rules.dice import dice_source
from campaign.pack_rules.loading import load_world
from campaign.pack_rules.storing import stored_key
from rulebook.packs.parts import Action
from rulebook.packs.play.actions import take
from rulebook.packs.world import Key, World
from rulebook.refusal import Missing, NotNow

_SKIPPED = (
    "It took too long to work out, so it did nothing and cost nothing, but it counts as taken. "
    "The GM has been told."
)


@dataclass(frozen=True)
class Taken:
    """An action that was taken, with what its player may read of what it did."""

    target: str | None
    lines: list[str]


def take_action(
    caller: Caller,
    campaign_id: str,
    action: str,
    target: str | None = None,
    *,
    offer: str | None = None,
    cost: Mapping[str, int] | None = None,
) -> Taken:
    """Take an action, unless it now costs other than `cost`.

    Of several offers of it, that is `offer`, or else the oldest that allows the target.
    """
    with lock_campaign(campaign_id, caller) as change:
        seat, declared = change.require_seat(), _declared(change, action)
        world = load_world(change)
        own = SeatActions(change.viewer, world)
        waiting = _offers_of(change, seat, action, offer) if _is_offered(change, action) else []
        if refusal := own.why_closed(waiting[0] if waiting else None):
            raise refusal
        key = own.targets.read(declared.target.kind if declared.target else None, target)
        among = None if key is None else [key]
        allowing = (each for each in waiting if own.one(action, each, among).choices.costs)
        used = next(allowing, waiting[0]) if waiting else None
        return carry_out(change, own, world, action, key, used, cost=cost)


def decline_offer(
    caller: Caller, campaign_id: str, action: str, *, offer: str | None = None
) -> None:
    """Decline `offer`, or else the oldest offer of an action."""
    with lock_campaign(campaign_id, caller) as change:
        seat, name = change.require_seat(), _declared(change, action).name
        change.require_status(*WHEN_OFFERED)
        _offers_of(change, seat, action, offer)[0].delete()
        change.log.add(OfferDeclined(player=seat, action=action, name=name))


def carry_out(
    change: Change,
    own: SeatActions,
    world: World,
    action: str,
    target: Key | None,
    offer: Offer | None,
    *,
    cost: Mapping[str, int] | None = None,
) -> Taken:
    """Check an action, do it in `world`, and store and log it. That uses up its offer."""
    seat, declared = own.seat, own.pack.actions[action]
    taken = seat.actions_taken.get(action, 0)
    outcome = take(
        own.pack,
        world,
        own.known,
        action,
        own.part_in(offer),
        target,
        dice_source(change, f"use-{taken + 1}"),
        times_taken=taken,
        agreed_cost=cost,
    )
    seat.actions_taken[action] = taken + 1
    seat.save(update_fields=["actions_taken"])
    if offer:
        seat.offers.filter(id=offer.id).delete()
    kind = declared.target.kind if declared.target else None
    event = ActionTaken(
        player=seat,
        action=action,
        name=declared.name,
        target=None if target is None else stored_key(target),
        target_name=own.targets.name(kind, target) if kind and target is not None else "",
        by_default=seat is not change.seat,
    )
    change.log.add(event)
    lines = apply_outcomes(change, [outcome], offer=offer if offer and offer.moment else None)
    return Taken(event.target, [_SKIPPED] if outcome.skipped else lines)


def _declared(change: Change, action: str) -> Action:
    pack = change.game.pack
    if pack is None or action not in pack.actions:
        raise Missing
    return pack.actions[action]


def _is_offered(change: Change, action: str) -> bool:
    return change.game.pack is not None and action in change.game.pack.analysis.offered


def _offers_of(change: Change, seat: Seat, action: str, offer_id: str | None) -> list[Offer]:
    """Find a player's offers of an action, oldest first. There is at least one."""
    offers = list(seat.offers.filter(action=action, **{"id": offer_id} if offer_id else {}))
    if not offers:
        name = _declared(change, action).name
        detail = f"No offer of \u201c{name}\u201d waits for you. It may have been answered already."
        raise NotNow("not_offered", detail, rule="P11")
    return offers

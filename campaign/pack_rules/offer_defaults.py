"""Gives each offer that nobody answered its default (P11)."""

from django.db.models import QuerySet
from django.utils import timezone

from campaign.core.locking import SERVER, Change, lock_campaign
from campaign.core.viewer import Viewer
from campaign.models import Offer
from campaign.pack_rules import offers
from campaign.pack_rules.actions import carry_out
from campaign.pack_rules.choices import WHEN_OFFERED, SeatActions
from campaign.pack_rules.loading import load_world
from rulebook.packs.play.actions import choices
from rulebook.packs.play.offers import TURNS_TO_ANSWER, default_target
from rulebook.packs.world import World


def unanswered() -> QuerySet[Offer]:
    """The offers whose time to answer has run out."""
    return Offer.objects.filter(due__lte=timezone.now(), campaign__status__in=WHEN_OFFERED)


def campaigns_with_unanswered() -> set[str]:
    return set(unanswered().values_list("campaign_id", flat=True))


def answer_overdue(campaign_id: str) -> None:
    with lock_campaign(campaign_id, SERVER) as change:
        _take_defaults(change, unanswered().filter(campaign=campaign_id))


def end_turn(change: Change) -> None:
    """Answer the offers that have waited through this whole turn."""
    made_by = change.campaign.turn - TURNS_TO_ANSWER
    _take_defaults(change, change.campaign.offers.filter(turn__lte=made_by))


def answer_all(change: Change) -> None:
    """Answer every offer, since the GM ends the turn by hand (C6)."""
    _take_defaults(change, change.campaign.offers.all())


def end_campaign(change: Change) -> None:
    """Answer every offer. Any that those answers make in turn have no time left."""
    answer_all(change)
    for offer in change.campaign.offers.all() if change.campaign.pack_id else ():
        offers.lapse(change, offer, "The campaign has ended.")


def _take_defaults(change: Change, waiting: QuerySet[Offer]) -> None:
    if not (change.campaign.pack_id and waiting.exists()):
        return
    offers.review(change)
    world: World | None = None
    for id_ in list(waiting.values_list("id", flat=True)):
        # Read when it is reached, since an earlier default may have changed its seat.
        offer = Offer.objects.select_related("seat").get(id=id_)
        if offer.taken_by_default:
            world = world or load_world(change)
            _take(change, world, offer)
        else:
            offers.lapse(change, offer, "It was not answered, and cost nothing.")


def _take(change: Change, world: World, offer: Offer) -> None:
    own = SeatActions(Viewer(change.campaign, offer.seat, is_gm=False), world)
    taken = offer.seat.actions_taken.get(offer.action, 0)
    found = choices(own.pack, own.known, offer.action, own.part_in(offer), times_taken=taken)
    if found.refusal:
        why = f"It was not answered, and could not be taken. {found.refusal.detail}"
        offers.lapse(change, offer, why)
    else:
        carry_out(change, own, world, offer.action, default_target(found), offer)

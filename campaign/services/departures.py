"""C9 [H]: a person deletes their account, and their campaigns go on without them."""

from django.db.models import Q
from django.urls import reverse

from accounts.ids import new_id
from accounts.models import NoticeKind, User
from campaign.models import Campaign, Channel, Seat
from campaign.services import pseudonyms, turns
from campaign.services.door import SERVER, Caller, Change, Status, changing
from campaign.services.notices.drafts import Draft, store


def leave_campaigns(user: User) -> None:
    """Call it in the transaction that deletes the account."""
    theirs = Campaign.objects.filter(Q(seats__user=user) | Q(gms=user) | Q(applications__user=user))
    # In one order, so that two who leave at once cannot wait for each other's locks.
    for campaign_id in sorted(set(theirs.values_list("id", flat=True))):
        with changing(campaign_id, SERVER) as change:
            seat = change.campaign.seats.filter(user=user).first()
            pseudonyms.forget_username(change, user.get_username(), seat)
            change.campaign.applications.filter(user=user).delete()
            if seat:
                _vacate(change, seat)
            is_deserted = change.campaign.gms.contains(user) and not _step_down(change, user)
            if seat and not is_deserted:
                turns.end_if_all_are_ready(change)
        if is_deserted:
            _close(campaign_id, user)


def _vacate(change: Change, seat: Seat) -> None:
    is_over = change.campaign.status == Status.ENDED
    seat.user, seat.invite = None, None if is_over else new_id()
    seat.ready, seat.looked_in_turn = False, None
    seat.save()
    text = f"The player of {seat.name} has deleted their account."
    change.log.announce("player.left", text, player=seat.id)
    if not is_over:
        advice = f"{text} Send the seat's link to a new player, or give it to the computer."
        page = reverse("desk-player", args=[seat.id])
        for gm in change.campaign.gms.all():
            _tell(change, gm, f"The seat of {seat.name} is free", advice, page)


def _step_down(change: Change, user: User) -> bool:
    """The earliest player who is not absent succeeds the last GM. False if nobody is left."""
    campaign = change.campaign
    if campaign.gms.exclude(id=user.id).exists():
        change.log.announce("gm.removed", "A GM has deleted their account.")
    else:
        people = campaign.seats.present().filter(user__is_active=True)
        heir = min(people, key=lambda seat: (seat.absent, seat.number), default=None)
        if heir is None or heir.user is None:
            return False
        campaign.gms.add(heir.user)
        text = f"The GM has deleted their account, so {heir.name} is now the GM."
        change.log.announce("gm.added", text, player=heir.id)
        page = reverse("campaign-desk", args=[campaign.id])
        _tell(change, heir.user, f"You are now the GM of {campaign.name}", text, page)
    campaign.gms.remove(user)
    return True


def _close(campaign_id: str, last_gm: User) -> None:
    """No person is left in it, so it ends, and no link leads to it any more."""
    with changing(campaign_id, SERVER) as change:
        campaign = change.campaign
        campaign.invite, campaign.spectator = new_id(), None
        campaign.seats.update(invite=None)
        campaign.applications.all().delete()
        Channel.objects.filter(campaign=campaign).delete()
    if campaign.status != Status.ENDED:
        turns.finish(Caller(last_gm), campaign_id, reason="Nobody is left to play it.")


def _tell(change: Change, gm: User, title: str, text: str, page: str) -> None:
    draft = Draft(gm.id, NoticeKind.GM, f"departure/{new_id()}", title, text, page)
    store(change.campaign, [draft], change.now)

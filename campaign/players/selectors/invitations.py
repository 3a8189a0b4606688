"""What an invitation link shows before its holder has joined."""

from accounts.models import User
from campaign.core.game import Game
from campaign.models import Application, Campaign, Seat
from campaign.state.documents.answers import InvitationDocument
from rulebook.packs.teams import teams_in_play
from rulebook.refusal import Missing


def invited_to(code: str) -> tuple[Campaign, Seat | None]:
    """The campaign and, where the invitation is to one seat, that seat."""
    if seat := Seat.objects.present().filter(invite=code).select_related("campaign").first():
        return seat.campaign, seat
    if campaign := Campaign.objects.filter(invite=code).first():
        return campaign, None
    raise Missing


def invitation(code: str) -> InvitationDocument:
    campaign, offered = invited_to(code)
    seats, game = list(campaign.seats.present()), Game(campaign)
    teams = [seat.team for seat in seats if seat.team]
    teams += teams_in_play(game.pack.teams if game.pack else (), teams)
    return {
        "campaign": campaign.id,
        "name": campaign.name,
        "status": campaign.status,
        "open": campaign.status != Campaign.Status.ENDED,
        "needs_approval": offered is None and campaign.status != Campaign.Status.LOBBY,
        "seat": offered.name if offered else None,
        "gms": sorted(gm.get_username() for gm in campaign.gms.all()),
        "settings": game.settings.document(),
        "players": [seat.name for seat in seats],
        "teams": sorted(set(teams)),
    }


def asked_to_join(user: User) -> dict[str, str]:
    """The names, by id, of the campaigns whose GM has yet to answer the user (C9)."""
    waiting = Application.objects.filter(user=user).exclude(campaign__status=Campaign.Status.ENDED)
    return dict(waiting.values_list("campaign_id", "campaign__name"))

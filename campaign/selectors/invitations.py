"""What an invitation link shows before its holder has joined."""

from campaign.models import Campaign
from campaign.selectors.documents import InvitationDocument
from campaign.selectors.game import Game
from rulebook.refusal import Missing


def invited_to(code: str) -> Campaign:
    campaign = Campaign.objects.filter(invite=code).first()
    if campaign is None:
        raise Missing
    return campaign


def invitation(code: str) -> InvitationDocument:
    campaign = invited_to(code)
    seats = list(campaign.seats.present())
    return {
        "campaign": campaign.id,
        "name": campaign.name,
        "status": campaign.status,
        "open": campaign.status == Campaign.Status.LOBBY,
        "gms": sorted(gm.get_username() for gm in campaign.gms.all()),
        "settings": Game(campaign).settings.document(),
        "players": [seat.name for seat in seats],
        "teams": sorted({seat.team for seat in seats if seat.team}),
    }

"""C12: a GM who also plays may open the full view, and everyone is then told."""

from accounts.models import User
from campaign.selectors.viewer import Viewer, viewer_of
from campaign.services.door import Caller, changing
from rulebook.refusal import NotYours


def look(user: User, campaign_id: str, *, full_view: bool) -> Viewer:
    """The user's viewer. The full view is announced the first time in each turn."""
    viewer = viewer_of(user, campaign_id, full_view=full_view)
    if not full_view or viewer.sees_all:
        return viewer
    if not viewer.is_gm:
        raise NotYours("gm_only", "Only the GM can open the full view.")
    with changing(campaign_id, Caller(user)) as change:
        seat = change.require_seat()
        if seat.looked_in_turn != change.campaign.turn:
            seat.looked_in_turn = change.campaign.turn
            seat.save(update_fields=["looked_in_turn"])
            text = f"The GM, {seat.name}, opened the full view of the campaign."
            change.log.announce("gm.full_view", text, player=seat.id)
    return viewer_of(user, campaign_id, full_view=True)

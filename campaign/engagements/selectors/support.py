"""Find the armies that could join a battle from the hexes around it (C27)."""

from campaign.core.game import Game
from campaign.core.viewer import Viewer
from campaign.models import Army, Engagement
from campaign.state import armies, engagements
from campaign.state.documents.armies import ArmyDocument
from rulebook.strategy.engagement.allies import may_support
from rulebook.strategy.engagement.engagement_stages import BEFORE_THE_BATTLE
from rulebook.strategy.fog import Knowledge


def free_to_join(game: Game, engagement: Engagement) -> list[Army]:
    """Both sides' armies that could join now, whatever their orders say. Fog is not applied."""
    if not (game.settings.support and engagement.holds_ground) or engagement.forces:
        return []
    place, sides = engagement.place, engagement.sides
    near = game.campaign.armies.on_the_map().near(place, 1).select_related("seat")
    return [
        army
        for army in near.order_by("column", "row")
        if may_support(army.piece, place, sides, game.board, has_order=bool(army.order))
    ]


def standing_by(viewer: Viewer, engagement_id: str) -> list[ArmyDocument]:
    """Those of the viewer's own side, while the mission has yet to be settled."""
    if not viewer.game.settings.support:
        return []
    engagement = engagements.find(viewer.campaign, engagement_id)
    free = free_to_join(viewer.game, engagement) if engagement.stage in BEFORE_THE_BATTLE else []
    return [
        armies.describe(army, Knowledge.EVERYTHING)
        for army in free
        if army.seat.side == viewer.side
    ]

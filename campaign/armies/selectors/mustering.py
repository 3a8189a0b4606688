"""Where a player may raise an army (C2)."""

from campaign.core.game import Game
from campaign.core.sight import Sight
from campaign.core.viewer import Viewer
from campaign.engagements.selectors.territory import named_stakes
from campaign.models import Campaign, Holding, Seat
from campaign.state.documents.answers import MusterDocument
from rulebook.hexmap.board import Board
from rulebook.hexmap.grid import Hex
from rulebook.strategy import army_costs, mustering


def bases(seat: Seat, board: Board) -> list[Hex]:
    """The hexes near which a player may muster: their home and their side's holdings (C2)."""
    return [seat.home_hex, *(held.place for held in Holding.objects.of_side(seat).proper(board))]


def arrives_later(game: Game, seat: Seat, place: Hex) -> bool:
    """Whether an army that the seat raises here forms only when the next turn begins (C34)."""
    started = game.campaign.status != Campaign.Status.LOBBY
    seats = game.campaign.seats.present()
    rivals = () if started else (other for other in seats if other.side != seat.side)
    homes = (rival.home_hex for rival in rivals)
    return army_costs.arrives_later(place, homes, game.board, game.settings, started=started)


def muster(viewer: Viewer) -> MusterDocument:
    """List the viewer's mustering ground, and those of its hexes that look free."""
    if viewer.seat is None or not viewer.game.has_armies:
        return {"hexes": [], "ground": []}
    board = viewer.game.board
    ground = mustering.mustering_ground(bases(viewer.seat, board), board)
    known = Sight.now(viewer.game, viewer.side).known(viewer.campaign.armies.pieces())
    free = ground - mustering.blocked_hexes(known, board) - named_stakes(viewer.campaign)
    home, layout = viewer.seat.home_hex, board.layout
    nearest_home_first = sorted(free, key=lambda place: (layout.distance(place, home), place))
    return {"hexes": list(map(str, nearest_home_first)), "ground": list(map(str, sorted(ground)))}

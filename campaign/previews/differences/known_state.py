"""A copy of all that one viewer knows of a campaign, which later changes leave as it is."""

from collections import defaultdict
from copy import deepcopy
from dataclasses import dataclass

from campaign.core.viewer import Viewer
from campaign.core.wording import join, mention, mention_of
from campaign.models import Army, Campaign, Channel, Pairing, Seat
from campaign.state import engagements
from campaign.state.documents.engagements import EngagementDocument
from campaign.state.land import known_land
from campaign.state.marks import Marks
from campaign.state.standings import standings
from campaign.state.visible import VisibleState
from rulebook.hexmap.board import Board
from rulebook.packs.document import Pack
from rulebook.schema import Document
from rulebook.strategy.fog import Knowledge


@dataclass(frozen=True)
class KnownState:
    """What one viewer knows at one moment.

    `armies` holds whole rows: show of each only what its `Knowledge` allows.
    """

    seat: str | None
    sees_all: bool
    campaign: Document
    board: Board
    ruleset: str
    catalogue: str
    players: dict[str, Document]
    names: dict[str, str]
    holdings: dict[str, str]
    pack: Pack | None
    # Secret ones too: show only those that `packs.of_marks` lets through.
    marks: Marks | None
    armies: dict[str, tuple[Army, Knowledge]]
    # By ordinal, which two trial runs of one change agree on, as they do not on a new id.
    engagements: dict[int, EngagementDocument]


def _club_night(viewer: Viewer, seats: list[Seat], names: dict[str, str]) -> dict[str, Document]:
    """By seat id, whether each player is coming and whom they play in this turn."""
    campaign, settings = viewer.campaign, viewer.game.settings
    if not settings.pairing or not (viewer.seat or viewer.is_gm):
        return {}
    known: dict[str, Document] = {
        seat.id: {"coming": seat.is_coming(settings), "usually comes": seat.usually_comes}
        for seat in seats
    }
    lines = Pairing.objects.filter(
        turn__campaign=campaign, turn__abandoned=False, turn__number=campaign.turn
    )
    sides: defaultdict[tuple[str | None, bool], list[str]] = defaultdict(list)
    for line in lines:
        sides[line.engagement_id, line.with_mover].append(names[line.seat_id])
    for line in lines:
        opponents = join(" and ", sides[line.engagement_id, not line.with_mover])
        known.setdefault(line.seat_id, {})["plays"] = opponents or "nobody: a bye"
    return known


def known_state(viewer: Viewer) -> KnownState:
    """Copy what the viewer knows of the campaign now."""
    campaign, visible = viewer.campaign, VisibleState(viewer)
    seats, everyone = list(campaign.seats.present()), visible.players_by_id()
    names = {id_: mention_of(id_, player["name"]) for id_, player in everyone.items()}
    holdings = known_land(viewer).holdings
    about: Document = deepcopy(dict(visible.campaign()))
    if campaign.status == Campaign.Status.ENDED:
        sides = standings(seats, holdings, viewer.game.board)
        about["winner"] = join(" and ", (side["name"] for side in sides if side["rank"] == 1))
    if viewer.is_gm:
        about["newcomers"] = list(map(mention, campaign.applications.all()))
        channel = Channel.objects.filter(campaign=campaign)
        about["channel"] = channel.values_list("address", "kinds").first()
    armies = campaign.armies.findable().select_related("seat")
    club = _club_night(viewer, seats, names)
    return KnownState(
        seat=viewer.seat.id if viewer.seat else None,
        sees_all=viewer.sees_all,
        campaign=about,
        board=viewer.game.board,
        ruleset=campaign.ruleset_id,
        catalogue=campaign.catalogue_id,
        players={
            seat.id: {**everyone[seat.id], "name": names[seat.id], "user": seat.user_id}
            | club.get(seat.id, {})
            for seat in seats
        },
        names=names,
        holdings=holdings,
        pack=viewer.game.pack,
        marks=Marks.read(viewer.game),
        armies={army.id: (army, known) for army in armies if (known := viewer.sight.of(army))},
        engagements={
            row.ordinal: engagements.describe(row, viewer)
            for row in engagements.of_campaign(campaign).filter(abandoned=False)
        },
    )

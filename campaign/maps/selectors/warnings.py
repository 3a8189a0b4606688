"""What a GM should know before saving a map, worked out from only what that GM can see."""

from collections import defaultdict
from collections.abc import Iterator

from typing_extensions import TypedDict

from campaign.core.viewer import Viewer
from campaign.models import Campaign
from campaign.state.documents.state import StateDocument
from campaign.state.visible import VisibleState
from rulebook.hexmap.board import Board
from rulebook.hexmap.flaws import Flaw, find_flaws
from rulebook.hexmap.grid import Hex
from rulebook.strategy.redrawing import homes_after, is_stranded


class MapWarningDocument(TypedDict):
    """One thing to know about a draft of the map.

    `code` is dry_port, home_cut_off, home_moves, holding_lost, engagement_moves or army_moves.

    Only a dry port keeps the map from being saved.
    """

    code: str
    hex: str
    text: str


class MapCheckDocument(TypedDict):
    """The warnings about a draft of the map."""

    warnings: list[MapWarningDocument]


def check_map(viewer: Viewer, draft: Board) -> MapCheckDocument:
    """List the draft's flaws, and what saving it would move or take away."""
    state = VisibleState(viewer).state()
    before = [Hex.named(player["home"]) for player in state["players"]]
    in_lobby = viewer.campaign.status == Campaign.Status.LOBBY
    after = homes_after(before, viewer.game.board, draft, in_lobby=in_lobby)
    found = list(find_flaws(draft, list(dict.fromkeys([*after, *draft.homes]))))
    for player, was, home in zip(state["players"], before, after, strict=True):
        if home != was:
            text = f"The home of {player['name']} will move from {was} to {draft.title(home)}."
            found.append(Flaw("home_moves", home, text))
    found += _displacements(state, viewer.game.board, draft)
    return {"warnings": [{"code": code, "hex": str(at), "text": text} for code, at, text in found]}


def _displacements(state: StateDocument, old: Board, draft: Board) -> Iterator[Flaw]:
    names = {player["id"]: player["name"] for player in state["players"]}
    ground: defaultdict[str, list[Hex]] = defaultdict(list)
    for name, holder in state["holdings"].items():
        if (place := Hex.named(name)) in draft.ownable:
            continue
        if place in old.holdings:
            text = f"{names[holder]} will lose {old.title(place)}, which is a holding no more."
            yield Flaw("holding_lost", place, text)
        else:
            ground[holder].append(place)
    for holder, (place, *others) in ground.items():
        more = f" and {len(others):,} more" if others else ""
        text = f"{names[holder]} will lose {place}{more}, which can be owned no more."
        yield Flaw("holding_lost", place, text)
    for engagement in state["engagements"]:
        if not draft.is_land(place := Hex.named(engagement["hex"])):
            text = f"The engagement at {place} will go on at the nearest free land."
            yield Flaw("engagement_moves", place, text)
    for army in state["armies"]:
        free_at = None if army["engagement"] else army["hex"]
        if free_at and is_stranded(place := Hex.named(free_at), old, draft):
            text = f"The army of {names[army['player']]} at {place} will go to the nearest land."
            yield Flaw("army_moves", place, text)

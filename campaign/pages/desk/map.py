"""The map editor, and taking the campaign away."""

from typing import Any

from campaign.addresses import public_address
from campaign.pages.desk.base import DeskPage
from campaign.services import backdrops
from rulebook import limits
from rulebook.hexmap.document import write_map
from rulebook.hexmap.terrain import LETTERS


class MapEditorPage(DeskPage):
    template_name = "campaign/desk/map.html"
    drawer = "map"

    def context(self) -> dict[str, Any]:
        return {
            "map": write_map(self.viewer.board),
            "terrains": [(terrain.value, letter) for terrain, letter in LETTERS.items()],
            "longest_side": limits.MAP_SIDE,
            "longest_name": limits.NAME,
            "longest_reason": limits.STORY,
            "most_picture_bytes": backdrops.MOST_BYTES,
        }


class ExportPage(DeskPage):
    template_name = "campaign/desk/export.html"
    drawer = "export"

    def context(self) -> dict[str, Any]:
        offers = [
            (player, public_address(self.request, "invitation", player["invite"]))
            for player in self.state["players"]
            if "invite" in player
        ]
        return {"offers": offers}

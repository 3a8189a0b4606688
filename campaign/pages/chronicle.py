"""The Chronicle: the campaign's story, beside the map as the viewer knew it at any turn."""

from django.http import HttpRequest, HttpResponse

from campaign.pages.base import MemberPage
from campaign.selectors import history
from campaign.selectors.picture import Picture
from campaign.selectors.viewer import Viewer
from rulebook.hexmap.document import write_map


class ChroniclePage(MemberPage):
    template_name = "campaign/chronicle.html"
    section = "chronicle"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        return self.show(200, **chronicle_context(self.viewer))


def chronicle_context(viewer: Viewer) -> dict[str, object]:
    return {
        "map": write_map(viewer.board),
        "turns": history.turns(viewer),
        "players": Picture(viewer).everyone(),
    }

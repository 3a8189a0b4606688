"""The API routes and pages of `campaign.spectators`."""

from django.urls import path

from campaign.album.api import PhotosView, PhotoView
from campaign.dice.api import DiceRecordView, RollsView, SeedsView, SpreadView
from campaign.engagements.api.engagements import EngagementsView
from campaign.gazette.api import GazetteMapView, GazetteView
from campaign.maps.api.map_picture import MapPictureView
from campaign.maps.api.maps import MapView
from campaign.rules.api.house_rules import RulesView
from campaign.spectators.api import for_spectators
from campaign.spectators.pages import watch_chronicle, watch_dice, watch_gazette, watch_map
from campaign.state_api.views import EventsView, StateView
from campaign.turns.api.history import PastTurnView, TurnsView
from campaign.web.api import MemberView

# By name: the route under the spectator link, and the members' view that answers it.
_PUBLIC: dict[str, tuple[str, type[MemberView]]] = {
    "state": ("state/", StateView),
    "map": ("map/", MapView),
    "map-picture": ("map/picture/", MapPictureView),
    "rules": ("rules/", RulesView),
    "events": ("events/", EventsView),
    "engagements": ("engagements/", EngagementsView),
    "photos": ("photos/", PhotosView),
    "photo": ("photos/<slug:photo>/", PhotoView),
    "turns": ("turns/", TurnsView),
    "turn": ("turns/<int:number>/", PastTurnView),
    "gazette": ("gazettes/<int:number>/", GazetteView),
    "gazette-map": ("gazettes/<int:number>/map/", GazetteMapView),
    "seeds": ("seeds/", SeedsView),
    "rolls": ("rolls/", RollsView),
    "spread": ("rolls/spread/", SpreadView),
    "dice-record": ("rolls/download/", DiceRecordView),
}

api = [
    path(
        f"spectate/<slug:id>/{route}",
        for_spectators(view, f"spectate_{name.replace('-', '_')}").as_view(),
        name=f"api-spectate-{name}",
    )
    for name, (route, view) in _PUBLIC.items()
]

pages = [
    path("watch/<slug:code>/", watch_map, name="spectate"),
    path("watch/<slug:code>/chronicle/", watch_chronicle, name="spectate-chronicle"),
    path("watch/<slug:code>/gazette/", watch_gazette, name="spectate-gazette"),
    path("watch/<slug:code>/dice/", watch_dice, name="spectate-dice"),
]

"""The GM desk's pages for editing and removing players."""

from typing import Any

from campaign.models import Seat
from campaign.players.pages.seating import AddComputerForm, HandOverForm
from campaign.players.services import seats
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.desk import DeskPage
from campaign.web.fields import NameField, ReasonField, WholeField
from campaign.web.links import link_with_qr_code

_LARGEST_TOTAL = 10**9


class EditPlayerForm(Action):
    """Changes a player's name, team, home, score or credits."""

    slug = "player"
    previewed = True
    template_name = "campaign/players/player_form.html"

    name = NameField()
    faction = NameField(required=False)
    score = WholeField("Score", -_LARGEST_TOTAL, _LARGEST_TOTAL)
    credits = WholeField("Credits", 0, _LARGEST_TOTAL)
    home = NameField(label="Home hex")
    team = NameField(required=False, help_text="Leave it blank for none.")
    reason = ReasonField()

    def __init__(self, page: ActionPage, player: PlayerDocument) -> None:
        super().__init__(page)
        self.player = player
        self.start_from({**player})
        if "credits" not in player:
            self.fields["credits"].required = False
            self.fields["credits"].help_text = "Hidden from your seat. Fill it in to set them."

    def perform(self) -> str:
        seats.update_seat(self.page.caller, self.player["id"], **self.changes())
        return f"{self.cleaned_data['name']} is saved."

    def next_address(self) -> str:
        return self.page.address("desk-players")


class RemovePlayerForm(Action):
    """Removes a player, with their armies and holdings."""

    slug = "remove"
    previewed = True

    reason = ReasonField()

    def __init__(self, page: ActionPage, player: PlayerDocument) -> None:
        super().__init__(page)
        self.player = player

    def perform(self) -> str:
        seats.remove_seat(self.page.caller, self.player["id"], **self.cleaned_data)
        return f"{self.player['name']} has left the campaign."

    def next_address(self) -> str:
        return self.page.address("desk-players")


class PlayersPage(DeskPage):
    """The GM desk's list of players."""

    template_name = "campaign/players/gm_list.html"
    desk_tab = "players"

    def context(self) -> dict[str, Any]:
        return {"add_computer": self.offer(AddComputerForm(self))}


class PlayerPage(DeskPage):
    """The GM desk's page for one player."""

    model = Seat
    template_name = "campaign/players/gm_player.html"
    desk_tab = "players"

    def context(self) -> dict[str, Any]:
        player = self.visible.player(self.kwargs["id"])
        code = player.get("invite")
        return {
            "player": player,
            "edit": self.offer(EditPlayerForm(self, player)),
            "remove": self.offer(RemovePlayerForm(self, player)),
            "hand_over": self.offer(HandOverForm(self, player)),
            "seat_link": link_with_qr_code(self.request, "invitation", code) if code else None,
        }

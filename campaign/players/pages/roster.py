"""The Armies tab: each player with their armies, and the form for one's own name."""

from typing import Any

from battles.pages.try_battle_form import sentries_field
from campaign.armies.pages.own_armies import armies_by_player, why_none_can_be_raised
from campaign.armies.selectors.hiring import has_hiring
from campaign.players.services import seats
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import NameField


class PlayerNameForm(Action):
    """Changes the player's own name and faction."""

    slug = "banner"

    name = NameField()
    faction = NameField(label="Faction (optional)", required=False)

    def __init__(self, page: ActionPage, me: PlayerDocument) -> None:
        super().__init__(page)
        self.me = me
        if choices := page.viewer.game.catalogue.rules.sentry_choices():
            self.fields["sentries"] = sentries_field(choices)
        self.start_from({**me})

    def perform(self) -> str:
        seats.update_seat(self.page.caller, self.me["id"], **self.changes())
        return "Saved."


class ArmiesPage(ActionPage):
    """The Armies tab."""

    template_name = "campaign/armies/list.html"
    section = "armies"

    def context(self) -> dict[str, Any]:
        me, everyone = self.me, armies_by_player(self)
        others = [(player, armies) for player, armies in everyone if player != me]
        context: dict[str, Any] = {
            "others": others,
            "has_hiring": has_hiring(self.viewer.game),
            "sightings": [(self.players[seen["player"]], seen) for seen in self.state["sightings"]],
        }
        if me:
            context["mine"] = next(armies for player, armies in everyone if player == me)
            context["cannot_raise"] = why_none_can_be_raised(self, me)
            if self.state["campaign"]["status"] != "ended":
                context["name_form"] = self.offer(PlayerNameForm(self, me))
        return context

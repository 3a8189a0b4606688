"""The page on which a player gives a holding to another."""

from collections.abc import Sequence
from typing import Any

from django import forms

from campaign.challenges.selectors.gifts import limits_known_to
from campaign.challenges.services.gifts import give_holding
from campaign.models import Campaign
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import player_choices, radios
from rulebook.hexmap.grid import Hex
from rulebook.strategy.stakes.gifts import TURNS_BETWEEN_GIFTS, last_turn_for_gifts


class GiftForm(Action):
    """Gives one of `places` to one of `players`."""

    slug = "gift"

    def __init__(
        self, page: ActionPage, places: Sequence[Hex], players: Sequence[PlayerDocument]
    ) -> None:
        super().__init__(page)
        choices = [(str(place), page.viewer.game.board.title(place)) for place in places]
        self.fields["hex"] = radios("Holding", choices, initial=page.request.GET.get("hex"))
        receivers = [("", "Choose a player"), *player_choices(players)]
        self.fields["player"] = forms.ChoiceField(label="Goes to", choices=receivers)

    def perform(self) -> str:
        viewer = self.page.viewer
        gift = give_holding(self.page.caller, viewer.campaign.id, **self.cleaned_data)
        return f"{gift.receiver.name} now holds {viewer.game.board.title(Hex.named(gift.hex))}."

    def next_address(self) -> str:
        return f"{self.page.address('campaign-map')}#{self.cleaned_data['hex']}"


class GiftPage(ActionPage):
    """The form for a gift, with the reason for each holding and player that it leaves out."""

    template_name = "campaign/challenges/give.html"
    section = "map"

    def context(self) -> dict[str, Any]:
        viewer, settings = self.viewer, self.viewer.game.settings
        context: dict[str, Any] = {
            "rest": TURNS_BETWEEN_GIFTS,
            "last_turn": last_turn_for_gifts(settings.turn_limit),
        }
        if not (viewer.seat and settings.gifts):
            return context
        if viewer.campaign.status != Campaign.Status.RUNNING:
            return context | {"why_not": "Holdings can be given only while the campaign runs."}
        me, limits = viewer.seat.id, limits_known_to(viewer)
        if refusal := limits.objection_to_giver(me):
            return context | {"why_not": refusal.detail}
        places, players, left_out = [], [], []
        for place in limits.territory.held_by(me):
            if refusal := limits.objection_to_holding(place, me):
                left_out.append(refusal.problem)
            else:
                places.append(place)
        for player in (each for each in self.state["players"] if each["id"] != me):
            if refusal := limits.objection_to_receiver(me, player["id"]):
                left_out.append(f"{player['name']}: {refusal.problem}")
            else:
                players.append(player)
        if not (places and players):
            why = "Nobody may have a gift from you now." if places else "You have none to give now."
            return context | {"why_not": why, "left_out": left_out}
        return context | {"form": self.offer(GiftForm(self, places, players)), "left_out": left_out}

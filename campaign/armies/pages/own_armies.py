"""The page for raising an army, and the page of one army."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.album.pages import army_album
from campaign.armies.pages import own_army_forms
from campaign.armies.selectors.hiring import has_hiring
from campaign.armies.selectors.mustering import muster
from campaign.core.army_lists import NO_ARMIES
from campaign.models import Army
from campaign.pack_rules.army_limits import army_limit_of
from campaign.state.armies import price_list
from campaign.state.documents.armies import ArmyDocument
from campaign.state.documents.campaign import PlayerDocument
from campaign.web.actions import ActionPage
from campaign.web.pages import MemberPage
from rulebook.hexmap.grid import Hex
from rulebook.refusal import Illegal, NotYours
from rulebook.strategy.mustering import check_army_count

STATUSES_FOR_RAISING = ("lobby", "running")


def armies_by_player(page: MemberPage) -> list[tuple[PlayerDocument, list[ArmyDocument]]]:
    known = defaultdict(list)
    for army in page.state["armies"]:
        known[army["player"]].append(army)
    return [(player, known[player["id"]]) for player in page.state["players"]]


def why_none_can_be_raised(page: MemberPage, me: PlayerDocument) -> str:
    """Say why the player cannot raise an army now, or return "" if they can."""
    settings = page.viewer.game.settings
    mine = [a for a in page.state["armies"] if a["player"] == me["id"] and a["status"] != "gone"]
    if not page.viewer.game.has_armies:
        return NO_ARMIES
    if page.state["campaign"]["status"] not in STATUSES_FOR_RAISING:
        return "No armies can be raised at this stage of the campaign."
    try:
        check_army_count(len(mine), settings, army_limit_of(page.viewer))
    except Illegal as refusal:
        return refusal.detail
    if me["credits"] < (least := max(settings.min_army, 1)):
        return f"A new army costs at least {least:,} credits. Holdings and battles earn more."
    return ""


class RaisePage(ActionPage):
    """The page on which a player raises an army."""

    template_name = "campaign/armies/raise.html"
    section = "armies"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        if has_hiring(self.viewer.game):
            return redirect(reverse("campaign-hire", args=[id], query=request.GET or None))
        return super().get(request, id)

    def context(self) -> dict[str, Any]:
        if self.me is None:
            raise NotYours("no_seat", "You have no seat. A GM places armies from the GM desk.")
        hexes = muster(self.viewer)["hexes"]
        no_room = "" if hexes else "No hex by your home or holdings is free. Move an army first."
        return {
            "form": self.offer(own_army_forms.RaiseArmyForm(self, self.me, hexes)),
            "cannot_raise": why_none_can_be_raised(self, self.me) or no_room,
        }


class ArmyPage(ActionPage):
    """One army as the viewer knows it, with its owner's forms."""

    model = Army
    template_name = "campaign/armies/army.html"
    section = "armies"

    def context(self) -> dict[str, Any]:
        army = self.visible.army(self.kwargs["id"])
        context: dict[str, Any] = {"army": army, "owner": self.players[army["player"]]}
        context["has_hiring"] = has_hiring(self.viewer.game)
        context["album"] = army_album(self, army)
        if army.get("units"):
            listed = price_list(self.viewer.game, army["units"])
            context["mobility_reason"] = listed["reason"]
            own = zip(army["units"], listed["fights_as"], strict=True)
            context["fights_as"] = [(unit["name"], words) for unit, words in own if words]
        is_mine = self.me and self.me["id"] == army["player"]
        # In the full view the services take a GM's word as the GM's, which costs no credits.
        as_owner = is_mine and not self.caller.full_view and army["status"] != "gone"
        if self.me and as_owner and self.state["campaign"]["status"] != "ended":
            context |= self._owner_forms(army, self.me)
        return context

    def _owner_forms(self, army: ArmyDocument, me: PlayerDocument) -> dict[str, Any]:
        """Offer the forms that the owner may use now."""
        context: dict[str, Any] = {"stance": self.offer(own_army_forms.ArmyDetailsForm(self, army))}
        if self.viewer.game.settings.computer_can_fight:
            context["plan"] = self.offer(own_army_forms.PlanForm(self, army))
        is_free = (
            not army["engagement"] and self.state["campaign"]["status"] in STATUSES_FOR_RAISING
        )
        at_a_base = is_free and army["hex"] in muster(self.viewer)["ground"]
        # A list that was sent too late stays on the page, with the service's refusal.
        reform = own_army_forms.ReformArmyForm(self, army, me["credits"])
        if (at_a_base or reform.is_bound) and not has_hiring(self.viewer.game):
            context["reform"] = self.offer(reform)
        context["refund_waits"] = own_army_forms.refund_waits(self, disbands=False)
        context["disband_waits"] = own_army_forms.refund_waits(self, disbands=True)
        if at_a_base:
            context["disband"] = self.offer(own_army_forms.DisbandForm(self, army))
        if is_free:
            context["trades"] = [
                (other, *(self.offer(form(self, army, other)) for form in _TRADES))
                for other in self._trade_partners(army)
            ]
        return context

    def _trade_partners(self, army: ArmyDocument) -> list[ArmyDocument]:
        """List the owner's armies with which this one could trade or merge."""
        if army["hex"] is None or army["moved"]:
            return []
        beside = set(map(str, self.viewer.game.board.neighbours(Hex.named(army["hex"]))))
        return [
            other
            for other in self.state["armies"]
            if other["player"] == army["player"]
            and other["hex"] in beside
            and not (other["moved"] or other["engagement"])
            and bool(other["units"]) == bool(army["units"])
        ]


_TRADES = (own_army_forms.TradeForm, own_army_forms.MergeForm)

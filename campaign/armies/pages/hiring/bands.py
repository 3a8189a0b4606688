"""The pages on which a player hires a new band, or changes one."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.json_text import read_json
from accounts.statuses import status_of
from campaign.armies.pages.hiring.draft import BandDraft
from campaign.armies.pages.hiring.forms import BandForm
from campaign.armies.pages.hiring.sheet import filled_slots, free_form_units
from campaign.armies.pages.own_armies import STATUSES_FOR_RAISING, why_none_can_be_raised
from campaign.armies.pages.own_army_forms import hex_choices
from campaign.armies.selectors import hiring
from campaign.armies.selectors.mustering import muster
from campaign.armies.services import own_armies
from campaign.models import Army
from campaign.state.armies import price_list
from campaign.state.documents.armies import ArmyDocument
from campaign.web.pages import MemberPage
from rulebook.armies.system.hiring_document import HiringDocument, OfferDocument
from rulebook.refusal import NotYours, Refusal
from rulebook.schema import Document


def _offers_by_heading(band: HiringDocument) -> dict[str, list[OfferDocument]]:
    """Group the offers under headings. While there is no force, the first slot's come first."""
    first, grouped = band["slots"][0], defaultdict(list)
    for offer in band["offers"]:
        begins = band["force"] is None and offer["slot"] == first["id"]
        heading = f"Choose your {first['name'].lower()}" if begins else f"{offer['force']} fighters"
        grouped[heading].append(offer)
    return dict(grouped)


class HiringPage(MemberPage):
    """The page for hiring a new band.

    Each button but Save sends a `step`, and gets the page back with the draft changed.
    """

    template_name = "campaign/armies/hiring/page.html"
    section = "armies"
    army: ArmyDocument | None = None

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        self.prepare()
        return self._show(BandDraft(self.army["units"] if self.army else []))

    def post(self, request: HttpRequest, id: str) -> HttpResponse:
        self.prepare()
        sent = read_json(request.POST.get("draft", "").encode()).get("units")
        draft = BandDraft(price_list(self.viewer.game, sent)["units"])
        form = self._form(draft)
        draft.rename(form.names())
        try:
            if step := request.POST.get("step"):
                return self._show(self._after(draft, step))
            if not form.is_valid():
                return self._show(draft, 400)
            army_id = self.save({"units": draft.units, **_name_and_hex(form)})
        except Refusal as refusal:
            return self._show(draft, status_of(refusal), refusal)
        messages.success(request, f"{form.cleaned_data['name']} is ready for battle.")
        return redirect(self.address("army-sheet", army_id))

    def prepare(self) -> None:
        """Check that the viewer may hire here, and load any band that is being changed."""
        if self.caller.full_view and self.me:
            raise NotYours("in_full_view", "Go back to your own view to hire for your band.")

    def save(self, fields: Document) -> str:
        return own_armies.raise_army(self.caller, self.viewer.campaign.id, **fields).id

    def why_it_cannot_be_saved(self) -> str:
        """Say why the band could not be saved now, whatever is in it, or return ""."""
        assert self.me is not None
        no_room = "No hex by your home or holdings is free." * (not muster(self.viewer)["hexes"])
        return why_none_can_be_raised(self, self.me) or no_room

    def _after(self, draft: BandDraft, step: str) -> BandDraft:
        changed = BandDraft(draft.units)
        changed.apply_step(step, hiring.quote(self.viewer, draft.units, self.army)["offers"])
        return changed

    def _form(self, draft: BandDraft) -> BandForm:
        offered = [] if self.army else hex_choices(self, muster(self.viewer)["hexes"])
        owner = self.me["name"][:70] if self.me else ""
        usual = {
            "name": self.army["name"] if self.army else f"{owner}'s band",
            "hex": self.request.GET.get("hex") or (offered[0][0] if offered else ""),
        }
        typed = {key: str(value) for key, value in self.request.POST.items()}
        return BandForm(draft, usual | typed, None if self.army else offered)

    def _show(
        self, draft: BandDraft, status: int = 200, refusal: Refusal | None = None
    ) -> HttpResponse:
        quote, form = hiring.quote(self.viewer, draft.units, self.army), self._form(draft)
        band_units: Sequence[Mapping[str, Any]] = quote["units"]  # which add `fighters`
        for drafted, quoted in zip(draft.units, band_units, strict=True):
            pairs = zip(drafted.get("fighters", ()), quoted.get("fighters", ()), strict=True)
            for sent, known in pairs:
                known |= {"id": sent["id"], "field": form.fighter(sent["id"])}
        context: dict[str, Any] = {
            "army": self.army,
            "quote": quote,
            "slots": filled_slots(quote, quote["units"]),
            "free_form": free_form_units(quote["units"]),
            "offers_by_heading": _offers_by_heading(quote),
            "draft": draft.as_json(),
            "form": form,
            "refusal": refusal,
            "obstacle": self.why_it_cannot_be_saved(),
        }
        return self.show(status, **context)


def _name_and_hex(form: BandForm) -> Document:
    return {key: form.cleaned_data[key] for key in ("name", "hex") if key in form.fields}


class RehiringPage(HiringPage):
    """The hiring page for a band that already exists."""

    model = Army

    def prepare(self) -> None:
        super().prepare()
        self.army = self.visible.army(self.kwargs["id"])
        if not self.viewer.owns(self.army["player"]):
            raise NotYours("not_your_army", "Only its own player hires for a band.")

    def save(self, fields: Document) -> str:
        own_armies.change_army(self.caller, self.kwargs["id"], **fields)
        return str(self.kwargs["id"])

    def why_it_cannot_be_saved(self) -> str:
        assert self.army is not None
        if self.army["engagement"]:
            return "The band is engaged, and can be changed once that is settled."
        if self.army["status"] == "scattered":
            return "The band is scattered, and can be changed when it forms again next turn."
        if self.army["status"] == "gone" or self.viewer.campaign.status not in STATUSES_FOR_RAISING:
            return "The band cannot be changed at this stage of the campaign."
        return ""

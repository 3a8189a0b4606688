"""The report form's questions about each unit, from which victory points are worked out (R9)."""

from contextlib import suppress

from django import forms

from campaign.album import services as album
from campaign.album.pages import photo_fields, read_upload
from campaign.engagements.pages.display import EngagementDisplay
from campaign.engagements.pages.result_forms import ReportForm
from campaign.engagements.selectors import briefing
from campaign.state.engagements import find
from campaign.web.actions import ActionPage
from campaign.web.fields import WholeField
from rulebook.briefing.tabletop_score import MOST_WOUNDS, FateQuestion
from rulebook.refusal import Refusal
from rulebook.schema import Document


class ScoredReportForm(ReportForm):
    """A report form that also asks how each unit ended the game.

    static/js/campaign/fates.js sends the fates for scoring. The report keeps only the totals.
    """

    def __init__(self, page: ActionPage, display: EngagementDisplay) -> None:
        super().__init__(page, display)
        self.fates: dict[str, list[forms.BoundField]] = {}
        self.objective = ""
        self.fields |= photo_fields(page, "A photo (optional)", required=False)
        # If the battle has moved on, it is for the report itself to say so.
        with suppress(Refusal):
            sheet = briefing.describe(page.viewer, self.engagement["id"])
            self.objective = sheet["objective"]
            self.fates = {each["id"]: self._ask(each) for each in sheet["questions"]}

    def perform(self) -> str:
        """Read any photo first, so that a bad one leaves the report unsent and its text kept."""
        viewer, upload = self.page.viewer, self.cleaned_data["photo"]
        pixels = upload and album.read_photo(viewer, read_upload(upload), "photo")
        news = super().perform()
        if pixels:
            engagement = find(viewer.campaign, self.engagement["id"])
            album.store_photo(viewer, pixels, engagement, "", public=self.cleaned_data["public"])
        return news

    def scoring(self) -> Document:
        """Return the data that the scoring script starts from."""
        return {
            "route": f"engagements/{self.engagement['id']}/victory-points/{self.page.view_query}",
            "objective": self.objective,
            "players": {party.army: party.name for party in self.display.parties},
        }

    def _ask(self, question: FateQuestion) -> list[forms.BoundField]:
        unit, asked = question["id"], []
        for key in sorted(question["fields"], key=lambda key: key == "wounds_left"):
            name = f"{key}-{unit}"
            if key != "lost":
                self.fields[name] = _field(key, question)
                asked.append(name)
            self.fields[name].widget.attrs |= {"data-unit": unit, "data-fate": key}
        return [self[name] for name in asked]


def _field(key: str, question: FateQuestion) -> forms.Field:
    match key:
        case "wounds_left":
            field = WholeField(
                "Wounds left", most=question["wounds"] or MOST_WOUNDS, required=False
            )
            field.widget.attrs["placeholder"] = question["wounds"] or ""
            return field
        case "wounds":
            return WholeField("Wounds at the start", 1, MOST_WOUNDS, required=False)
        case "damaged" if question["models"] > 1:
            return WholeField("Damaged", most=question["models"], required=False)
    labels = {"fled": "Fled the table", "damaged": "Damaged", "feat": f"It {question['feat']}"}
    return forms.BooleanField(label=labels[key], required=False)

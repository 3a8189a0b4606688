"""The Gazette tab."""

from itertools import chain, repeat
from typing import Any

from django.http import HttpRequest

from campaign.core.viewer import Viewer
from campaign.gazette import services
from campaign.gazette.selectors import gazettes
from campaign.gazette.selectors.season import Season
from campaign.poster.extents import extent_of
from campaign.state.visible import VisibleState
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import MultilineField
from rulebook.refusal import Missing

# These keep the page light on a phone. A battle's own page has all its photos.
TOLD_IN_FULL = 24
PHOTOS_OF_THE_FIRST, PHOTOS_OF_OTHERS = 2, 1


class EditorialForm(Action):
    """Writes a turn's editorial."""

    slug = "editorial"

    text = MultilineField(
        label="Editorial",
        required=False,
        help_text="Every player reads it, and so do spectators and the club's channel.",
    )

    def __init__(self, page: ActionPage, number: int) -> None:
        super().__init__(page, str(number))
        self.number, self.initial = number, dict(gazettes.editorial(page.viewer, number))

    def perform(self) -> str:
        services.write_editorial(self.page.viewer, self.number, **self.cleaned_data)
        return f"The editorial of turn {self.number} is saved."


class GazettePage(ActionPage):
    """The latest gazette, or that of `?turn=`."""

    template_name = "campaign/gazette/gazette.html"
    section = "gazette"

    def context(self) -> dict[str, Any]:
        context = gazette_context(self.viewer, self.request)
        if self.viewer.is_gm:
            # A form that was begun before its turn ended must still be there to be sent.
            turns = Season(self.viewer).turns
            sent = [n for n in turns if self.request.POST.get("do") == f"editorial-{n}"]
            coming = [n for n in turns if n not in context["issues"]]
            shown = [context["gazette"]["turn"]] if context["gazette"] else []
            context["editorials"] = [
                (self.offer(EditorialForm(self, n)), n in coming)
                for n in dict.fromkeys([*shown, *coming, *sent])
            ]
        return context


def gazette_context(viewer: Viewer, request: HttpRequest) -> dict[str, Any]:
    """Return the context of templates/campaign/gazette/gazette.html."""
    season = Season.in_public(viewer.campaign)
    issues = {str(number): number for number in season.ended_turns}
    asked = request.GET.get("turn")
    if asked is not None and asked not in issues:
        raise Missing
    context: dict[str, Any] = {"issues": season.ended_turns, "gazette": None}
    if not issues:
        return context
    number = issues[asked] if asked else season.ended_turns[-1]
    gazette = gazettes.gazette(season, number, viewer)
    players = VisibleState(viewer).players_by_id()
    shown = chain([PHOTOS_OF_THE_FIRST], repeat(PHOTOS_OF_OTHERS))
    return context | {
        "gazette": gazette,
        "extent": extent_of(season.after(number).game.board),
        "articles": [
            {
                **article,
                "notes": [(players[note["player"]], note["text"]) for note in article["notes"]],
                "photos": [(p, players[p["player"]]) for p in article["photos"][:count]],
                "more_photos": len(article["photos"][count:]),
            }
            for article, count in zip(gazette["battles"][:TOLD_IN_FULL], shown, strict=False)
        ],
        "in_brief": gazette["battles"][TOLD_IN_FULL:],
        "table": [(row, players[row["players"][0]]) for row in gazette["standings"]],
    }

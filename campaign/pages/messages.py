"""The Messages page, and the thread on an engagement's page."""

from typing import Any

from django import forms

from campaign.pages.actions import Action, ActionPage
from campaign.pages.fields import StoryField
from campaign.selectors.documents import EngagementDocument
from campaign.selectors.messages import MessageDocument, messages
from campaign.services.messages import write, write_on_engagement

MESSAGES_A_PAGE = 50


class Write(Action):
    slug = "write"

    to = forms.ChoiceField(label="To")
    text = StoryField(label="Message")

    def __init__(self, page: ActionPage) -> None:
        super().__init__(page)
        audiences = [("all", "Everyone")]
        if page.me and page.me["team"]:
            audiences.append(("team", f"My team, {page.me['team']}"))
        if page.viewer.is_gm:
            audiences += [
                (player["id"], f"{player['name']}, from the GM")
                for player in page.state["players"]
                if player != page.me and not player["computer"]
            ]
        # An answer to a private message must never go to everyone by default.
        audiences.append(("gm", "The GMs" if page.viewer.is_gm else "The GM"))
        asked = page.request.GET.get("to", "all")
        if asked not in dict(audiences):
            audiences.insert(0, ("", "Choose who reads it"))
        self.fields["to"] = forms.ChoiceField(label="To", choices=audiences, initial=asked)

    def perform(self) -> str:
        to, text = self.cleaned_data["to"], self.cleaned_data["text"]
        audience = {"to": "player", "player": to} if to in self.page.players else {"to": to}
        write(self.page.caller, self.page.viewer.campaign.id, text=text, **audience)
        return "Sent."


class WriteOnEngagement(Action):
    slug = "write"

    text = StoryField(label="Message")

    def perform(self) -> str:
        write_on_engagement(self.page.caller, self.page.kwargs["id"], **self.cleaned_data)
        return "Sent."

    def next_address(self) -> str:
        return f"{super().next_address()}#messages"


class MessagesPage(ActionPage):
    template_name = "campaign/messages/page.html"
    section = "messages"

    def context(self) -> dict[str, Any]:
        return {"form": self.offer(Write(self)), **_listing(self)}


def thread(page: ActionPage, engagement: EngagementDocument) -> dict[str, Any] | None:
    """None for those who cannot write there."""
    plays = any(map(page.viewer.owns, engagement["players"].values()))
    if not (plays or page.viewer.is_gm):
        return None
    return {"form": page.offer(WriteOnEngagement(page)), **_listing(page, engagement["id"])}


def _listing(page: ActionPage, engagement: str | None = None) -> dict[str, Any]:
    after = page.request.GET.get("after") or None
    found = messages(page.viewer, page.user, after, MESSAGES_A_PAGE + 1, engagement=engagement)
    shown = found[:MESSAGES_A_PAGE]
    return {
        "letters": [
            {
                **message,
                "writer": page.players.get(message["author_player"] or ""),
                "reply_to": _reply_to(page, message),
            }
            for message in shown
        ],
        "older": shown[-1]["id"] if found != shown else None,
    }


def _reply_to(page: ActionPage, message: MessageDocument) -> str | None:
    """The choice in `Write` that answers a private message to the same people."""
    if page.viewer.owns(message["author_player"] or ""):
        return None
    match message["to"]:
        case "team":
            return "team"
        case "gm" if page.viewer.is_gm:
            return message["author_player"]
        case "player" if page.viewer.owns(message["player"] or ""):
            return "gm"
    return None

"""The Messages page, and the thread on an engagement's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.messages.selectors.messages import messages
from campaign.messages.selectors.threads import ThreadDocument, engagement_thread, threads
from campaign.messages.services.messages import mark_thread_read, write, write_on_engagement
from campaign.state.documents.engagements import EngagementDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import MultilineField

MESSAGES_A_PAGE = 50


class MessageForm(Action):
    """Writes a message. Its key names its thread, so that it cannot be sent to another."""

    slug = "write"

    text = MultilineField()

    def __init__(self, page: "MessagesPage", thread: ThreadDocument) -> None:
        # A player who changes teams must not send the new one what they wrote for the old.
        team = page.viewer.seat.team if thread["to"] == "team" and page.viewer.seat else ""
        super().__init__(page, thread["id"] + team.encode().hex())
        self.thread, self.session_key = thread, page.session_key
        self.fields["text"].label = f"Message to {self._recipient()}"

    def perform(self) -> str:
        thread = self.thread
        write(
            self.page.caller,
            self.page.viewer.campaign.id,
            text=self.cleaned_data["text"],
            to=thread["to"],
            player=thread["player"],
            as_player=bool(thread["player"]) and not thread["as_gm"],
        )
        self.page.request.session[self.session_key] = thread["id"]
        return f"Sent to {self._recipient()}."

    def next_address(self) -> str:
        return _address(self.page, self.thread["id"])

    def _recipient(self) -> str:
        thread = self.thread
        if thread["player"]:
            name = self.page.players[thread["player"]]["name"]
            return f"{name}, from the GM" if thread["as_gm"] else name
        return thread["title"][0].lower() + thread["title"][1:]


class EngagementMessageForm(Action):
    """Writes a message on an engagement's thread."""

    slug = "write"

    text = MultilineField(label="Message")

    def perform(self) -> str:
        write_on_engagement(self.page.caller, self.page.kwargs["id"], **self.cleaned_data)
        return "Sent."

    def next_address(self) -> str:
        return f"{super().next_address()}#messages"


class MessagesPage(ActionPage):
    """The Messages tab. It opens the thread in `?to=`, or else the one last written in."""

    template_name = "campaign/messages/page.html"
    section = "messages"

    @property
    def session_key(self) -> str:
        return f"thread/{self.viewer.campaign.id}"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        last = request.session.get(self.session_key, "all")
        if "to" not in request.GET and last != "all":
            return redirect(_address(self, last))
        return super().get(request, id)

    def context(self) -> dict[str, Any]:
        asked = self.request.GET.get("to", "all")
        found = threads(self.viewer, self.user)
        current = next((t for t in found if t["id"] == asked and not t["engagement"]), None)
        context: dict[str, Any] = {"current": current, "active_threads": [], "empty_threads": []}
        if current:
            context |= _read(self, current["id"])
            context["form"] = self.offer(MessageForm(self, current)) if current["open"] else None
            current["unread"] = 0
        for each in found:
            is_active = each["latest"] or not each["player"] or each is current
            context["active_threads" if is_active else "empty_threads"].append(each)
        return context


def engagement_thread_context(
    page: ActionPage, engagement: EngagementDocument
) -> dict[str, Any] | None:
    """Return an engagement's messages and form, or None for those who cannot write there."""
    plays = any(page.viewer.owns(player) for side in engagement["sides"] for player in side)
    if not (plays or page.viewer.is_gm):
        return None
    form = page.offer(EngagementMessageForm(page))
    return {"form": form, **_read(page, engagement_thread(engagement["id"]))}


def _address(page: ActionPage, thread: str) -> str:
    return f"{page.address('campaign-messages')}{'&' if page.view_query else '?'}to={thread}"


def _read(page: ActionPage, thread: str) -> dict[str, Any]:
    """Mark the thread as read, and return a page of it."""
    mark_thread_read(page.viewer, page.user, thread)
    after = page.request.GET.get("after") or None
    found = messages(page.viewer, page.user, after, MESSAGES_A_PAGE + 1, thread=thread)
    shown = found[:MESSAGES_A_PAGE]
    return {
        "thread_messages": [
            {**message, "writer": page.players.get(message["author_player"] or "")}
            for message in shown
        ],
        "older": shown[-1]["id"] if found != shown else None,
    }

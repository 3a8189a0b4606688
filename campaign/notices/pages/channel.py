"""The GM desk's page for the club's Discord or Slack channel."""

from typing import Any

from django import forms
from django.conf import settings

from campaign.models import Channel
from campaign.notices.delivery import channels
from campaign.notices.selectors.notices import ChannelDocument, channel
from campaign.web.actions import Action, ActionPage
from campaign.web.desk import DeskPage


class ConnectChannelForm(Action):
    """Sets the channel's webhook, and what is posted to it."""

    slug = "channel"

    address = forms.CharField(
        label="Webhook address",
        max_length=500,
        help_text="Only GMs see it. Whoever has it can post in the channel.",
        widget=forms.URLInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    kinds = forms.MultipleChoiceField(
        label="What to post",
        choices=[(kind.value, label) for kind, label in Channel.KINDS.items()],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Pick at least one thing to post."},
    )
    gazette = forms.BooleanField(
        label="Post the digest as the gazette",
        required=False,
        help_text="With the turn's map and, on Discord, the photos that their owners allow.",
    )

    def __init__(self, page: ActionPage, now: ChannelDocument) -> None:
        super().__init__(page)
        self.initial = {"address": now["address"], "kinds": now["kinds"] or list(Channel.KINDS)}
        self.initial["gazette"] = now.get("gazette", now["address"] is None)

    def perform(self) -> str:
        channels.connect(self.page.caller, self.page.viewer.campaign.id, **self.cleaned_data)
        return "Saved. A new channel gets a greeting within a few seconds."


class DisconnectChannelForm(Action):
    """Stops the posts."""

    slug = "disconnect"

    def perform(self) -> str:
        channels.disconnect(self.page.caller, self.page.viewer.campaign.id)
        return "Nothing more will be posted."


class ChannelPage(DeskPage):
    """The GM desk's Channel tab."""

    template_name = "campaign/notices/channel.html"
    desk_tab = "channel"

    def context(self) -> dict[str, Any]:
        now = channel(self.viewer)
        return {
            "channel": now,
            "form": self.offer(ConnectChannelForm(self, now)),
            "disconnect": self.offer(DisconnectChannelForm(self)),
            "allowed": settings.WEBHOOK_ORIGINS,
        }

"""The desk's form that closes a rule's request."""

from campaign.packs.requests.answering import mark_done
from campaign.state.documents.state import RequestDocument
from campaign.web.actions import Action, ActionPage
from campaign.web.fields import ReasonField


class RequestDoneForm(Action):
    """Closes one request, with a word for its player."""

    slug = "done"

    reason = ReasonField()

    def __init__(self, page: ActionPage, asked: RequestDocument) -> None:
        super().__init__(page, asked["id"])
        self.asked = asked
        self.fields["reason"].label = "What you did (optional)"

    def perform(self) -> str:
        page = self.page
        mark_done(page.caller, page.viewer.campaign.id, self.asked["id"], **self.cleaned_data)
        return "It is done, and the player has been told."

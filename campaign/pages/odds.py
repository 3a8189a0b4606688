"""The odds calculator, with the campaign's own profiles and weapons."""

from django.http import HttpRequest, HttpResponse

from battles.pages.calculator import calculate
from campaign.pages.base import MemberPage


class OddsPage(MemberPage):
    template_name = "campaign/odds.html"
    section = "rules"

    def get(self, request: HttpRequest, id: str) -> HttpResponse:
        status, context = calculate(request, self.viewer.catalogue)
        return self.show(status, **context)

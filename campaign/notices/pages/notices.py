"""The pages for a person's notices from all campaigns, their choice of them, and their calendar."""

from contextlib import suppress

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.mixins import LoginRequiredMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from accounts import preferences
from accounts.models import NoticeKind, User
from accounts.push import devices
from accounts.push.sessions import SESSION_KEY
from campaign.notices.api.preferences import calendar_address
from campaign.notices.api.push import push_settings
from campaign.notices.selectors.notices import notices
from campaign.notices.services.calendar_feed import feed
from campaign.notices.services.reading import mark_read
from rulebook.refusal import Missing, Refusal
from rulebook.strategy.schedule import time_zones

NOTICES_A_PAGE = 30


class PersonalPage(LoginRequiredMixin, View):
    """A page that needs a sign-in and belongs to no campaign."""

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user


class NoticesPage(PersonalPage):
    """The list of notices. static/js/bell.js marks those shown as read, and a button the rest."""

    def get(self, request: HttpRequest) -> HttpResponse:
        found = notices(self.user, request.GET.get("after") or None, NOTICES_A_PAGE + 1)
        shown = found[:NOTICES_A_PAGE]
        context = {"notices": shown, "older": shown[-1]["id"] if found != shown else None}
        return render(request, "campaign/notices/list.html", context)

    def post(self, request: HttpRequest) -> HttpResponse:
        mark_read(self.user)
        return redirect("notices")


class PreferencesPage(PersonalPage):
    """The page for choosing notices, which also gives the calendar's address."""

    def get(self, request: HttpRequest) -> HttpResponse:
        chosen = preferences.choices(self.user)
        context = {
            "kinds": [(kind, chosen[kind]) for kind in NoticeKind],
            "sends_mail": settings.SENDS_MAIL,
            "calendar": calendar_address(request, self.user),
            "push": push_settings(self.user),
            "this_device": request.session.get(SESSION_KEY),
            "time_zones": time_zones().values(),
        }
        return render(request, "campaign/notices/preferences.html", context)

    def post(self, request: HttpRequest) -> HttpResponse:
        if request.POST.get("do") == "renew":
            preferences.renew_calendar(self.user)
            messages.success(request, "Your calendar has a new address. The old one is dead.")
        elif "device" in request.POST:
            with suppress(Missing):
                devices.unsubscribe(self.user, request.POST["device"].replace("\0", ""))
            messages.success(request, "Nothing more is pushed to that device.")
        elif request.POST.get("do") == "quiet":
            self._set_quiet_hours(request)
        else:
            offered = {"app": True, "mail": settings.SENDS_MAIL, "push": "push" in request.POST}
            ways = [way for way, is_offered in offered.items() if is_offered]
            ticked = {
                kind: {way: f"{kind}.{way}" in request.POST for way in ways}
                for kind in NoticeKind.values
            }
            preferences.choose(self.user, ticked)
            messages.success(request, "Your choice is saved.")
        return redirect("notice-preferences")

    def _set_quiet_hours(self, request: HttpRequest) -> None:
        hours = {key: request.POST.get(key, "") for key in ("start", "end", "time_zone")}
        try:
            preferences.set_quiet_hours(self.user, hours)
        except Refusal:
            messages.error(request, "Quiet hours need two times of day, such as 22:00, and a zone.")
        else:
            messages.success(request, "Your quiet hours are saved.")


# RFC 8058: a mail program posts here with no cookie. The signed address is the proof.
@method_decorator(csrf_exempt, name="dispatch")
class StopMailPage(View):
    """The page that a mail's unsubscribe link opens.

    Opening it stops nothing, since virus scanners open every link in a mail.
    """

    template_name = "campaign/notices/stop.html"

    def get(self, request: HttpRequest, code: str) -> HttpResponse:
        return render(request, self.template_name, {"kind": preferences.read_stop_code(code)[1]})

    def post(self, request: HttpRequest, code: str) -> HttpResponse:
        user, kind = preferences.read_stop_code(code)
        only_this = request.POST.get("stop") == "kind"
        preferences.stop_mail(user, [kind] if only_this else NoticeKind.values)
        context = {"kind": kind, "stopped": True, "only_this": only_this}
        return render(request, self.template_name, context)


@require_safe
def calendar(request: HttpRequest, code: str) -> HttpResponse:
    """Serve a person's deadlines as iCalendar, to whoever has the secret code."""
    site = settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")
    content = feed(preferences.calendar_owner(code), site)
    headers = {"Cache-Control": "private, no-cache"}
    return HttpResponse(content, "text/calendar; charset=utf-8", headers=headers)

"""The API routes and pages of `campaign.notices`."""

from django.urls import path

from campaign.notices.api.channel import ClubChannelView
from campaign.notices.api.notices import MarkNoticesReadView, NoticesView, UnreadView
from campaign.notices.api.preferences import CalendarView, PreferencesView
from campaign.notices.api.push import DeviceView, PushView, QuietHoursView
from campaign.notices.pages.channel import ChannelPage
from campaign.notices.pages.notices import NoticesPage, PreferencesPage, StopMailPage, calendar

api = [
    path("notices/", NoticesView.as_view(), name="api-notices"),
    path("notices/unread/", UnreadView.as_view(), name="api-unread"),
    path("notices/read/", MarkNoticesReadView.as_view(), name="api-read"),
    path("notices/preferences/", PreferencesView.as_view(), name="api-preferences"),
    path("notices/push/", PushView.as_view(), name="api-push"),
    path("notices/push/<slug:id>/", DeviceView.as_view(), name="api-push-device"),
    path("notices/quiet-hours/", QuietHoursView.as_view(), name="api-quiet-hours"),
    path("notices/calendar/", CalendarView.as_view(), name="api-calendar"),
    path("campaigns/<slug:id>/channel/", ClubChannelView.as_view(), name="api-channel"),
]

pages = [
    path("notices/", NoticesPage.as_view(), name="notices"),
    path("notices/choose/", PreferencesPage.as_view(), name="notice-preferences"),
    path("notices/stop/<str:code>/", StopMailPage.as_view(), name="stop-mail"),
    path("calendar/<slug:code>.ics", calendar, name="calendar"),
    path("campaigns/<slug:id>/desk/channel/", ChannelPage.as_view(), name="desk-channel"),
]

"""The button that subscribes a browser to Web Push."""

from playwright.sync_api import expect

from tests.browser.club import member
from tests.fixtures.browser import sign_in

# A headless Chromium would say that notifications are blocked.
OLD_FIREFOX = """
    Object.defineProperty(Notification, "permission", { value: "default" });
    navigator.serviceWorker.register = () => Promise.reject(new TypeError());
"""


def test_a_browser_that_cannot_run_the_worker_is_told_so_and_offered_no_push(server, open_page):
    page = open_page(server.url, phone=True, service_workers="allow")
    page.add_init_script(OLD_FIREFOX)
    sign_in(page, member(server, "Ilse").username)
    page.goto("/notices/choose/")
    expect(page.get_by_text("Firefox needs version 147")).to_be_visible()
    expect(page.get_by_role("button", name="Push to this device")).to_be_hidden()

"""Measures a gazette's first load on a phone, after a club night with two photos of every game."""

from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from benchmarks import sample_campaigns
from benchmarks.measuring import Measurement, side_by_side
from benchmarks.photos import noise_photo
from benchmarks.serving import embedded_server
from campaign.album import services as album
from campaign.club_night.services.drawing import draw_by_hand
from campaign.core.locking import Caller
from campaign.core.viewer import viewer_of
from campaign.engagements.services import results
from campaign.gazette.selectors.gazettes import gazette
from campaign.gazette.selectors.season import Season
from campaign.pictures.photos import from_upload
from campaign.turns.services.progress import end_turn_by_hand
from rulebook.strategy.presets import OFFERED
from rulebook.strategy.settings import read_settings
from tests.fixtures.browser import BROWSERS, PHONE, sign_in
from tests.fixtures.programs import find_program

LOADED = (
    """() => performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"""
)


def measurements() -> Iterator[Measurement]:
    club, large = (
        _after_a_club_night(sample_campaigns.Size(*size))
        for size in ((44, 28, 24, 3), (100, 100, 250, 2))
    )
    reader = viewer_of(large.gm, large.campaign.id)
    (taken,) = side_by_side(lambda: gazette(Season.in_public(reader.campaign), 1, reader), rounds=3)
    yield Measurement("Writing the gazette of 125 battles", taken, None, 1000)
    with embedded_server() as (url, _), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_program(*BROWSERS))
        for name, sample in (("12", club), ("125", large)):
            signing_in = browser.new_page(base_url=url)
            sign_in(signing_in, sample.gm.username, sample_campaigns.PASSWORD)
            cookies = signing_in.context.storage_state()
            page = browser.new_page(storage_state=cookies, service_workers="block", **PHONE)
            page.goto(f"{url}/campaigns/{sample.campaign.id}/gazette/", wait_until="networkidle")
            loaded = page.evaluate(LOADED) / 1000
            yield Measurement(
                f"First load of a gazette of {name} battles", loaded, None, 1000, "KB"
            )


def _after_a_club_night(size: sample_campaigns.Size) -> sample_campaigns.BenchmarkCampaign:
    settings = read_settings(OFFERED["club-night"].settings)
    sample = sample_campaigns.create_campaign(size, settings)
    campaign, pixels = sample.campaign, from_upload(noise_photo(), "file")
    draw_by_hand(Caller(sample.gm), campaign.id)
    for game in campaign.engagements.with_armies():
        winner, loser = (army.seat.user for army in game.armies)
        results.report(Caller(winner), game.id, winner=game.mover_id, story="A close game. " * 20)
        results.confirm(Caller(loser), game.id)
        for user in filter(None, (winner, loser)):
            album.store_photo(viewer_of(user, campaign.id), pixels, game, "The end", public=True)
    end_turn_by_hand(Caller(sample.gm), campaign.id)
    return sample

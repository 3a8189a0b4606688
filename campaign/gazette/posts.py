"""The gazette as a post in the club's channel. It is written when it is sent, outside the lock."""

from django.conf import settings
from django.core.signing import Signer
from django.urls import reverse
from django.utils.text import Truncator

from campaign.gazette.selectors.articles import in_a_line
from campaign.gazette.selectors.gazettes import gazette
from campaign.gazette.selectors.maps import turn_map
from campaign.gazette.selectors.season import Season
from campaign.models import Notice, Photo, Turn
from campaign.notices.delivery.sending import Undeliverable
from campaign.notices.delivery.webhooks import Picture, Post

KEY = "gazette"
MAP_SIGNER = Signer(salt="gazette-map", sep=".")
MOST_PHOTOS = 3
MOST_OF_A_KIND = 6
EDITORIAL_LENGTH = 500


def key_of(turn: Turn) -> str:
    return f"{KEY}/{turn.label}"


def write_post(notice: Notice) -> Post:
    """Write the post that a notice stands for, as a spectator would read it."""
    season = Season.in_public(notice.campaign)
    turn = next((turn for turn in season.turns.values() if key_of(turn) == notice.key), None)
    if turn is None:
        raise Undeliverable("A rewind has taken its turn back.")
    issue = gazette(season, turn.number, season.viewer)
    table = [f"{row['name']} {row['score']:,}" for row in issue["standings"]]
    paragraphs = [
        f"{issue['headline']}. {issue['summary']}",
        Truncator(issue["editorial"]).chars(EDITORIAL_LENGTH),
        _first([in_a_line(season, each) for each in season.results_in(turn.number)], "\n"),
        _first([point["text"] for point in issue["talking_points"]], " "),
        f"Standings: {_first(table, ', ')}",
    ]
    if games := [game["title"] for game in issue["next_games"]]:
        paragraphs.append(f"Next: {_first(games, '; ')}")

    token = MAP_SIGNER.sign_object([turn.campaign_id, turn.line, turn.number])
    address = settings.PUBLIC_URL and settings.PUBLIC_URL + reverse("posted-map", args=[token])
    ids = [battle["photos"][0]["id"] for battle in issue["battles"] if battle["photos"]]
    photos = Photo.objects.filter(id__in=ids[:MOST_PHOTOS]).values_list("image", flat=True)
    return Post(
        ["\n\n".join(filter(None, paragraphs))],
        [
            Picture("map.webp", turn_map(season, turn.number).image(), address),
            *(Picture(f"photo-{at}.webp", bytes(image)) for at, image in enumerate(photos, 1)),
        ],
    )


def _first(parts: list[str], separator: str) -> str:
    more = len(parts) - MOST_OF_A_KIND
    return separator.join([*parts[:MOST_OF_A_KIND], f"and {more:,} more"] if more > 0 else parts)

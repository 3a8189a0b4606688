"""The gazette in the club's channel."""

import io

import pytest
from PIL import Image

from tests.campaign.album.test_photos import add
from tests.campaign.gazette.test_gazette import game
from tests.campaign.maps.pictures import picture
from tests.campaign.notices.test_channel import connect
from tests.campaign.visitor import visit

pytestmark = pytest.mark.usefixtures("dice")


def test_c37_discord_gets_the_gazette_with_its_map_and_the_public_photos(mailed, chat, later):
    connect(mailed, chat.discord, kinds=["digest"], gazette=True)
    engagement = game(mailed.start())["id"]
    add(mailed, mailed.blue, engagement=engagement)
    add(mailed, mailed.red, picture(size=(9, 9)), engagement=engagement, public=True)
    mailed.gm.call("put", f"{mailed.route}gazettes/1/editorial/", text="Cake @everyone")
    mailed.end_turn()
    later(seconds=5)
    later(seconds=5)
    _greeting, post = chat.posts
    for words in ("The gazette of turn 1", "Blue beat Red near Karsk.", "Cake @\u200beveryone"):
        assert words in post["content"]
    assert post["content"].endswith(f"/{mailed.route}gazette/?turn=1")
    sizes = {name: Image.open(io.BytesIO(file)).size for name, file in post["files"].items()}
    assert (list(sizes), sizes["photo-1.webp"]) == (["map.webp", "photo-1.webp"], (9, 9))


@pytest.mark.parametrize(("status", "code"), [(400, 20009), (413, 40005)])
def test_the_gazette_goes_without_pictures_that_discord_refuses(mailed, chat, later, status, code):
    connect(mailed, chat.discord, kinds=["digest"], gazette=True)
    later(seconds=5)
    mailed.start().end_turn()
    chat.script.append((status, {}, {"code": code}))
    later(seconds=5)
    _greeting, post = chat.posts
    assert ("The gazette of turn 1" in post["content"], "files" in post) == (True, False)


def test_asking_for_the_gazette_is_enough_to_get_it(mailed, chat):
    connect(mailed, chat.discord, kinds=["result"], gazette=True)
    assert set(mailed.gm.get(f"{mailed.route}channel/")["kinds"]) == {"result", "digest"}


def test_slack_gets_the_last_gazette_and_can_fetch_its_map(mailed, chat, later, client):
    assert (
        "Post the digest as the gazette" in visit(mailed.gm, f"/{mailed.route}desk/channel/").text
    )
    connect(mailed, chat.slack, kinds=["digest"], gazette=True)
    mailed.start().gm.post(f"{mailed.route}finish/")
    for _ in range(4):
        later(seconds=5)
    (post,) = (each for each in chat.posts if "attachments" in each)
    assert "The campaign goes to" in post["text"]
    address = post["attachments"][0]["image_url"].removeprefix("https://club.example")
    assert Image.open(io.BytesIO(client.get(address).content)).format == "JPEG"
    assert client.get(address.replace(".jpg", "x.jpg")).status_code == 404

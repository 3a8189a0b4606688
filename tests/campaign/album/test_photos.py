"""Photos of battles and armies, and the players' notes."""

import base64
import io
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.album import services
from campaign.archive.document import album
from campaign.models import BattleNote, Photo, Seat
from tests.campaign.archive.moving import export, send
from tests.campaign.maps.pictures import picture
from tests.fixtures.users import page_client

pytestmark = pytest.mark.usefixtures("dice")
HEIC = Path(__file__).with_name("turned.heic").read_bytes()


def turned_jpeg():
    """As the HEIC: red on the left, to be turned a quarter clockwise, and with a location."""
    image, exif = Image.new("RGB", (3250, 1750), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1625, 1750))
    exif[0x0112], exif[0x8825] = 6, {1: "N", 2: (51.0, 30.0, 0.0)}
    image.save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def add(club, member, content=None, expect=201, **fields):
    sent = {"file": SimpleUploadedFile("a", content or picture()), **fields}
    answer = member.client.post(f"/api/v1/{club.route}photos/", sent, "multipart")
    assert answer.status_code == expect, answer.content
    return answer.json()


@pytest.mark.parametrize(("make", "size"), [(turned_jpeg, (862, 1600)), (lambda: HEIC, (70, 130))])
def test_a_phones_photo_is_kept_upright_with_no_location(club, make, size):
    photo = add(club, club.red, make(), engagement=club.meet()["id"])
    served = club.blue.client.get(f"/api/v1/{club.route}photos/{photo['id']}/")
    image = Image.open(io.BytesIO(served.content))
    assert (image.size, dict(image.getexif())) == (size, {})
    red, _, blue = image.getpixel((size[0] // 2, 10))
    assert red > 200 > 50 > blue


@pytest.mark.parametrize("content", [HEIC[:500], b"<svg onload='x'/>"], ids=["cut", "disguised"])
def test_a_bad_photo_leaves_the_report_unsent_and_keeps_its_text(club, content):
    engagement = club.meet()
    form = {"do": f"report-{engagement['id']}", "winner": "draw", "story": "At the bridge"}
    form["photo"] = SimpleUploadedFile("a.jpg", content)
    page = page_client(club.blue.user).post(f"/engagements/{engagement['id']}/report/", form)
    assert (page.status_code, club.refresh(engagement)["stage"]) == (400, "battle")
    assert ("or it is damaged" in page.text, "At the bridge" in page.text) == (True, True)


def test_spectators_get_a_photo_only_once_its_owner_says_so(club, client):
    engagement = club.meet()["id"]
    photo, again = (add(club, club.blue, engagement=engagement)["id"] for _ in range(2))
    code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
    watched = f"/api/v1/spectate/{code}/photos/"
    assert (again, client.get(watched).json()["results"]) == (photo, [])
    assert client.get(f"{watched}{photo}/").status_code == 404
    club.blue.patch(f"{club.route}photos/{photo}/", public=True)
    assert client.get(f"{watched}{photo}/?size=small")["Content-Type"] == "image/webp"


def test_c10_an_armys_picture_is_as_hidden_as_its_name(club):
    army = club.place(club.blue, "A2")
    first = add(club, club.blue, army=army, public=True)
    photo = add(club, club.blue, picture(size=(9, 9)), army=army)
    assert [each["id"] for each in club.gm.all(f"{club.route}photos/")] == [photo["id"]]
    assert first["id"] != photo["id"]
    assert club.red.all(f"{club.route}photos/") == []
    club.red.get(f"{club.route}photos/{photo['id']}/", 404)
    shown = [page_client(each.user).get(f"/armies/{army}/").text for each in (club.blue, club.red)]
    assert [photo["id"] in page for page in shown] == [True, False]


def test_the_quota_refuses_one_more_and_the_gms_removal_is_told(club, monkeypatch):
    engagement = club.meet()["id"]
    photo = add(club, club.blue, engagement=engagement, caption="Dawn")
    monkeypatch.setattr(services, "QUOTA_MEGABYTES", Photo.objects.get().size / 2**20)
    assert add(club, club.blue, HEIC, 413, engagement=engagement)["code"] == "quota"
    club.gm.call("delete", f"{club.route}photos/{photo['id']}/", 204)
    assert club.blue.all("notices/")[0]["title"] == "The GM removed a photo of yours"


def test_the_gm_removes_a_note_and_its_writer_keeps_the_words(club):
    engagement = club.meet()
    club.win(engagement)
    notes = f"engagements/{engagement['id']}/notes/"
    for member in (club.red, club.blue):
        member.call("put", notes, 200, text="He cheated")
    club.red.call("delete", f"{notes}{club.blue.id}/", 403)
    club.gm.call("delete", f"{notes}{club.blue.id}/", 204)
    club.gm.call("delete", f"{notes}{club.blue.id}/", 404)
    assert [each["player"] for each in club.blue.get(notes)["notes"]] == [club.red.id]
    page = f"/engagements/{engagement['id']}/"
    page_client(club.gm.user).post(page, {"do": f"remove-note-{club.red.id}"})
    assert club.blue.get(notes)["notes"] == []
    for member in (club.red, club.blue):
        told = member.all("notices/")[0]
        assert (told["title"], told["text"]) == (
            "The GM removed your lines about a battle",
            "He cheated",
        )


def test_photos_and_notes_travel_in_an_export(club):
    engagement = club.meet()
    club.win(engagement)
    add(club, club.red, engagement=engagement["id"], caption="<b>Dawn</b>")
    club.red.call("put", f"engagements/{engagement['id']}/notes/", 200, text="So <i>close</i>")
    page = page_client(club.blue.user).get(f"/engagements/{engagement['id']}/").text
    assert ("&lt;b&gt;Dawn" in page, "So &lt;i&gt;close" in page) == (True, True)

    exported = export(club)
    copy = send(club.gm, exported).json()["id"]
    here, there = (Photo.objects.get(campaign=each) for each in (club.id, copy))
    assert (there.image, there.caption, there.seat.name) == (here.image, here.caption, "Red")
    assert BattleNote.objects.get(engagement=there.engagement).text == "So <i>close</i>"
    exported["photos"][0]["webp"] = base64.b64encode(picture()).decode()
    assert send(club.gm, exported).json()["field"] == "photos[0].webp"


def test_each_imported_photo_keeps_its_image_when_they_are_checked_in_batches(club, monkeypatch):
    monkeypatch.setattr(album, "_BATCH_PHOTOS", 2)
    engagement = club.meet()["id"]
    for width in (7, 8, 9):
        add(club, club.red, picture(size=(width, 9)), engagement=engagement, caption=str(width))
    copy = Photo.objects.filter(campaign=send(club.gm, export(club)).json()["id"])
    assert sorted(copy.values_list("caption", "width")) == [("7", 7), ("8", 8), ("9", 9)]


def test_whoever_takes_over_a_seat_cannot_publish_its_photos(club):
    engagement = club.meet()["id"]
    private = add(club, club.red, engagement=engagement)["id"]
    public = add(club, club.red, picture(size=(9, 9)), engagement=engagement, public=True)["id"]
    successor = club.stranger()
    Seat.objects.filter(id=club.red.id).update(user=successor.user)
    successor.patch(f"{club.route}photos/{private}/", 403, public=True)
    assert successor.patch(f"{club.route}photos/{public}/", public=False)["public"] is False


def test_a_rewind_deletes_what_nobody_could_see_or_remove_again(club):
    old_army, old_battle = club.place(club.blue, "A2"), club.win(club.meet())["id"]
    club.end_turn()
    new_army, new_battle = club.place(club.blue, "B2"), club.meet("F1", "E1")["id"]
    for army, battle in ((old_army, old_battle), (new_army, new_battle)):
        add(club, club.blue, army=army)
        add(club, club.blue, engagement=battle)
        club.blue.call("put", f"engagements/{battle}/notes/", 200, text="Close")
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    kept = set(Photo.objects.values_list("army", "engagement"))
    assert kept == {(old_army, None), (None, old_battle)}
    assert BattleNote.objects.get().engagement_id == old_battle

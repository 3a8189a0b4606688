"""The pack editor's pages: the draft on the server, its files and its trial (P1, P12)."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.core.game import Game
from campaign.models import Campaign, PackDraft
from campaign.pack_editor.selectors.working_copy import working_copy
from campaign.pack_editor.services import trials
from rulebook.packs.reading import read_pack
from tests.campaign.packs.packs import MARKED, mark
from tests.fixtures.users import page_client

EXAMPLES = sorted((Path(__file__).parents[3] / "examples" / "packs").glob("*.json"))


class Desk:
    """The Pack tab, as a browser with no script would use it."""

    def __init__(self, club):
        self.club, self.client = club, page_client(club.gm.user)
        self.address, self.edit = f"/{club.route}desk/pack/", ""

    @property
    def copy(self):
        return working_copy(Game(Campaign.objects.get(id=self.club.id)))

    def read(self, answer, expect=200):
        assert answer.status_code == expect
        self.page = unescape(answer.content.decode())
        return self.page

    def command(self, command, expect=200, **fields):
        sent = {"command": command, "version": self.copy.version, "edit": self.edit} | fields
        page = self.read(self.client.post(self.address, sent), expect)
        self.edit = re.search(r'name="edit" value="([^"]*)"', page)[1]
        return page

    def pick(self, label):
        return self.command(
            re.search(rf'value="(pick [^"]*)"[^>]*>\s*<span>{label}<', self.page)[1]
        )

    def do(self, action, expect=302, at="", **fields):
        return self.read(self.client.post(self.address + at, {"do": action, **fields}), expect)

    def upload(self, content, expect=302):
        return self.do("upload", expect, file=SimpleUploadedFile("a.pack.json", content))

    def save(self):
        version = self.copy.game.campaign.pack_id or ""
        preview = self.do("save", 200, pack_version=version)
        digest = re.search(r'name="preview_confirm" value="(\w+)"', preview)[1]
        self.do("save", pack_version=version, preview_confirm=digest)
        return preview


def test_p1_a_wrong_draft_is_kept_shown_at_its_place_and_never_reaches_the_players(club):
    desk, state = Desk(club), club.state(club.blue)
    desk.do("begin", pack="nothing")
    desk.command("add rules", name="<b>Tithe</b>")
    desk.command("open rules[0].do+")
    desk.pick("Gain or lose some of a counter")
    desk.command("type", **{"typed:rules[0].do[0].by=": "a\0 lot"})
    again = desk.client.get(desk.address, {"edit": "rules[0]"})
    assert b"<b>Tithe" not in again.content
    assert re.search(r'value="a lot"[^>]*aria-invalid', desk.read(again))
    assert 'In the rule "<b>Tithe</b>", effect 1: "a lot" is not' in desk.do("save", 400)
    assert club.state(club.blue) == state

    desk.command("undo")
    desk.command("open rules[0].do[0].change")
    desk.command("create rules[0].do[0].change", name="Grain", on="player")
    desk.save()
    club.end_turn()
    assert club.seat(club.blue)["counters"] == {"grain": 1}
    assert not desk.copy.is_changed


def test_a_change_to_a_draft_that_has_moved_on_is_refused_with_what_was_typed(club):
    desk = Desk(club)
    desk.do("begin", pack="borderlands")
    stale = desk.copy.version
    desk.command("remove rules[0]")
    before = desk.copy.document
    page = desk.command(
        "type", 409, version=stale, edit="rules[0]", **{"typed:rules[0].name=": "Ho"}
    )
    assert "changed in another window" in page
    assert "You typed “Ho”" in page
    for command in ("open rules[99]", "pick x y", "create rules[0].when"):
        desk.command(command, 409, edit="rules[0]")
    for command in ("", "remove pack", "up tags.fort", "add map", "drop name", "drop settings.x.y"):
        desk.command(command)
    assert desk.copy.document == before


def test_p12_saving_first_shows_what_would_be_removed(pack_club):
    club = pack_club(MARKED)
    mark(club, club.blue.id, gold=70)
    desk = Desk(club)
    desk.command("remove counters.gold")
    assert club.seat(club.blue)["counters"]["gold"] == 70
    assert re.search(r"Gold:\s*<span class=.was.>70<", desk.save())
    assert "gold" not in club.seat(club.blue)["counters"]


def test_a_rule_may_name_the_campaigns_grades_and_the_pack_then_carries_them(make_campaign):
    desk = Desk(make_campaign(grades=[{"name": "Rout", "winner_score": 3}]))
    desk.upload(
        json.dumps({"name": "A", "rules": [{"name": "B", "when": "battle_settled"}]}).encode()
    )
    desk.command("open rules[0].if+", edit="rules[0]")
    desk.pick("The grade of the victory")
    assert read_pack(desk.copy.document).settings["grades"][0]["name"] == "Rout"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_a_downloaded_pack_is_the_same_in_another_campaign(club, example):
    desk = Desk(club)
    desk.upload(example.read_bytes())
    file = desk.client.get(f"{desk.address}download/", {"what": "draft"})
    assert read_pack(file.json()) == read_pack(json.loads(example.read_bytes()))

    wrong = file.json() | {"rules": [{"name": "Oops", "when": "turn_end", "do": [{"tag": "x"}]}]}
    page = desk.upload(json.dumps(wrong).encode(), 400)
    assert 'In the rule "Oops", effect 1: The pack has no tag "x"' in page
    assert desk.copy.document["name"] == file.json()["name"]

    fields = {"players": 2, "size": "usual", "seed": 1, "preset": "club-night"}
    answer = desk.client.post(
        "/campaigns/new/map/", fields | {"pack": file.content.decode()}
    ).json()
    assert answer["pack"]["inputs"]["turn_limit"] == file.json()["settings"]["turn_limit"]


def test_a_trial_plays_the_draft_and_leaves_the_campaign_as_it_was(
    club, monkeypatch, django_capture_on_commit_callbacks
):
    desk, state = Desk(club), club.state()
    rules = [
        {"name": "Bread", "when": "turn_end", "do": [{"change": "grain", "by": 2}, {"win": "me"}]},
        {"name": "Never", "when": "turn_end", "if": [{"equals": [1, 2]}], "do": [{"win": "me"}]},
    ]
    desk.upload(
        json.dumps({"name": "A", "counters": {"grain": {"name": "Grain"}}, "rules": rules}).encode()
    )
    # A second thread would not see this test's transaction.
    monkeypatch.setattr(trials.threading.Thread, "start", start_here(trials.threading.Thread.start))
    monkeypatch.setattr(trials.connections, "close_all", lambda: None)
    with django_capture_on_commit_callbacks(execute=True):
        desk.do("try", turns=3)
    report = PackDraft.objects.get().trial["report"]
    assert [player["figures"][1] for player in report["players"]] == [2] * len(report["players"])
    page = desk.read(desk.client.get(f"{desk.address}trial/"))
    assert "won in turn 1" in page
    assert "<p>The campaign is decided by “Bread”." in page
    assert "These never did anything: <strong>Never</strong>" in page
    assert (Campaign.objects.count(), club.state()) == (1, state)


def test_a_way_to_win_is_added_as_a_rule_that_works_and_is_listed_with_the_others(club):
    desk = Desk(club)
    crown = {"name": "Crown", "do": [{"if": [{"equals": [1, 1]}], "do": [{"win": "me"}]}]}
    bread = {"name": "Bread", "when": "turn_end", "do": [{"change": "score", "by": 20}]}
    desk.upload(json.dumps({"name": "A", "actions": {"crown": crown}, "rules": [bread]}).encode())
    desk.command("win", 400, name="")
    page = desk.command("win", name="Twenty")
    assert "if my score is at least 20, win the campaign" in page
    listed = page.partition("The win is given by:")[2].partition("</p>")[0]
    assert re.findall(r">(\w+)</button>", listed) == ["Twenty", "Crown"]
    desk.save()
    club.end_turn()
    assert "The campaign is decided by “Twenty”." in club.story(club.red)


def start_here(start):
    return lambda thread: thread.run() if thread.name == "pack trial" else start(thread)

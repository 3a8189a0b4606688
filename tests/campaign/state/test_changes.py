"""Polling `state/` for changes."""

import copy
import json
import random

import orjson
import pytest

from campaign.core.viewer import viewer_of
from campaign.state.changes.summed_state import SummedState
from campaign.state.visible import VisibleState
from tests.campaign.state.following import Follower, another_process, apply


@pytest.fixture
def follower(club):
    return Follower(club.blue.client, f"/api/v1/{club.route}state/")


def test_a_move_sends_that_army_and_no_other_from_any_process(club, follower):
    armies = [club.place(club.red, f"{column}1") for column in "CDEFG"]
    follower.poll()
    assert follower.poll().status_code == 304
    club.red.move(armies[2], "E2")
    with another_process():
        answer = follower.poll()
    assert answer["Content-Type"] == "application/vnd.hexfront.changes+json"
    assert [army for army in armies if army in answer.content.decode()] == [armies[2]]
    assert follower.state == follower.whole()


@pytest.mark.parametrize("version", ["none", "", "?", "A", "AAAAAAAA", "\xe9", "A" * 5000])
def test_a_version_that_cannot_be_read_gets_the_whole_state(follower, version):
    follower.version = version
    assert follower.poll().json()["changes"] == [{"path": [], "value": follower.whole()}]


def test_a_version_that_was_cut_short_gets_the_whole_state(follower):
    follower.poll()
    follower.version = follower.version[:-8]
    assert [change["path"] for change in follower.poll().json()["changes"]] == [[]]


def test_the_version_of_a_wider_view_leads_to_the_callers_own_state(club, follower):
    club.place(club.red, "H1")
    gm = Follower(club.gm.client, follower.address)
    gm.poll()
    follower.state, follower.version = gm.state, gm.version
    follower.poll()
    assert follower.state == follower.whole()
    assert "applications" not in follower.state


def test_a_cache_is_told_that_the_two_kinds_of_answer_differ(follower):
    assert "Changes-Since" in follower.client.get(follower.address)["Vary"]
    assert follower.ask()["Cache-Control"] == "private, no-store"


def edit(items, chance, make):
    """Return the list with a few items added, removed, changed or moved."""
    items = list(items)
    for _ in range(chance.choice([0, 1, 1, 3, 40])):
        at = chance.choice([0, len(items), chance.randint(0, len(items))])
        match chance.choice(["add", "remove", "move", "change"]):
            case "add":
                items.insert(at, make())
            case "remove":
                del items[max(at - 1, 0) : at + chance.choice([0, 1, 5])]
            case "move":
                items = items[at:] + items[:at]
            case _ if at < len(items) and isinstance(items[at], dict):
                name = chance.choice(["rank", "players", "score"])
                items[at] = items[at] | {name: [chance.random()] if name == "players" else at}
    return items


@pytest.mark.parametrize("size", [3, 300, 3000])
def test_any_edits_to_long_lists_are_followed_from_any_earlier_version(club, size):
    chance, recent = random.Random(size), {}
    state = VisibleState(viewer_of(club.blue.user, club.id)).state()

    def name():
        return f"{chance.getrandbits(40):x}"

    def item():
        # A player may have a team's name.
        side = "North" if chance.random() < 0.1 and size == 3 else name()
        return {"id": name(), "name": side, "rank": 1, "players": [name()]}

    def edited(state):
        held = edit(state["holdings"], chance, name)
        cut_off = edit(state.get("supply", {}).get("cut_off", []), chance, name)
        state = state | {
            "armies": edit(state["armies"], chance, item),
            "standings": edit(state["standings"], chance, item),
            "holdings": {key: state["holdings"].get(key) or name() for key in held},
            "supply": {"sources": [], "cut_off": cut_off},
        }
        if chance.random() < 0.1:
            del state["supply"]
        return state

    state["armies"], state["standings"] = ([item() for _ in range(size)] for _ in range(2))
    state["holdings"] = {name(): name() for _ in range(size)}
    kept = [(None, "none")]
    for _ in range(15 if size > 300 else 150):
        state = edited(state)
        known, version = chance.choice(kept[-3:])
        answer = json.loads(orjson.dumps(SummedState(state, recent).changes_since(version)))
        known = apply(copy.deepcopy(known), answer["changes"])
        assert known == json.loads(orjson.dumps(state))
        kept.append((known, answer["version"]))
    assert SummedState(state, {}).changes_since(answer["version"])["changes"] == []

"""Large maps are made by a child process, and come out as they would in the server."""

import json

import pytest
from django.urls import reverse

from campaign.core.child_process import run_in_child, steps_in_child
from campaign.maps.services import generating
from rulebook.hexmap.document import write_map
from rulebook.hexmap.generator import generate, shape_for
from rulebook.packs.shipped import ways_to_play
from rulebook.refusal import Illegal
from tests.fixtures.users import page_client


def test_the_preview_of_a_large_map_reports_progress_and_ends_with_the_map(make_user, monkeypatch):
    monkeypatch.setattr(generating, "MOST_HEXES_IN_PROCESS", 50)
    form = {"preset": "by-post", "players": 3, "size": "usual", "seed": 4, "map_theme": "plain"}
    client = page_client(make_user("gm"))
    response = client.post(reverse("map-preview"), form, HTTP_ACCEPT="application/x-ndjson")
    *steps, last = map(json.loads, response.streaming_content)
    shares = [step["progress"] for step in steps]
    assert len(shares) > 5
    assert shares == sorted(shares)
    size = shape_for(3 * ways_to_play()["by-post"].hexes_a_player)
    assert last["map"] == write_map(generate(*size, 3, 4, theme="plain"))


def test_a_refusal_in_the_child_is_raised_in_the_server():
    with pytest.raises(Illegal, match="room for 4 at most") as raised:
        list(steps_in_child(generate, 8, 6, 5, 1))
    assert (raised.value.code, raised.value.rule) == ("map_too_small", "C2")


def test_a_child_that_fails_is_an_error():
    with pytest.raises(ChildProcessError, match="int ended with 1"):
        run_in_child(int, "many")

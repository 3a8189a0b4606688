"""A column that `Army` gains is stored and exported by itself, and hidden until it is declared."""

from typing import NotRequired

import pytest
from django.db import models
from django.test.utils import isolate_apps

from campaign.archive.document.later_columns import later_columns
from campaign.models import Army, Turn
from campaign.state import armies, snapshots
from campaign.state.documents.armies import ArmyDocument
from rulebook.refusal import Malformed
from rulebook.schema import parse
from rulebook.strategy.fog import Knowledge
from tests.campaign.archive.moving import export


@pytest.fixture
def later_keys():
    with isolate_apps("campaign"):

        class Host(models.Model):
            motto = models.CharField(max_length=5, default="On")
            supply = models.PositiveSmallIntegerField(null=True, default=3)
            mood = models.CharField(max_length=5, choices={"grim": "Grim"}, default="grim")

            class Meta:
                app_label = "campaign"

            def __str__(self):
                return self.motto

        yield later_columns(Host, ["motto", "supply", "mood"]), Host


def test_a_later_column_is_an_optional_key_of_an_export(later_keys):
    part, model = later_keys
    written = part.write(model(motto="Hold", supply=None))
    assert written == {"motto": "Hold", "supply": None, "mood": "grim"}
    assert parse(part, written).stored() == written
    assert model(**parse(part, {}).stored()).supply == 3


@pytest.mark.parametrize(
    "given", [{"motto": "Too long"}, {"motto": None}, {"supply": -1}, {"supply": "3"}, {"mood": ""}]
)
def test_a_later_key_is_checked_as_its_column_is(later_keys, given):
    with pytest.raises(Malformed) as refused:
        parse(later_keys[0], given)
    assert [refused.value.field] == list(given)


def test_a_snapshot_that_lacks_a_column_opens_with_its_default(make_campaign):
    club = make_campaign()
    army = club.place(club.blue, "A2", stance="evade")
    club.start()
    turn = Turn.objects.get(campaign=club.id)
    snapshot = snapshots.snapshot_of(turn)
    assert snapshot["armies"][0].pop("stance") == "evade"
    turn.snapshot = snapshots.pack(snapshot)
    turn.save()

    assert export(club)["turns"][0]["start"]["armies"][0]["stance"] == "ask"
    assert club.blue.get(f"{club.route}turns/1/")["armies"][0]["stance"] == "ask"
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert club.blue.army(army)["stance"] == "ask"


def test_a_key_that_names_no_level_of_knowledge_is_shown_to_nobody(monkeypatch):
    class Careless(ArmyDocument):
        gone_in_turn: NotRequired[int | None]

    monkeypatch.setattr(armies, "ArmyDocument", Careless)
    monkeypatch.setattr(armies, "_keys_shown_at", armies._keys_shown_at.__wrapped__)
    shown = armies.describe(Army(points=1), Knowledge.EVERYTHING)
    assert ("stance" in shown, "gone_in_turn" in shown) == (True, False)

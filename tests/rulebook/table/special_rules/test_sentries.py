"""Sentries and the alarm (R7)."""

import pytest

from rulebook.armies.lists import read_units
from rulebook.command.answers import OrderEntry, StepOrders
from rulebook.command.people import People
from rulebook.table.geometry.shapes import Rect
from rulebook.table.movement import contact
from rulebook.table.special_rules import sentries
from rulebook.table.terrain.ground import Feature
from tests.rulebook.table.bare_table import (
    ATTACKER,
    CATALOGUE,
    DEFENDER,
    MARINES,
    bare_table,
    battle,
    entries,
    load_dice,
    place_unit,
)


@pytest.mark.parametrize(
    ("faction", "count", "name", "initiative"),
    [
        ("Orks", 12, "Gretchin", 2),
        ("Imperial Guard", 10, "Guardsman", 3),
        ("Sisters of Battle", 8, "Battle Sister", 3),
        ("Tyranids", 8, "Termagant", 4),
        ("Eldar", 8, "Guardian", 4),
        ("Space Marines", 6, "Marine", 4),
        ("Chaos Space Marines", 6, "Chaos Marine", 4),
        ("dark-eldar", 6, "Dark Eldar Warrior", 5),
        ("IG", 10, "Guardsman", 3),
        ("Cadian 8th", 10, "Guardsman", 3),
        ("SoB", 8, "Battle Sister", 3),
        ("Ultramarines", 6, "Marine", 4),
        ("Dark Angels", 6, "Marine", 4),
        ("Emperor\u2019s Children", 6, "Chaos Marine", 4),
        ("Heretic Astartes", 6, "Chaos Marine", 4),
        ("Nids", 8, "Termagant", 4),
        ("Ignis Sobriety", 8, "Trooper", 3),
        ("New York Irregulars", 8, "Trooper", 3),
    ],
)
def test_r7_each_army_has_its_sentries(faction, count, name, initiative):
    posted = CATALOGUE.rules.sentries(faction, [])
    assert [(unit.name, unit.profile.initiative) for unit in posted] == [(name, initiative)] * count


def test_r7_with_no_faction_the_list_says_whose_sentries_they_are():
    assert len(CATALOGUE.rules.sentries("", read_units([MARINES], CATALOGUE))) == 6


def test_r7_a_players_choice_comes_before_any_guess_and_own_units_are_a_clue():
    boyz = read_units([{"name": "Boyz", "count": 10, "points": 85}], CATALOGUE)
    assert CATALOGUE.rules.sentries("Da Lads", boyz)[0].name == "Gretchin"
    assert CATALOGUE.rules.sentries("Orks", boyz, "guardian")[0].name == "Guardian"
    report = battle("sabotage", defender={"points": 100, "sentries": "guardian"})
    assert "8 sentries: Guardian" in entries(report, "R7")[0]["text"]


def test_r7_most_raids_get_past_their_first_turn_unseen():
    def is_heard_at_once(report):
        alarm = next(at for at, entry in enumerate(report["log"]) if entry.get("alarm"))
        return all(entry.get("turn", 0) <= 1 for entry in report["log"][:alarm])

    small = {"points": 400}
    raids = [
        battle(mission, seed, small, small)
        for mission in ("sabotage", "strong-point-attack")
        for seed in range(10)
    ]
    assert sum(map(is_heard_at_once, raids)) <= 7


def watched(*points):
    game = bare_table("sabotage", rules=frozenset())
    sentries.post_sentries(game, game.system.sentries("", [])[: len(points)])
    for sentry, point in zip(sentries.on_watch(game), points, strict=True):
        sentry.models[0].at = point
        sentry.update_position()
    return game, *sentries.on_watch(game)


@pytest.mark.parametrize(("dice", "y"), [((4, 3), 6), ((3, 3), 13), ((2, 5), 15)])
def test_r7_the_higher_die_moves_a_sentry_that_far_and_the_defender_wins_a_tie(dice, y):
    game, sentry = watched((10, 10))
    place_unit(game, ATTACKER, "marine", (10, 40))
    orders = StepOrders(step=1, orders={sentry.id: OrderEntry(to=(10, 16))})
    game.commanders = {DEFENDER: People([DEFENDER], [orders])}
    load_dice(game, *dice)
    sentries.take_sentry_turn(game)
    assert sentry.at[1] == pytest.approx(y, abs=0.05)


@pytest.mark.parametrize(("dice", "quiet"), [((3, 3), True), ((3, 4), False)])
def test_r7_a_sentry_spots_an_enemy_within_two_dice_and_then_all_are_removed(dice, quiet):
    game, *_ = watched((10, 10), (60, 10))
    place_unit(game, ATTACKER, "marine", (10, 18))
    load_dice(game, *dice)
    sentries.roll_to_spot(game)
    assert game.watch.quiet == quiet
    assert len(sentries.on_watch(game)) == 2 * quiet


def test_r7_spotting_needs_sight():
    game, _ = watched((10, 10))
    game.ground.add(Feature.BUILDING, Rect(5, 12, 15, 14))
    place_unit(game, ATTACKER, "marine", (10, 16))
    load_dice(game, then=6)
    sentries.roll_to_spot(game)
    assert game.watch.quiet


def test_r7_other_defenders_spot_as_sentries_do():
    game, _ = watched((60, 10))
    place_unit(game, DEFENDER, "marine", (10, 10))
    place_unit(game, ATTACKER, "marine", (10, 16))
    load_dice(game, then=6)
    sentries.roll_to_spot(game)
    assert not game.watch.quiet


def test_r7_a_snipers_kill_is_silent_but_the_body_can_be_found():
    game, victim, _ = watched((10, 10), (10, 4))
    place_unit(game, ATTACKER, "sniper", (10, 19.5))
    load_dice(game, 2, 4, 1, 3, 3)
    game.system.shoot(game, ATTACKER)
    assert game.watch.quiet
    assert not victim.models
    sentries.roll_to_spot(game)
    assert "spots a dead sentry" in entries(game, "R7")[-2]["text"]


def test_r7_a_sentry_that_survives_a_sniper_raises_the_alarm():
    game, _ = watched((10, 10))
    place_unit(game, ATTACKER, "sniper", (10, 19))
    load_dice(game, 1)
    game.system.shoot(game, ATTACKER)
    assert not game.watch.quiet


def test_r7_any_other_weapon_raises_the_alarm_even_if_it_kills():
    game, victim = watched((10, 10))
    game.turn = game.mission.turns
    place_unit(game, ATTACKER, "marine", (10, 20))
    load_dice(game, then=4)
    game.system.shoot(game, ATTACKER)
    assert not victim.models
    assert not game.watch.quiet


@pytest.mark.parametrize(("blow", "cry", "quiet"), [(1, 1, False), (6, 4, False), (6, 3, True)])
def test_r7_an_assault_is_heard_if_the_sentry_survives_or_on_four_if_it_dies(blow, cry, quiet):
    game, _ = watched((10, 10))
    contact.engage(game, place_unit(game, ATTACKER, "genestealer", (10, 11.05)))
    load_dice(game, then=blow)
    game.system.fight(game, ATTACKER)
    load_dice(game, cry)
    sentries.hear_fighting(game, len(game.watch.bodies))
    assert game.watch.quiet == quiet


def test_r7_deploying_a_vehicle_raises_the_alarm_and_the_defender_goes_at_once():
    report = battle("sabotage", attacker=[{"profile": "tank"}])
    assert "deployed a vehicle" in entries(report, "R7")[1]["text"]
    assert entries(report, "turn")[0]["side"] == "defender"


@pytest.mark.parametrize("seed", range(6))
def test_r7_only_sentries_move_until_the_alarm_and_then_the_defender_takes_a_turn(seed):
    report = battle("strong-point-attack", seed)
    log = report["log"]
    alarm = next(at for at, entry in enumerate(log) if entry.get("alarm"))
    free = {unit["id"] for unit in report["roster"] if unit["entry"] is None}
    acted = {e["unit"] for e in log[:alarm] if e["type"] in ("move", "arrive", "attack")}
    assert {unit for unit in acted if unit[0] == "D"} <= free
    following = next(entry for entry in log[alarm:] if entry["type"] == "turn")
    assert following["text"].endswith("Defender.")

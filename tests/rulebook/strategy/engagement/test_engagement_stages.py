import pytest

from rulebook.refusal import NotNow, NotYours
from rulebook.strategy.engagement import engagement_stages as rules
from rulebook.strategy.engagement.engagement_stages import Default, Stage
from rulebook.strategy.settings import Settings


def awaited(stage, *, mover_has_spotted=False, reporter=None):
    return rules.waiting_for(
        stage, ["mover"], ["target"], mover_has_spotted=mover_has_spotted, reporter=reporter
    )


def test_m11_the_target_is_asked_whether_it_stands():
    assert awaited(Stage.DISENGAGE) == ["target"]
    assert rules.asks_the_target("ask", during_sealed_orders=False)
    assert not rules.asks_the_target("evade", during_sealed_orders=False)


def test_c5_nobody_is_asked_while_sealed_orders_run():
    assert not rules.asks_the_target("ask", during_sealed_orders=True)


def test_m14_the_side_that_has_spotted_picks_the_mission():
    assert awaited(Stage.MISSION, mover_has_spotted=True) == ["mover"]
    assert awaited(Stage.MISSION, mover_has_spotted=False) == ["target"]


def test_c13_either_player_reports_and_the_other_answers():
    assert awaited(Stage.BATTLE) == ["mover", "target"]
    assert awaited(Stage.CONFIRM, reporter="mover") == ["target"]
    answers = rules.player_actions(Stage.CONFIRM, is_awaited=True)
    assert {"confirm", "dispute"} <= set(answers)
    assert rules.player_actions(Stage.CONFIRM, is_awaited=False) == ["plan", "amend", "concede"]


def test_c13_a_player_cannot_confirm_their_own_report():
    with pytest.raises(NotYours, match="other player"):
        rules.check_player_action(Stage.CONFIRM, "confirm", is_awaited=False)


def test_c13_no_result_is_reported_before_the_mission_is_settled():
    with pytest.raises(NotNow, match="yet to be picked"):
        rules.check_player_action(Stage.MISSION, "report", is_awaited=True)
    assert not rules.may_follow(Stage.MISSION, Stage.CONFIRM)
    assert rules.may_follow(Stage.BATTLE, Stage.CONFIRM)


def test_c7_the_players_can_do_nothing_while_the_computer_fights():
    assert awaited(Stage.RESOLVING) == []
    assert rules.player_actions(Stage.RESOLVING, is_awaited=True) == []


@pytest.mark.parametrize("stage", Stage)
def test_c13_the_gm_can_rule_at_any_stage_and_so_close_it(stage):
    assert "ruling" in rules.gm_actions(stage, as_player=False)
    assert rules.may_follow(stage, Stage.CLOSED)


def test_c13_a_closed_engagement_goes_no_further():
    assert [stage for stage in Stage if rules.may_follow(Stage.CLOSED, stage)] == [Stage.CLOSED]
    with pytest.raises(NotNow, match="over"):
        rules.check_gm_action(Stage.CLOSED, "extend")


def test_c12_in_their_own_battle_a_gm_consents_as_a_player():
    assert rules.gm_actions(Stage.BATTLE, as_player=True) == ["extend", "ruling"]
    assert "auto-resolve" in rules.gm_actions(Stage.BATTLE, as_player=False)


def test_c6_a_choice_or_a_report_waits_only_so_long_and_then_takes_its_default():
    assert {stage: rules.DEFAULTS[stage] for stage in Stage if rules.is_timed(stage)} == {
        "disengage": Default.STAND,
        "mission": Default.ROLL_FOR_MISSION,
        "confirm": Default.ACCEPT_REPORT,
    }


def test_m10_an_attack_uses_up_the_targets_move_of_that_turn_only():
    assert rules.uses_targets_move(3, 3, arranged=False)
    assert not rules.uses_targets_move(3, 4, arranged=False)
    assert not rules.uses_targets_move(3, 3, arranged=True)


def test_c7_a_battle_waits_for_a_table_only_if_two_people_can_still_play_it():
    tabletop, auto = Settings(battles="tabletop"), Settings(battles="auto")
    assert not rules.skips_the_table(tabletop, last_call=False, computer_plays=False)
    assert rules.skips_the_table(tabletop, last_call=False, computer_plays=True)
    assert rules.skips_the_table(tabletop, last_call=True, computer_plays=False)
    assert rules.skips_the_table(auto, last_call=False, computer_plays=False)


def test_c18_either_player_rolls_the_set_up_but_for_the_defenders_secrets():
    assert rules.may_roll_setup_dice("attacker", secret=False)
    assert rules.may_roll_setup_dice("defender", secret=True)
    assert not rules.may_roll_setup_dice("attacker", secret=True)


def test_c17_only_a_reported_result_counts_when_the_campaign_is_cut_short():
    assert list(filter(rules.counts_at_sudden_end, Stage)) == [Stage.CONFIRM]

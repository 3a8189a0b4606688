"""A pack's rules run as the campaign and its turns start and end, and all is logged and told."""

from rulebook.packs import limits
from tests.campaign.packs.moments import latecomer, lines, notices, with_rules
from tests.campaign.packs.packs import mark, world_of
from tests.fixtures.users import page_client

GAIN_FAME = {"change": "fame", "by": 1}


def test_p9_rules_run_in_order_and_each_change_is_logged_with_its_rule(pack_club, dice):
    club = pack_club(
        with_rules(
            ("Taxes", {"when": "turn_end", "do": [{"change": "gold", "by": "2d6*10"}]}),
            ("Dawn", {"when": "turn_start", "do": [GAIN_FAME]}),
            ("Birthright", {"when": "campaign_start", "do": [{"tag": "mine", "on": "home"}]}),
        )
    )
    club.end_turn()
    assert [line for line in lines(club, club.blue) if "Red" not in line] == [
        "Birthright (Blue): Vhal (A2) gained Mine.",
        "Dawn: Blue gained 1 Fame, and has 2.",
        "Taxes: Blue rolled 2d6 \u00d7 10 and got 80. Blue gained 80 Gold, and has 90.",
        "Dawn: Blue gained 1 Fame, and has 3.",
    ]
    assert not [line for line in lines(club, club.red) if "Blue gained 80" in line]
    told = notices(club.blue)
    assert set(told) - {"You missed a turn"} == {
        "Turn 1 began",
        "Turn 1 in brief",
        "Your move in turn 2",
    }
    assert "Blue gained 80 Gold" in told["Turn 1 in brief"]
    assert told["Your move in turn 2"].splitlines()[1:] == ["Dawn: Blue gained 1 Fame, and has 3."]


def test_p10_every_die_is_in_the_ledger_and_those_of_a_secret_are_secret(pack_club):
    club = pack_club(
        with_rules(
            ("Open", {"when": "turn_start", "do": [{"change": "fame", "by": "d6"}]}),
            ("Hidden", {"when": "turn_start", "do": [{"change": "gold", "by": "d6"}]}),
        )
    )
    for member, secrets in ((club.red, [False] * 2), (club.gm, [True] * 2 + [False] * 2)):
        rolls = member.all(f"{club.route}rolls/")
        assert [roll["secret"] for roll in rolls if roll["purpose"] == "pack"] == secrets


def test_p8_a_win_ends_the_campaign_whatever_the_score_and_the_last_rules_run(pack_club):
    famous = {"at_least": [{"counter": "fame"}, 5]}
    club = pack_club(
        with_rules(
            ("Renown", {"when": "turn_end", "if": famous, "do": [{"win": "me"}]}),
            ("Laurels", {"when": "campaign_end", "if": famous, "do": [{"award": "The Famous"}]}),
        )
    )
    mark(club, club.red.id, fame=5)
    club.gm.patch(f"players/{club.blue.id}/", score=50)
    club.end_turn()
    state = club.state(club.blue)
    assert (state["campaign"]["status"], state["campaign"]["turn"]) == ("ended", 1)
    assert state["winners"] == [club.red.id]
    assert "The Famous:" in page_client(club.blue.user).get(f"/campaigns/{club.id}/standings/").text
    assert [each["text"] for each in club.events(club.blue)][-2:] == [
        "Laurels: Red is awarded \u201cThe Famous\u201d.",
        "The campaign is decided by \u201cRenown\u201d. Red wins the campaign.",
    ]


def test_p8_several_winners_are_parted_by_c17_even_as_a_turn_starts(pack_club):
    later = {"at_least": ["turn", 2]}
    club = pack_club(
        with_rules(("All", {"when": "turn_start", "if": later, "do": [{"win": "me"}]}))
    )
    club.gm.patch(f"players/{club.blue.id}/", score=50)
    club.end_turn()
    assert club.state()["winners"] == [club.blue.id]
    assert "Blue and Red each did enough to win, so the standings decide." in club.story(club.red)
    assert "Turn 2 began" not in notices(club.red)
    assert "Your move in turn 2" not in notices(club.red)


def test_p8_the_gm_is_asked_on_the_desk_and_a_rewind_takes_back_the_answer(pack_club):
    club = pack_club(with_rules(("Herald", {"when": "turn_start", "do": [{"ask": "<Paint>"}]})))
    club.end_turn()
    asked = club.state()["requests"]
    assert [(each["turn"], each["text"]) for each in asked] == [(1, "<Paint>")] * 2 + [
        (2, "<Paint>")
    ] * 2
    assert "request" in club.todo(club.gm)
    assert "requests" not in club.state(club.blue)
    assert notices(club.gm)["A rule of your pack asks something of you"].count("<Paint>") == 2

    desk, address = page_client(club.gm.user), f"/campaigns/{club.id}/desk/"
    assert desk.get(address).text.count("&lt;Paint&gt;") >= 4
    blues = next(each["id"] for each in asked if each["player"] == club.blue.id)
    assert desk.post(address, {"do": f"done-{blues}", "reason": "Gules"}).status_code == 302
    assert notices(club.blue)["The GM has dealt with what a rule asked"].endswith("Gules")
    club.gm.post(f"{club.route}requests/{blues}/done/", 404)
    club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
    assert club.state()["requests"] == asked[:2]


def test_p9_a_rule_past_its_budget_is_skipped_and_the_gm_is_told_once(pack_club, monkeypatch):
    everywhere = {"when": "turn_end", "each": {"hexes": {}}, "do": [GAIN_FAME]}
    club = pack_club(
        with_rules(("Census", everywhere), ("Dusk", {"when": "turn_end", "do": [GAIN_FAME]}))
    )
    monkeypatch.setattr(limits, "STEPS_A_PLAYER", 50)
    club.end_turn()
    assert list(world_of(club).counters["fame"].values()) == [2, 2]
    assert notices(club.gm)["A rule of your pack was skipped"].count("Census") == 1
    assert "Census" not in club.story(club.blue)


def test_p3_counters_reset_and_tags_expire_as_a_turn_begins(pack_club):
    counters = {"orders": {"name": "Orders", "start": 2, "resets": True}}
    tags = {"lucky": {"name": "Lucky", "on": "player", "turns": 1}}
    start = {"when": "campaign_start", "do": [{"change": "orders", "by": 3}, {"tag": "lucky"}]}
    club = pack_club(with_rules(("Gifts", start), counters=counters, tags=tags))
    club.end_turn()
    assert notices(club.blue)["Your move in turn 2"].splitlines()[1:] == [
        "A new turn: Blue lost 3 Orders, and has 2.",
        "Its time is up: Blue lost Lucky.",
    ]


def test_p9_a_latecomer_gets_what_the_others_got_at_the_start(pack_club):
    club = pack_club(
        with_rules(("Dowry", {"when": "campaign_start", "do": [{"change": "score", "by": 7}]}))
    )
    asked = club.stranger().post(f"invites/{club.invite}/accept/")
    assert club.gm.post(f"applications/{asked['id']}/approve/")["score"] == 7
    assert [player["score"] for player in club.state()["players"]] == [7, 7, 7]


def test_p9_a_rule_that_runs_just_once_does_not_run_for_a_latecomer(pack_club):
    doom = {
        "when": "campaign_start",
        "once": True,
        "do": [{"change": "walls", "of": "D3", "by": 1}],
    }
    club = pack_club(with_rules(("Doom", doom)))
    latecomer(club)
    assert list(world_of(club).counters["walls"].values()) == [1]


def test_p12_a_rewind_gives_a_latecomer_their_home_and_their_start_once(pack_club):
    dowry = {"when": "campaign_start", "do": [GAIN_FAME, {"ask": "Paint it."}]}
    board = {"layout": "odd-r", "rows": ["c......c", "c......."], "homes": ["A1", "H1", "A2"]}
    club = pack_club(with_rules(("Dowry", dowry)), board=board)
    green = latecomer(club)
    for _ in range(2):
        club.gm.post(f"{club.route}rewind/", to_turn=1, reason="Again")
        state = club.state()
        assert state["holdings"]["A2"] == green.id
        assert [player["counters"]["fame"] for player in state["players"]] == [2, 2, 2]
        assert len(state["requests"]) == 3


def test_p8_an_army_that_is_halted_as_a_turn_starts_is_so_after_a_rewind(pack_club):
    mud = {"when": "turn_start", "each": {"armies": {"owner": "me"}}, "do": [{"halt": "it"}]}
    club = pack_club(with_rules(("Mud", mud)))
    army = club.place(club.blue, "A2")
    club.end_turn()
    club.gm.post(f"{club.route}rewind/", to_turn=2, reason="Again")
    assert club.blue.army(army)["moved"]


def test_c2_a_pack_limits_how_many_armies_a_player_may_raise(pack_club):
    club = pack_club(with_rules(army_limit={"counter": "fame"}))
    club.place(club.blue, "A2")
    body = {"name": "Second", "hex": "B2", "points": 300}
    assert club.blue.post(f"{club.route}armies/", 422, **body)["detail"].endswith("now is 1.")
    mark(club, club.blue.id, fame=2)
    club.blue.post(f"{club.route}armies/", 201, **body)

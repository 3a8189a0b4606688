import pytest

from tests.campaign.pages.visitor import visit


@pytest.fixture
def club(found):
    """Green and Olive are a team. Red is a GM too."""
    club = found()
    club.green, club.olive = club.join("Green", team="Moss"), club.join("Olive", team="Moss")
    club.gm.post(f"{club.route}gms/", username=club.red.user.username)
    return club.start()


def write(club, member, to, expect=201, **more):
    return member.post(f"{club.route}messages/", expect, **{"to": to, "text": "Psst", **more})


def readers(club, route="messages/"):
    names = ("gm", "blue", "red", "green", "olive")
    route = route if route == "notices/" else club.route + route
    return {name for name in names if "Psst" in str(getattr(club, name).all(route))}


@pytest.mark.parametrize(
    ("to", "audience"),
    [
        ("all", {"gm", "blue", "red", "green", "olive"}),
        ("team", {"green", "olive"}),
        ("gm", {"green", "gm", "red"}),
    ],
)
def test_a_message_is_for_its_audience_alone_even_after_the_end(club, to, audience):
    write(club, club.green, to)
    assert readers(club) == audience
    assert readers(club, "notices/") == audience - {"green"}
    assert ("Psst" in str(club.red.all(f"{club.route}messages/?view=gm"))) == ("red" in audience)
    club.gm.post(f"{club.route}finish/")
    assert readers(club) == audience
    assert "Psst" not in club.story()


def test_joining_a_team_or_taking_a_seat_opens_no_earlier_message(club):
    secret = write(club, club.green, "team")
    club.gm.patch(f"players/{club.blue.id}/", team="Moss")
    heir = club.stranger()
    club.gm.post(f"players/{club.olive.id}/hand-over/", to="person", username=heir.user.username)
    assert club.blue.all(f"{club.route}messages/") == heir.all(f"{club.route}messages/") == []
    club.blue.get(f"{club.route}messages/?after={secret['id']}", 400)
    club.olive.get(f"{club.route}messages/", 404)


def test_an_engagements_thread_is_for_its_players_and_a_gm_who_does_not_play(club, dice):
    club.place(club.green, "D2", stance="stand")
    engagement = club.blue.move(club.place(club.blue, "C2"), ["D2"])["engagement"]
    club.olive.act(engagement, "messages", 403, text="Psst")
    page = visit(club.blue, f"/engagements/{engagement['id']}/").press("Send", text="Psst <b>")
    assert "Psst &lt;b&gt;" in page.html
    assert readers(club) == {"blue", "green", "gm"}
    assert readers(club, "notices/") == {"green"}
    assert club.red.all(f"engagements/{engagement['id']}/messages/") == []


def test_the_gm_answers_in_private_from_the_page(club):
    path = f"/campaigns/{club.id}/messages/"
    visit(club.blue, path).press("Send", to="gm", text="May I?")
    assert f"?to={club.blue.id}#" in visit(club.gm, path).html
    visit(club.gm, f"{path}?to={club.blue.id}").press("Send", text="Psst")
    assert readers(club) == {"blue", "gm", "red"}
    assert "The GM to Blue" in visit(club.blue, path).text
    visit(club.blue, f"{path}?to=team").press("Send", 400, text="Not for everyone")


def test_bad_messages_are_refused_by_name(club):
    assert write(club, club.blue, "team", 422)["code"] == "no_team"
    assert write(club, club.blue, "player", 403, player=club.green.id)["code"] == "gm_only"
    assert write(club, club.gm, "player", 422, player="nobody")["field"] == "player"
    assert write(club, club.blue, "all", 400, player=club.green.id)["field"] == "player"
    for text in (" \n", "x" * 10_001):
        assert write(club, club.blue, "all", 400, text=text)["field"] == "text"
    assert readers(club) == set()


def test_a_flood_is_throttled(club):
    for _ in range(60):
        write(club, club.blue, "gm")
    write(club, club.blue, "gm", 429)

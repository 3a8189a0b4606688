import re

import pytest
from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ImproperlyConfigured

from campaign.notices.delivery.webhooks import Post, post, read_webhook
from hexfront.settings import environment
from tests.campaign.visitor import visit
from tests.fixtures.fake_services import SECRET, ChatServer

RUDE = "@everyone <!here> <@1> [a](https://x.example) y.example **b**"


def connect(club, address, expect=None, **more):
    return club.gm.call("put", f"{club.route}channel/", expect, address=address, **more)


def test_c10_a_channel_gets_only_public_facts(mailed, chat, dice, later):
    connect(mailed, chat.discord)
    mailed.start().win(mailed.meet(mover={"name": "Hidden Hand", "points": 777}))
    mailed.blue.post(f"{mailed.route}messages/", to="all", text="For members")
    later(hours=40)
    later(hours=9)
    heard = "\n".join(chat.texts).replace("\\", "")
    for fact in ("Blue attacked Red at D2.", "It waits for Blue, Red.", "Scores: Blue 4", "Turn 2"):
        assert fact in heard
    for secret in ("Hidden Hand", "777", "credits", "For members"):
        assert secret not in heard


def test_discord_mentions_only_the_linked_players_who_are_awaited(mailed, chat, dice, later):
    for member, uid in ((mailed.blue, "11"), (mailed.red, "22"), (mailed.gm, "33")):
        SocialAccount.objects.create(user=member.user, provider="discord", uid=uid)
    connect(mailed, chat.discord)
    mailed.start().meet(target={"stance": "ask"})
    mailed.red.post(f"{mailed.route}ready/")
    later(hours=40)
    mentioning = [post for post in chat.posts if "<@" in post["content"]]
    assert [post["allowed_mentions"]["users"] for post in mentioning] == [["22"], ["11"]]
    assert "<@22>" in mentioning[0]["content"]


@pytest.mark.parametrize("service", ["discord", "slack"])
def test_users_text_mentions_nobody_and_links_nowhere(mailed, chat, later, service):
    mailed.gm.patch(mailed.route, name=RUDE)
    connect(mailed, getattr(chat, service))
    later(seconds=1)
    words, _, link = chat.texts[0].rpartition("\n")
    assert link == f"https://club.example/campaigns/{mailed.id}/"
    assert not re.search(r"@\w|://|\w\.example|(?<!\\)<", words)
    if service == "discord":
        assert chat.posts[0]["allowed_mentions"] == {"parse": []}
        assert r"\[a\]\(" in words
        assert r"\*\*b\*\*" in words
    else:
        assert "&lt;!here&gt;" in words
        assert chat.posts[0]["mrkdwn"] is False


@pytest.mark.parametrize("service", ["discord", "slack"])
@pytest.mark.parametrize("letter", ["a", "*", "&", "\N{GAME DIE}"])
def test_a_long_post_is_cut_to_fit_and_keeps_its_link(chat, service, letter):
    post(read_webhook(getattr(chat, service)), letter * 80, Post([letter * 900] * 9), "the link")
    assert chat.texts[0].endswith("…\nthe link")


def test_a_429_holds_back_the_whole_channel_for_as_long_as_it_asks(mailed, chat, later):
    spent = {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 4.5}
    chat.script += [(429, {"Retry-After": 65}), (200, spent)]
    connect(mailed, chat.discord)
    mailed.start()
    requests = []
    for seconds in (0, 64, 1, 4, 1):
        later(seconds=seconds)
        requests.append(chat.requests)
    assert requests == [1, 1, 2, 2, 3]
    assert "Turn 1 has begun" in chat.texts[1]


@pytest.mark.parametrize("api", ["/api/", "/api/v6/", "/api/v10/"])
def test_discords_wait_is_read_in_seconds_whatever_version_was_pasted(mailed, chat, later, api):
    chat.waits.append(1.8)
    connect(mailed, chat.discord.replace("/api/", api))
    posts = []
    for seconds in (0, 1.7, 0.2):
        later(seconds=seconds)
        posts.append(len(chat.posts))
    assert posts == [0, 0, 1]


def test_a_forum_gets_one_thread_for_the_campaign(mailed, chat, later):
    connect(mailed, chat.forum)
    mailed.start()
    later(seconds=1)
    ((number, thread),) = chat.threads.items()
    assert (thread["name"], len(thread["posts"]), chat.requests) == ("The Vhal War", 2, 3)
    channel = mailed.gm.get(f"{mailed.route}channel/")
    assert (channel["address"], channel["problem"]) == (f"{chat.forum}?thread_id={number}", "")

    chat.threads.clear()
    mailed.end_turn()
    later(seconds=1)
    assert mailed.gm.get(f"{mailed.route}channel/")["stopped"]
    assert "thread is deleted" in mailed.gm.all("notices/")[0]["text"]


def test_a_threads_name_is_cut_to_fit(chat):
    post(read_webhook(chat.forum), "News", Post([]), "", topic="a" + "\N{GAME DIE}" * 79)
    assert chat.posts[0]["thread_name"] == "a" + "\N{GAME DIE}" * 49


@pytest.mark.parametrize(
    ("service", "status", "body", "stopped", "words"),
    [
        ("discord", 400, {"code": 40067}, True, "wants a tag"),
        ("discord", 400, {"code": 200000}, False, "AutoMod"),
        ("discord", 400, {"code": 50035, "message": SECRET}, False, "400 (50035)"),
        ("discord", 403, f"<html>{SECRET}", True, "Discord answered 403:"),
        ("slack", 400, "user_not_found", True, "is gone"),
        ("slack", 400, "invalid_payload", False, "(invalid_payload)"),
        ("slack", 403, "action_prohibited", True, "forbids"),
        ("slack", 410, "channel_is_archived", True, "is archived"),
    ],
)
def test_the_gm_is_told_why_a_post_failed(
    mailed, chat, later, caplog, service, status, body, stopped, words
):
    chat.script.append((status, {}, body))
    connect(mailed, getattr(chat, service))
    later(seconds=1)
    channel, told = mailed.gm.get(f"{mailed.route}channel/"), mailed.gm.all("notices/")[0]
    assert (channel["stopped"], channel["problem"]) == (stopped, told["text"])
    assert words in told["text"]
    assert SECRET not in told["text"] + caplog.text


def test_the_gm_is_told_once_of_an_outage_that_lasts(mailed, chat, later):
    chat.script += [(503, {})] * 4
    connect(mailed, chat.discord)
    told = []
    for minutes in (0, 30, 31, 60):
        later(minutes=minutes)
        told.append(sum("delayed" in each["title"] for each in mailed.gm.all("notices/")))
    assert told == [0, 0, 1, 1]


def test_slack_gets_one_post_a_second(mailed, chat, later):
    connect(mailed, chat.slack)
    mailed.start()
    later(seconds=1)
    assert len(chat.posts) == 1
    later(seconds=1)
    assert len(chat.posts) == 2


@pytest.mark.parametrize("status", [307, 404, 410])
def test_a_redirect_or_dead_webhook_stops_the_channel(mailed, chat, later, caplog, status):
    with ChatServer() as elsewhere:
        chat.script.append((status, {"Location": elsewhere.discord}))
        connect(mailed, chat.discord)
        mailed.start()
        later(seconds=1)
        later(hours=1)
        assert (chat.requests, elsewhere.requests) == (1, 0)
    assert mailed.gm.get(f"{mailed.route}channel/")["stopped"]
    assert "stopped" in mailed.gm.all("notices/")[0]["title"]
    assert str(status) in caplog.text
    assert SECRET not in caplog.text
    assert not connect(mailed, chat.discord)["stopped"]
    later(seconds=1)
    assert len(chat.posts) == 1


def test_a_post_that_is_refused_does_not_hold_back_the_next(mailed, chat, later):
    chat.script.append((400, {}))
    connect(mailed, chat.discord)
    mailed.start()
    later(seconds=1)
    assert ["Turn 1 has begun" in text for text in chat.texts] == [True]


def test_only_a_webhook_on_an_allowed_host_is_taken(mailed, chat, later, settings):
    with ChatServer() as other:
        path = f"/api/webhooks/1/{SECRET}"
        for address, status in [
            (other.discord, 422),
            (chat.discord.replace("http:", "https:"), 422),
            (f"{chat.origin}@{other.origin.removeprefix('http://')}{path}", 400),
            (f"{chat.origin}/api/users/{SECRET}", 400),
            (f"{chat.origin}/services/../{SECRET}", 400),
            (f"{chat.discord}\r\nHost: x", 400),
            (SECRET, 400),
        ]:
            assert SECRET not in str(connect(mailed, address, status))
        connect(mailed, chat.discord)
        settings.WEBHOOK_ORIGINS = []
        later(seconds=1)
        assert chat.requests == other.requests == 0


def test_the_operators_hosts_are_https_unless_they_say_otherwise(monkeypatch):
    def read(value):
        monkeypatch.setenv("HOSTS", value)
        return environment.origins("HOSTS", "a.example")

    assert read("") == ["https://a.example"]
    assert read("B.example, http://c.example:81/") == ["https://b.example", "http://c.example:81"]
    assert read("none") == []
    with pytest.raises(ImproperlyConfigured, match="HOSTS"):
        read("b.example/api")


def test_the_desk_sets_the_address_and_players_never_see_it(mailed, chat, later):
    desk = visit(mailed.gm, f"/campaigns/{mailed.id}/desk/channel/")
    assert "posts only to" in desk.press("Save", 422, address="https://a.example/hooks/x").text
    desk = desk.press("Save", address=chat.slack, kinds=["digest"])
    assert desk.value("Save", "address") == chat.slack
    mailed.blue.get(f"{mailed.route}channel/", 403)
    assert SECRET not in str([mailed.events(), mailed.state(mailed.blue)])
    desk.press("Stop posting")
    later(seconds=1)
    assert chat.requests == 0

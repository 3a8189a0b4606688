"""The example bots, against a live server."""

import re
import secrets
import subprocess
import sys

from tests.fixtures.http import PASSWORD, done
from tests.fixtures.programs import ROOT

BOT = ROOT / "examples" / "bot.py"


def test_the_example_bot_plays_a_whole_campaign_in_under_100_lines(server):
    assert len(BOT.read_text().splitlines()) < 100
    username = f"bot-{secrets.token_hex(4)}"
    command = [sys.executable, "-I", "-S", BOT, server.url, username, PASSWORD]
    played = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert played.returncode == 0, played.stderr
    assert re.fullmatch(r"1\. .+: \d+\n[12]\. .+: \d+\n", played.stdout)

    bot = server.api.sign_in(username)
    (campaign,) = done(bot.get("campaigns/"))["results"]
    assert campaign["status"] == "ended"
    moves = done(bot.get(f"campaigns/{campaign['id']}/events/?turn=2"))["results"]
    assert any(each["type"] == "army.moved" and "Column" in each["text"] for each in moves)


def test_the_manuals_commander_is_the_example_and_finishes_its_battle(server):
    example = BOT.with_name("commander.py")
    assert example.read_text().partition("\n\n\n")[2] in (ROOT / "docs" / "api.md").read_text()
    command = [sys.executable, "-I", "-S", example, server.url, server.api.register().token]
    played = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert played.stdout.startswith("Winner: "), played.stderr

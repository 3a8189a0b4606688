import itertools

import pytest

from campaign.computer.services import computer_player
from campaign.core.locking import Caller
from campaign.players.services import joining
from campaign.setup.services import campaigns
from campaign.setup.services.opening import start
from rulebook.hexmap.generator import generate
from rulebook.hexmap.grid import Layout
from rulebook.strategy.settings import CHOICES, read_settings
from tests.campaign.club import run_workers
from tests.campaign.simulation.conftest import CAMPAIGNS
from tests.campaign.simulation.invariants import InvariantChecker
from tests.campaign.simulation.people import Person

MIXES = list(itertools.product(CHOICES["turn_mode"], CHOICES["fog"], CHOICES["system"]))
A_FEW = [pytest.param(2, marks=pytest.mark.further_seed), 5, 10]


@pytest.mark.parametrize("seed", range(CAMPAIGNS) or A_FEW)
def test_a_campaign_of_eight_with_a_third_silent_reaches_a_winner_with_no_gm(
    make_user, clock, seeded, seed, monkeypatch
):
    chance = seeded(seed)
    settings = {
        **dict(zip(("turn_mode", "fog", "system"), MIXES[seed % len(MIXES)], strict=True)),
        "battles": chance.choice(CHOICES["battles"]),
        "casualties": chance.choice(CHOICES["casualties"]),
        "schedule": {"every_hours": 72},
        "turn_limit": 10 if CAMPAIGNS else 5,
    }
    gm, board = make_user("gm"), generate(16, 11, 8, seed, chance.choice(list(Layout)))
    campaign = campaigns.create_campaign(gm, "Simulated", board, read_settings(settings))
    joining.add_computer(Caller(gm), campaign.id)
    people = [Person(make_user(f"player-{n}"), campaign, chance) for n in range(7)]
    for number, person in enumerate(people):
        team = "Allies" if seed % 4 == 0 and number % 3 == 0 else None
        joining.accept_invitation(person.user, campaign.invite, team=team)
    auditor = InvariantChecker(campaign)

    def audit_in_the_sweep():
        try:
            auditor.check()
        except AssertionError as fault:
            pytest.fail(repr(fault))  # the sweep would only log an ordinary exception

    def audit_and_spend(player, spend=computer_player._ComputerPlayer.spend):
        """In one sweep, an army can fight both before and after the computer reinforces it."""
        audit_in_the_sweep()
        spend(player)
        audit_in_the_sweep()

    monkeypatch.setattr(computer_player._ComputerPlayer, "spend", audit_and_spend)

    def audit(steps):
        for _ in steps:
            auditor.check()

    for person in people:
        audit(person.muster_steps())
    start(Caller(gm), campaign.id)
    speakers = people[3:]
    for _half_day in range(120):
        for person in chance.sample(speakers, len(speakers)):
            audit(person.answer_steps())
            # One of them looks in every time: a turn in which nobody acts would rightly pause.
            looks_in = person is speakers[0] or chance.random() < 0.6
            if looks_in and auditor.check().status == "running":
                audit(person.move_steps())
                audit(person.muster_steps())
                person.say_ready()
        run_workers()
        auditor.check()
        clock.advance(hours=12)
        if (campaign := auditor.check()).status == "ended":
            break

    speakers[0].look()
    assert (campaign.status, bool(speakers[0].state["winners"])) == ("ended", True)
    assert not campaign.events.filter(type__startswith="gm.").exists()

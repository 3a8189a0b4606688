"""In random campaigns, every shortcut gives exactly what reading `state/` afresh gives."""

import itertools
import random
from functools import partial

import pytest
from rest_framework.test import APIClient

from campaign.core.viewer import viewer_of
from campaign.models import Campaign
from campaign.state.todo_titles import todo_titles
from campaign.state.visible import VisibleState
from rulebook.hexmap.document import write_map
from rulebook.hexmap.generator import generate
from tests.campaign.club import run_workers
from tests.campaign.packs.moments import BUSY
from tests.campaign.packs.test_hidden_ground import SUPPLIED
from tests.campaign.simulation.conftest import CAMPAIGNS
from tests.campaign.simulation.people import Person
from tests.campaign.state.following import Follower, another_process
from tests.campaign.state.test_todo_titles import in_brief
from tests.fixtures.seeding import seed_with

pytestmark = pytest.mark.guarantee

MIXES = [
    {"fog": "full", "turn_mode": "live", "pack": SUPPLIED},
    {"fog": "markers", "turn_mode": "sealed", "pack": BUSY, "casualties": "permanent"},
    {"fog": "full", "turn_mode": "live", "pairing": True, "challenges": True},
    {"fog": "off", "turn_mode": "live", "battles": "auto"},
]


class Readers:
    """Everybody's polls. Each is often some steps behind, and reaches any of two processes."""

    def __init__(self, club, members, chance):
        code = club.gm.post(f"{club.route}spectators/", on=True)["spectator"]
        self.club, self.chance, self.sent_in_runs = club, chance, set()
        self.followers = [
            (Follower(APIClient(), f"/api/v1/spectate/{code}/state/"), None),
            *((Follower(each.client, f"/api/v1/{club.route}state/"), each) for each in members),
        ]

    def check(self):
        follower, member = self.chance.choice(self.followers)
        is_first = follower.state is None
        with another_process():
            elsewhere, whole = follower.ask(), follower.whole()
        answer = follower.poll()
        assert (answer.status_code, answer.content) == (elsewhere.status_code, elsewhere.content)
        assert follower.state == whole
        for change in answer.json()["changes"] if answer.content else ():
            assert change["path"] or is_first
            self.sent_in_runs.update(change["path"] if "runs" in change else ())
        if member:
            viewer = viewer_of(member.user, self.club.id)
            todo = VisibleState(viewer).state()["todo"]
            assert todo_titles([viewer]) == {self.club.id: in_brief(todo)}


def gm_acts(club, chance):
    """Make one of the GM's corrections, which the rules may refuse."""
    state = club.state()
    army, player = (chance.choice(state[kind])["id"] for kind in ("armies", "players"))
    method, route, body = chance.choice(
        [
            ("patch", f"armies/{army}/", {"name": f"Host {chance.randrange(99)}"}),
            ("patch", f"armies/{army}/", {"player": player}),
            ("delete", f"armies/{army}/", {}),
            ("delete", f"armies/{army}/?preview=true", {}),
            ("patch", f"players/{player}/", {"score": chance.randrange(9)}),
            (
                "put",
                f"{club.route}holdings/{chance.choice([*state['holdings']])}/",
                {"player": None},
            ),
            ("patch", club.route, {"settings": {"fog": chance.choice(["markers", "full"])}}),
        ]
    )
    answer = getattr(club.gm.client, method)(f"/api/v1/{route}", body | {"reason": "A ruling"})
    assert answer.status_code in (200, 204, 409, 422), answer.content


@pytest.mark.parametrize("seed", range(CAMPAIGNS // 5 or 2))
def test_applying_the_changes_gives_exactly_the_state(make_campaign, clock, seed):
    seed_with(f"campaign {seed}")
    chance = random.Random(seed)
    board = write_map(generate(11, 8, 4, seed))
    club = make_campaign(board=board, max_armies=2, **MIXES[seed % len(MIXES)])
    members = [club.blue, club.red, club.join("Green"), club.join("Gold")]
    club.gm.post(f"{club.route}gms/", username=club.red.user.username)
    readers, campaign = Readers(club, [club.gm, *members], chance), Campaign.objects.get()
    people = [Person(member.user, campaign, chance) for member in members]

    def follow(*steps):
        for _ in itertools.chain(*steps):
            readers.check()

    def once(act):
        yield act()

    for ally in members[: seed % 3 * 2 : 2]:
        follow(once(partial(club.gm.patch, f"players/{ally.id}/", team="North")))
    follow(*(person.muster_steps() for person in people), once(club.start))
    for turn in range(6 if CAMPAIGNS else 2):
        for person in chance.sample(people, len(people)):
            follow(person.move_steps(), *(each.answer_steps(diligence=0.4) for each in people))
        follow(once(partial(gm_acts, club, chance)), once(run_workers), once(club.end_turn))
        if turn == 0:
            follow(once(partial(club.gm.post, f"{club.route}rewind/", to_turn=1, reason="Oops")))
    follow(once(partial(club.gm.post, f"{club.route}finish/")), range(4))
    assert readers.sent_in_runs > {"standings"}

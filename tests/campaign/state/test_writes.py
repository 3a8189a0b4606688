"""What a change records of the rows that it wrote."""

from django.db import connection

from accounts.ids import new_id
from campaign.core.locking import SERVER, lock_campaign
from campaign.core.writes import ARMIES, HOLDINGS, SEATS, written_since
from campaign.models import Army, Campaign, Seat, Sighting
from tests.campaign.state.following import another_process


def written_by(club, act):
    before = Campaign.objects.get(id=club.id).revision
    act()
    return written_since(Campaign.objects.get(id=club.id), before)


def in_a_change(club, write):
    def act():
        with lock_campaign(club.id, SERVER):
            write()

    return written_by(club, act)


def test_a_move_names_its_army_its_seat_and_the_hex_that_it_takes(club):
    army = club.place(club.blue, "C3")
    written = written_by(club, lambda: club.blue.move(army, "D3"))
    assert written == {ARMIES: [army], SEATS: [club.blue.id], HOLDINGS: ["D3"]}


def test_a_statement_that_may_write_several_rows_counts_for_its_whole_table(club):
    either = Seat.objects.filter(name="Red") | Seat.objects.filter(id=club.blue.id)
    assert in_a_change(club, lambda: either.update(ready=True)) == {SEATS: None}
    assert in_a_change(club, lambda: Army.objects.update(moved=True)) == {ARMIES: None}


def test_nothing_is_known_across_a_new_turn_an_unread_statement_or_a_revision_set_by_hand(club):
    def in_lower_case():
        with connection.cursor() as cursor:
            cursor.execute("update campaign_seat set score = 1")

    def by_hand():
        club.blue.post(f"{club.route}ready/", ready=False)
        Campaign.objects.update(revision=new_id())
        club.red.post(f"{club.route}ready/", ready=False)

    assert written_by(club, club.end_turn) is None
    assert in_a_change(club, in_lower_case) is None
    assert written_by(club, by_hand) is None


def test_a_process_that_has_missed_many_changes_reads_them_all(club):
    armies = [club.place(club.blue, place) for place in ("B1", "C1")]
    club.state()
    club.blue.move(armies[0], "B2")
    for number in range(20):
        club.blue.patch(f"armies/{armies[1]}/", name=f"Host {number}")
    with another_process():
        afresh = club.state()
    assert club.state() == afresh
    assert len(Campaign.objects.get().recent_writes) == 16


def test_a_cached_sighting_is_forgotten_once_its_army_is_gone(club):
    army = club.place(club.red, "H1")
    seen = {"army_id": army, "seat_id": club.red.id, "hex": "G1", "points": 600, "turn": 1}
    sighting = Sighting(campaign_id=club.id, side=club.blue.id, current=False, **seen)
    assert club.state(club.blue)["sightings"] == []
    in_a_change(club, sighting.save)
    assert len(club.state(club.blue)["sightings"]) == 1
    gone = {"status": Army.Status.GONE, "gone_in_turn": 1, "column": None, "row": None}
    assert in_a_change(club, lambda: Army.objects.filter(id=army).update(**gone)) == {
        ARMIES: [army]
    }
    assert club.state(club.blue)["sightings"] == []

"""Makes games that are not on the map, as the draw does, and plays challenges through the API."""

from campaign.core.locking import SERVER, lock_campaign
from campaign.engagements.services.missions import fight_unless_for_the_table
from campaign.engagements.services.off_map import Fixture, create_games
from campaign.models import Seat
from rulebook.hexmap.grid import Hex


def draw_game(club, stake=None, challenger=None, defender=None):
    """Blue, or `challenger`, is drawn against red. Returns the engagement as the GM sees it."""
    members = (challenger or club.blue, defender or club.red)
    with lock_campaign(club.id, SERVER) as change:
        seats = [Seat.objects.get(id=member.id) for member in members]
        [game] = create_games(change, [Fixture(*seats, "draw", stake and Hex.named(stake))])
        fight_unless_for_the_table(change, game)
    return club.refresh({"id": game.id})


def set_holder(club, place, member):
    club.gm.call("put", f"{club.route}holdings/{place}/", player=member.id)


def with_stakes(make_campaign, **settings):
    """A running campaign of three. Red holds G3 and Karsk (D3), besides a home."""
    club = make_campaign(**{"challenges": True, "gifts": True, **settings})
    club.green = club.join("Green")
    club.start()
    for place in ("G3", "D3"):
        set_holder(club, place, club.red)
    return club


def holder(club, place):
    return club.state()["holdings"].get(place)


def challenge(club, expect=201, by=None, to=None, **body):
    """Blue, or `by`, challenges red."""
    player = (to or club.red).id
    return (by or club.blue).post(f"{club.route}challenges/", expect, player=player, **body)


def answer(member, made, action, expect=None):
    return member.post(f"challenges/{made['id']}/{action}/", expect)


def status(club, made):
    return club.gm.get(f"challenges/{made['id']}/")["status"]


def notices(member):
    return "\n".join(f"{each['title']}: {each['text']}" for each in member.all("notices/"))


def moved_elsewhere(club):
    """Export and import the campaign. Returns the route of the copy."""
    copy = club.gm.post("campaigns/import/", 201, **club.gm.get(f"{club.route}export/"))
    return f"campaigns/{copy['id']}/"

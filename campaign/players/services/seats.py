"""Changing a seat, and removing one."""

from campaign.armies.services import gm_armies
from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import late_changes
from campaign.core.events.players import GmChangedPlayer, GmRemovedPlayer, PlayerChanged
from campaign.core.locking import Caller, Change, lock_campaign_of
from campaign.core.wording import say
from campaign.engagements.services import off_map
from campaign.models import Seat
from campaign.notices.services import membership
from campaign.pack_rules.upkeep import forget_seat
from campaign.players.services import teams
from campaign.previews.recording import recorded
from campaign.turns.services import progress
from rulebook.hexmap.grid import Hex
from rulebook.names import check_side_name
from rulebook.references import require_choice
from rulebook.refusal import Missing, NotNow, NotYours
from rulebook.schema import Document
from rulebook.strategy.homes import check_home
from rulebook.strategy.score_sources import Source, with_score

_OWN_FIELDS = {"name", "faction", "sentries"}


def update_seat(caller: Caller, seat_id: str, *, reason: str = "", **fields: object) -> None:
    """Change a seat. A player may set their name, faction and sentries, and the GM every field."""
    with lock_campaign_of(Seat, seat_id, caller) as change, recorded(change):
        seat = find(change, seat_id)
        is_own = seat == change.seat and _OWN_FIELDS.issuperset(fields)
        if not (is_own or change.viewer.is_gm):
            detail = "You can change your own name and faction. The rest is for the GM."
            raise NotYours("gm_only", detail)
        change.require_not_ended()
        changes = _checked(change, seat, dict(fields))
        was_called = seat.name
        if "team" in changes:
            teams.drop_request(change, seat)
        if "score" in changes:
            seat.tally = with_score(seat.tally, Source.GM, changes["score"] - seat.score)
        for field, value in changes.items():
            setattr(seat, field, value)
        seat.save(update_fields=[*changes, "tally"])
        if "team" in changes:
            teams.drop_requests_to_empty_teams(change)
            challenges.review(change)
        event = PlayerChanged if is_own else GmChangedPlayer
        for field in changes:
            change.log.add(event(player=seat, was_called=was_called, field=field, reason=reason))


def remove_seat(caller: Caller, seat_id: str, *, reason: str = "") -> None:
    """Remove a player, with their armies and holdings, as the GM (C15)."""
    with lock_campaign_of(Seat, seat_id, caller) as change, recorded(change):
        seat = find(change, seat_id)
        change.require_gm()
        change.require_not_ended()
        text = change.log.add(GmRemovedPlayer(player=seat, reason=reason))
        player_id = seat.user_id
        remove_with_armies(change, seat)
        loss = say("{}\nIts armies have left the map, and its holdings are free.", text)
        membership.tell_of_loss(change, player_id, "You no longer have a seat", loss)
        allies = membership.team_ids(change, seat.team)
        membership.tell(change, allies, say("{} is no longer your ally", seat), loss)
        progress.end_if_all_are_ready(change)


def remove_with_armies(change: Change, seat: Seat) -> None:
    """Removes the seat with its armies and holdings. The caller logs why, and tells its player."""
    late_changes.prepare_removal(change, seat)
    seat.holdings.all().delete()
    seat.offers.all().delete()
    forget_seat(change, seat)
    teams.drop_request(change, seat)
    seat.removed, seat.user, seat.invite = True, None, None
    seat.save(update_fields=["removed", "user", "invite"])
    teams.drop_requests_to_empty_teams(change)
    for army in seat.armies.surviving():
        gm_armies.take_off_map(change, army)
    off_map.cancel_games_of(change, seat)
    late_changes.finish_removal(change, seat)
    challenges.review(change)


def find(change: Change, seat_id: str) -> Seat:
    seat = change.campaign.seats.present().filter(id=seat_id).first()
    if seat is None:
        raise Missing
    return seat


def _checked(change: Change, seat: Seat, fields: Document) -> Document:
    """The fields that differ, as they are stored."""
    others = list(change.campaign.seats.present().exclude(id=seat.id))
    if fields.get("sentries"):
        require_choice(fields["sentries"], change.game.catalogue.rules.sentry_choices(), "sentries")
    if "home" in fields:
        home = Hex.named(fields["home"], "home")
        check_home(home, change.game.board, [other.home_hex for other in others])
        fields["home"] = str(home)
    if "team" in fields:
        if fields["team"] != seat.team:
            fields["team"] = teams.team_named(fields["team"], others)
        enemies = {
            seat_id
            for engagement in change.campaign.engagements.open().of_seat(seat)
            for seat_id in engagement.player_ids_by_side[
                seat.id in engagement.player_ids_by_side[0]
            ]
        }
        if fields["team"] and any(o.id in enemies and o.team == fields["team"] for o in others):
            detail = f"{seat.name} is engaged with that team. Settle or void the engagement first."
            raise NotNow("engaged", detail, field="team")
    if fields.get("name", seat.name) != seat.name:
        check_name(change, fields["name"], seat.user_id, others)
    return {field: value for field, value in fields.items() if value != getattr(seat, field)}


def check_name(change: Change, name: str, user_id: str | None, others: list[Seat]) -> None:
    """Refuses a seat's new name if it could be taken for the GM's, or for another seat's."""
    rivals = [other.name for other in others]
    check_side_name(name, rivals, "name", is_gm=user_id in membership.gm_ids(change))

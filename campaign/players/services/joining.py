"""How a seat gets its player: by invitation, by the GM's approval, or by a handover (C2, C9)."""

from itertools import chain, count

from django.db.models import Max
from django.urls import reverse

from accounts.ids import new_id
from accounts.models import User
from campaign.challenges.services import upkeep as challenges
from campaign.club_night.services import asking, late_changes
from campaign.computer.services import computer_player
from campaign.core.events.players import (
    GmDeclinedNewcomer,
    GmOfferedSeat,
    PlayerApplied,
    PlayerHandedOver,
    PlayerJoined,
)
from campaign.core.locking import SERVER, Caller, Change, Status, lock_campaign, lock_campaign_of
from campaign.core.wording import join, say
from campaign.engagements.services import command
from campaign.models import Application, Seat
from campaign.notices.services import membership
from campaign.pack_rules import turn_moments
from campaign.players.selectors.invitations import invited_to
from campaign.players.services import seats, teams
from campaign.players.services.gms import named_user
from campaign.state.lobby import empty_seats
from campaign.state.sealed_orders import describe_orders
from campaign.territory.services import holdings
from campaign.turns.services import progress
from rulebook import limits
from rulebook.names import appearance
from rulebook.packs.teams import home_in_team, team_joined, teams_in_play
from rulebook.refusal import Malformed, Missing, NotNow, TooLarge

_COMPUTER_NAMES = ("Iron Legion", "Ash Dominion", "Pale Crusade", "Storm Pact", "Thorn Host")


def accept_invitation(
    user: User, code: str, *, name: str = "", faction: str = "", team: str | None = None
) -> Seat | Application:
    """Seat the user or, after the start, have them wait for the GM.

    A seat's own invitation gives that seat.
    """
    with lock_campaign(invited_to(code)[0].id, SERVER) as change:
        campaign, offered = change.campaign, invited_to(code)[1]
        change.require_not_ended()
        if offered:
            _give(change, offered, user, given_by_gm=False)
            return offered
        _check_unseated(change, user)
        name = name or user.get_username()[: limits.NAME]
        if (is_gm := campaign.gms.contains(user)) or campaign.status == Status.LOBBY:
            return _new_seat(change, user, name, faction, team, gm_approved=is_gm)
        if campaign.applications.filter(user=user).exists():
            raise NotNow("already_asked", "You have already asked to join. The GM will answer.")
        _check_room(campaign.applications.count())
        others = list(campaign.seats.present())
        team = teams.team_named(team, others)
        seats.check_name(change, name, user.id, others)
        application = campaign.applications.create(user=user, name=name, faction=faction, team=team)
        change.log.add(PlayerApplied(application=application))
        return application


def approve(caller: Caller, application_id: str, *, player: str | None = None) -> Seat:
    """Give a newcomer a seat of their own, or the seat of `player`."""
    with lock_campaign_of(Application, application_id, caller) as change:
        asked = _take_application(change, application_id)
        if player is None:
            seat = _new_seat(change, asked.user, asked.name, asked.faction, asked.team)
            _welcome(change, seat, "The GM has let you in.")
            return seat
        seat = seats.find(change, player)
        _give(change, seat, asked.user)
        return seat


def decline(caller: Caller, application_id: str) -> None:
    with lock_campaign_of(Application, application_id, caller) as change:
        asked = _take_application(change, application_id)
        change.log.add(GmDeclinedNewcomer(application=asked))
        text = say("You asked to join as {}, and the GM declined.", asked)
        title = "You were not given a seat"
        membership.tell(change, [asked.user_id], title, text, page=reverse("home"))


def add_computer(
    caller: Caller, campaign_id: str, *, name: str = "", faction: str = "", team: str | None = None
) -> Seat:
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_not_ended()
        seat = _new_seat(change, None, name or _computer_name(change), faction, team)
    if change.campaign.status == Status.LOBBY:
        # Now, so that its armies are there however soon the GM starts.
        computer_player.play(seat.id)
    return seat


def fill_with_computers(caller: Caller, campaign_id: str) -> None:
    """Seats a computer for each of the map's homes that is still empty."""
    with lock_campaign(campaign_id, caller) as change:
        change.require_gm()
        change.require_status(Status.LOBBY)
        added = [
            _new_seat(change, None, _computer_name(change), "", None)
            for _ in range(empty_seats(change.game))
        ]
    for seat in added:
        computer_player.play(seat.id)


def hand_over_seat(
    caller: Caller, seat_id: str, *, to: str, username: str = "", reason: str = ""
) -> None:
    """Give a seat `to` a `person`, the `computer`, or whoever opens an `invitation`."""
    with lock_campaign_of(Seat, seat_id, caller) as change:
        seat = seats.find(change, seat_id)
        change.require_gm()
        change.require_not_ended()
        if to == "invitation":
            seat.invite = new_id()
            seat.save(update_fields=["invite"])
            change.log.add(GmOfferedSeat(player=seat))
            return
        if to == "person" and not username:
            raise Malformed("username", "Say who takes the seat.")
        user = named_user(username) if to == "person" else None
        _give(change, seat, user, reason=reason)
        progress.end_if_all_are_ready(change)


def _give(
    change: Change, seat: Seat, user: User | None, *, given_by_gm: bool = True, reason: str = ""
) -> None:
    """Give a seat to a user or the computer. Its last player loses all sight of the campaign."""
    if user:
        _check_unseated(change, user)
        change.campaign.applications.filter(user=user).delete()
    teams.drop_request(change, seat)
    late_changes.forget_player(change, seat, keeps_game=user is not None)
    former_player_id = seat.user_id
    seat.user, seat.computer, seat.invite = user, user is None, None
    seat.ready, seat.turns_missed, seat.looked_in_turn = False, 0, None
    seat.save()
    change.wakes_computers = seat.computer
    to_a_gm = user is not None and change.campaign.gms.contains(user)
    text = change.log.add(
        PlayerHandedOver(player=seat, given_by_gm=given_by_gm, to_a_gm=to_a_gm, reason=reason)
    )
    membership.tell_of_loss(change, former_player_id, say("You no longer play {}", seat), text)
    _welcome(change, seat, text)
    others = membership.ally_and_opponent_ids(change, seat)
    membership.tell(change, others, say("{} has changed hands", seat), text)
    if seat.computer:
        command.give_to_computer(change, seat)
        challenges.review(change)


def _welcome(change: Change, seat: Seat, cause: str) -> None:
    """Tells the seat's new player, with the sealed orders that will run unless they change them."""
    ordered = [(army.name, army.order) for army in seat.armies.surviving() if army.order]
    in_team = f" You are in team {seat.team}." if seat.team else ""
    lines = [cause, f"Your home is at {seat.home}.{in_team}", describe_orders(ordered)]
    text = join("\n", filter(None, lines))
    membership.tell(change, [seat.user_id], say("You now play {}", seat), text)
    asking.invite_latecomer(change, seat)


def _computer_name(change: Change) -> str:
    taken = set(map(appearance, change.campaign.seats.values_list("name", flat=True)))
    numbered = (f"Computer {number}" for number in count(len(taken) + 1))
    return next(name for name in chain(_COMPUTER_NAMES, numbered) if appearance(name) not in taken)


def _new_seat(
    change: Change,
    user: User | None,
    name: str,
    faction: str,
    team: str | None,
    *,
    gm_approved: bool = True,
) -> Seat:
    campaign = change.campaign
    others = list(campaign.seats.present())
    _check_room(len(others))
    team = teams.team_named(team, others)
    must_ask = not gm_approved and teams.needs_admission(change, team, others)
    declared = change.game.pack.teams if change.game.pack else ()
    seated, taken = [other.team for other in others], [other.home_hex for other in others]
    team = team_joined(team, declared, seated)
    seats.check_name(change, name, user.id if user else None, others)
    seat = campaign.seats.create(
        user=user,
        computer=user is None,
        number=campaign.seats.aggregate(last=Max("number", default=-1))["last"] + 1,
        name=name,
        faction=faction,
        team="" if must_ask else team,
        asked_team=team if must_ask else "",
        home=str(
            home_in_team(change.game.board, taken, team, teams_in_play(declared, [*seated, team]))
        ),
        credits=change.game.settings.starting_credits,
    )
    if campaign.status != Status.LOBBY:
        holdings.give_home(change, seat)
    is_gm = user is not None and campaign.gms.contains(user)
    change.log.add(PlayerJoined(player=seat, is_gm=is_gm))
    if must_ask:
        teams.announce_request(change, seat)
    change.wakes_computers = seat.computer
    if change.game.pack:
        turn_moments.start_late(change, seat)
        seat.refresh_from_db()
    return seat


def _take_application(change: Change, application_id: str) -> Application:
    asked = change.campaign.applications.filter(id=application_id).first()
    if asked is None or not change.viewer.is_gm:
        raise Missing
    change.require_not_ended()
    asked.delete()
    return asked


def _check_unseated(change: Change, user: User) -> None:
    if change.campaign.seats.filter(user=user).exists():
        raise NotNow("already_seated", f"{user} already has a seat in this campaign.")


def _check_room(seated: int) -> None:
    if seated >= limits.PLAYERS:
        raise TooLarge("campaign_full", f"A campaign has at most {limits.PLAYERS} players.")

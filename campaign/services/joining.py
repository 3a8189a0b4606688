"""C2, C9: how a seat gets its player: by invitation, by the GM's leave, or by a handover."""

from django.db.models import Max

from accounts.ids import new_id
from accounts.models import User
from campaign.models import Application, Holding, Seat
from campaign.selectors.invitations import invited_to
from campaign.services import computer, seats, turns
from campaign.services.door import SERVER, Caller, Change, Status, changing, changing_for
from campaign.services.gms import named_user
from campaign.services.log import by_gm
from rulebook import limits
from rulebook.refusal import Malformed, Missing, NotNow, TooLarge
from rulebook.strategy.homes import next_home

_COMPUTER_NAMES = ("Iron Legion", "Ash Dominion", "Pale Crusade", "Storm Pact", "Thorn Host")


def accept_invitation(
    user: User, code: str, *, name: str = "", faction: str = "", team: str | None = None
) -> Seat | Application:
    """A seat's own invitation gives that seat. After the start, a newcomer waits for the GM."""
    with changing(invited_to(code)[0].id, SERVER) as change:
        campaign, offered = change.campaign, invited_to(code)[1]
        change.require_not_ended()
        if offered:
            _give(change, offered, user, f"{offered.name} has a new player.")
            return offered
        _check_unseated(change, user)
        name = name or user.get_username()[: limits.NAME]
        if campaign.status == Status.LOBBY or campaign.gms.contains(user):
            return _new_seat(change, user, name, faction, team)
        if campaign.applications.filter(user=user).exists():
            raise NotNow("already_asked", "You have already asked to join. The GM will answer.")
        _check_room(campaign.applications.count())
        seats.check_name(name, list(campaign.seats.present()))
        application = campaign.applications.create(
            user=user, name=name, faction=faction, team=team or ""
        )
        change.log.tell([], "player.applied", f"{name} asks to join.", application=application.id)
        return application


def approve(caller: Caller, application_id: str, *, player: str | None = None) -> Seat:
    """The newcomer gets a seat of their own, or takes over `player`."""
    with changing_for(Application, application_id, caller) as change:
        asked = _take_application(change, application_id)
        if player is None:
            return _new_seat(change, asked.user, asked.name, asked.faction, asked.team)
        seat = seats.find(change, player)
        _give(change, seat, asked.user, f"The GM gave {seat.name} to a new player.")
        return seat


def decline(caller: Caller, application_id: str) -> None:
    with changing_for(Application, application_id, caller) as change:
        asked = _take_application(change, application_id)
        change.log.tell([], "gm.declined", f"The GM declined to seat {asked.name}.")


def add_computer(
    caller: Caller, campaign_id: str, *, name: str = "", faction: str = "", team: str | None = None
) -> Seat:
    with changing(campaign_id, caller) as change:
        change.require_gm()
        change.require_not_ended()
        taken = set(change.campaign.seats.values_list("name", flat=True))
        spare = [each for each in _COMPUTER_NAMES if each not in taken]
        name = name or (spare[0] if spare else f"Computer {len(taken) + 1}")
        seat = _new_seat(change, None, name, faction, team)
    if change.campaign.status == Status.LOBBY:
        computer.play(seat.id)  # now, so that its armies are there however soon the GM starts
    return seat


def hand_over_seat(
    caller: Caller, seat_id: str, *, to: str, username: str = "", reason: str = ""
) -> None:
    """`to` is `person`, `computer`, or `invitation`: a link that seats whoever opens it."""
    with changing_for(Seat, seat_id, caller) as change:
        seat = seats.find(change, seat_id)
        change.require_gm()
        change.require_not_ended()
        if to == "invitation":
            seat.invite = new_id()
            seat.save(update_fields=["invite"])
            change.log.tell([seat.id], "gm.seat_offered", f"The GM is offering {seat.name}'s seat.")
            return
        if to == "person" and not username:
            raise Malformed("username", "Say who takes the seat.")
        user = named_user(username) if to == "person" else None
        text = f"The GM gave {seat.name} to {'a new player' if user else 'the computer'}."
        _give(change, seat, user, by_gm(text, reason))
        turns.end_if_all_are_ready(change)


def _give(change: Change, seat: Seat, user: User | None, text: str) -> None:
    """Whoever had the seat loses it, and with it all sight of the campaign."""
    if user:
        _check_unseated(change, user)
        change.campaign.applications.filter(user=user).delete()
        text += " It is the GM." if change.campaign.gms.contains(user) else ""
    seat.user, seat.computer, seat.invite = user, user is None, None
    seat.ready, seat.turns_missed, seat.looked_in_turn = False, 0, None
    seat.save()
    change.wakes_computers = seat.computer
    change.log.announce("player.handed_over", text, player=seat.id)


def _new_seat(change: Change, user: User | None, name: str, faction: str, team: str | None) -> Seat:
    campaign = change.campaign
    others = list(campaign.seats.present())
    _check_room(len(others))
    seats.check_name(name, others)
    seat = campaign.seats.create(
        user=user,
        computer=user is None,
        number=campaign.seats.aggregate(last=Max("number", default=-1))["last"] + 1,
        name=name,
        faction=faction,
        team=seats.team_as_known(team, others),
        home=str(next_home(change.board, [other.home_hex for other in others])),
        credits=change.settings.starting_credits,
    )
    if campaign.status != Status.LOBBY and seat.home_hex in change.board.holdings:
        # [H] A latecomer holds their home only if nobody has taken it.
        first = {"seat": seat, "taken_in_turn": campaign.turn}
        Holding.objects.get_or_create(campaign=campaign, hex=seat.home, defaults=first)
    who = ", the computer," if user is None else ", the GM," if campaign.gms.contains(user) else ""
    with_team = f" in team {seat.team}" if seat.team else ""
    change.log.announce("player.joined", f"{name}{who} joined{with_team}.", player=seat.id)
    change.wakes_computers = seat.computer
    return seat


def _take_application(change: Change, application_id: str) -> Application:
    asked = change.campaign.applications.filter(id=application_id).first()
    if asked is None or not change.is_gm:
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

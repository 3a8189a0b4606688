"""Implements the hooks of `accounts` and `battles`, which may not import this app."""

from django.urls import reverse

from accounts.models import User
from battles.hooks import BattlePlayer, Part, WatchRefusal
from battles.models import Battle
from campaign.core.viewer import viewer_of
from campaign.core.wording import together
from campaign.engagements.selectors.battle_input import role_of, roles
from campaign.engagements.services import command
from campaign.engagements.services.worker_results import apply_battle
from campaign.models import Campaign, Engagement
from campaign.players.selectors.invitations import invitation
from campaign.players.services.departures import leave_campaigns
from campaign.state.engagements import find, may_see_lists
from rulebook.refusal import Missing


def is_invitation(code: str) -> bool:
    """Whether the code invites to a campaign that has not ended."""
    try:
        return invitation(code)["open"]
    except Missing:
        return False


def account_deleted(user: User) -> None:
    leave_campaigns(user)


def may_watch(user: User, battle: Battle) -> bool:
    """Whether the user is on one of the battle's two sides, or a GM in the full view (C10)."""
    engagement = Engagement.objects.filter(battle=battle).first()
    try:
        return engagement is not None and may_see_lists(
            engagement, viewer_of(user, engagement.campaign_id, full_view=True)
        )
    except Missing:
        return False


def watch_refusal(user: User, battle: Battle) -> WatchRefusal | None:
    """Say why a member may not watch, and where the public part is. An outsider gets None."""
    engagement = Engagement.objects.filter(battle=battle).first()
    if engagement is None:
        return None
    try:
        viewer = viewer_of(user, engagement.campaign_id)
        find(viewer.campaign, engagement.id)
    except Missing:
        return None
    why = (
        "A replay shows both armies' lists, so only the two sides can watch it until the campaign "
        "ends. Then this link works for every player."
    )
    if viewer.is_gm:
        why += " As the GM you can watch it once you open the full view, and the players are told."
    return WatchRefusal(why, origin_url(battle))


def players_of(battle: Battle) -> dict[str, BattlePlayer]:
    """The players of a campaign's battle, as attacker and defender."""
    engagement = Engagement.objects.get(battle=battle)
    sides = {role: engagement.seats_with(army.id) for role, army in roles(engagement).items()}
    return {
        role: BattlePlayer(together(seat.name for seat in seats), seats[0].number, len(seats) > 1)
        for role, seats in sides.items()
    }


def part_in(user: User, battle: Battle) -> Part:
    """The user's side in a campaign's battle, which they command if they lead it."""
    engagement = Engagement.objects.with_armies().get(battle=battle)
    viewer = viewer_of(user, engagement.campaign_id)
    for role, army in roles(engagement).items():
        if army.seat == viewer.seat:
            return Part(role, (role,))
    teams = {army.seat.side: role for role, army in roles(engagement).items()}
    return Part(role_of(engagement, viewer.seat) or teams.get(viewer.side or ""))


def is_paused(battle_id: str) -> bool:
    paused = Engagement.objects.filter(campaign__status=Campaign.Status.PAUSED)
    return paused.filter(battle_id=battle_id).exists()


def orders_given(user: User, battle_id: str) -> None:
    command.note_orders(user, battle_id)


def command_changed(battle_id: str, missed_by: str | None, *, for_good: bool) -> None:
    command.follow(battle_id, missed_by, for_good=for_good)


def battle_ended(battle_id: str) -> None:
    apply_battle(battle_id)


def origin_url(battle: Battle) -> str:
    return reverse("engagement", args=[Engagement.objects.get(battle=battle).id])

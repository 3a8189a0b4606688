"""Load what the rules of challenges need. All of it is public (C25)."""

from django.db.models import Q

from campaign.core.game import Game
from campaign.models import Campaign, Challenge, Seat
from rulebook.strategy.pairing.draw import people_meet_at_a_table
from rulebook.strategy.stakes.challenges import REST_TURNS, ChallengeHistory, ChallengeRecord


def accepted_pairs(campaign: Campaign) -> list[tuple[str, str]]:
    """The seat ids of each challenger and defender who wait for the draw, oldest first."""
    accepted = campaign.challenges.filter(status=Challenge.Status.ACCEPTED)
    return list(accepted.values_list("challenger_id", "defender_id"))


def history(game: Game) -> ChallengeHistory:
    campaign, settings, seats = game.campaign, game.settings, list(game.campaign.seats.all())
    people = {seat.side for seat in seats if seat.user_id}
    apart = settings.pairing and people_meet_at_a_table(people, settings)
    since = campaign.turn - REST_TURNS
    recent = campaign.challenges.filter(Q(closed_in_turn=None) | Q(closed_in_turn__gt=since))
    columns = ("challenger_id", "defender_id", "turn", "status", "closed_in_turn")
    games = campaign.engagements.off_the_map().filter(abandoned=False, turn__gt=since)
    return ChallengeHistory(
        campaign.turn,
        {seat.id: seat.side for seat in seats},
        [ChallengeRecord(*row) for row in recent.values_list(*columns)],
        list(games.values_list("turn", "mover_seat_id", "target_seat_id")),
        has_forfeits=settings.declining == "forfeit",
        out_of_reach={seat.id for seat in seats if apart and seat.computer},
    )


def would_forfeit(game: Game, defender: Seat) -> bool:
    """Whether declining a challenge now would cost this player its stake."""
    away = defender.is_away(game.settings)
    return history(game).forfeits(defender.id, game.settings, away=away)

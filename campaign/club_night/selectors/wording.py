"""Put the parts of a sheet into words. They hold only what is public."""

from collections.abc import Iterable, Mapping

from campaign.core.events.stakes import stake_title
from campaign.core.game import Game
from campaign.core.wording import join, mention, say
from campaign.models import Engagement, Seat
from rulebook.strategy.pairing.entries import Compromise, GivenUp


def names(players: Iterable[str], seats: Mapping[str, Seat]) -> str:
    *others, last = (mention(seats[player]) for player in players)
    return join(" and ", [join(", ", others), last]) if others else last


def stake_in_words(engagement: Engagement, game: Game) -> str:
    if not engagement.on_the_map:
        return stake_title(game, engagement.staked_place)
    if not engagement.holds_ground:
        return "the honour"
    place = engagement.place
    return game.board.title(place) if place in game.board.names else f"the ground at {place}"


def terms(engagement: Engagement, game: Game) -> str:
    """Word a game's mission, size and stake: "Blitz, 1,000 points a side, for Vhal (B2)"."""
    size = f"{engagement.size:,} points a side" if engagement.size else "with the armies on the map"
    stake = f"for {stake_in_words(engagement, game)}"
    return ", ".join(filter(None, [game.mission_name(engagement.mission), size, stake]))


def compromise_in_words(compromise: Compromise, seats: Mapping[str, Seat]) -> str:
    who = names(compromise.players, seats)
    match compromise.what:
        case GivenUp.REMATCH:
            return say("{} met in the last two turns, but meet again so that all have a game.", who)
        case GivenUp.NOT_AT_TABLE:
            return say("The battle or challenge between {} did not fit on the sheet.", who)
        case GivenUp.NO_GAME:
            return say("No opponent was left for {}, and no game to join.", who)
        case GivenUp.ODD_AGAIN:
            return say("{} is left over again, before all the others have been.", who)
        case GivenUp.COMPUTER:
            return say("No person could play {}, so a computer player does.", who)

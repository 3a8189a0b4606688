"""The ways that clubs play, each as the settings in which it differs from the defaults."""

from dataclasses import dataclass

from rulebook.schema import Document
from rulebook.strategy.schedule import DAYS


@dataclass(frozen=True)
class Preset:
    """A named set of settings to start a campaign from, with a size of map."""

    name: str
    description: str
    settings: Document
    hexes_a_player: int = 75


# What all the offered presets share.
_A_GAME_EACH_TURN: Document = {
    "turn_mode": "sealed",
    "computers_wait": True,
    "pairing": True,
    "odd_player": "ally",
    "challenges": True,
    "gifts": True,
    "support": True,
    "support_share": 50,
    "victory_score": 3,
    "play_score": 2,
    "upset_score": 1,
    "turns_between_wins": 5,
    "unplayed_pay": 34,
    "holding_score_limit": 4,
    "slow_muster": True,
    "stop_pinning": True,
    "spending_limit": 500,
    "mounted_price": 20,
    "scouts_price": 50,
    "computer_city_fights": True,
}
_WEEKLY: Document = {
    "schedule": {"weekly": ["mon 20:00"], "timezone": "Europe/London"},
    "end_when_ready": False,
    "grace_turns": 0,
    "unplayed": "dice",
    "club_night": "thu 19:00",
}

# Those that the new campaign page offers.
OFFERED = {
    "club-night": Preset(
        "Club night",
        "A turn a week. Everybody who comes gets one game, and winning games wins the season.",
        {
            **_A_GAME_EACH_TURN,
            **_WEEKLY,
        },
        hexes_a_player=40,
    ),
    "by-post": Preset(
        "By post",
        "Secret orders under full fog, every three days. The computer fights a battle for each.",
        {
            **_A_GAME_EACH_TURN,
            "fog": "full",
            "battles": "auto",
            "casualties": "recover",
            "schedule": {"every_hours": 72},
            "answer_hours": 24,
            "command_hours": 24,
            # Armies wear down here, so a home's neighbours count for more unless battles do.
            "victory_score": 4,
        },
        hexes_a_player=40,
    ),
    "skirmish": Preset(
        "Skirmish",
        "A club night with warbands. Each player hires one band, which grows as it wins.",
        {
            **_A_GAME_EACH_TURN,
            **_WEEKLY,
            "system": "warband",
            # As the warband system has them, so that they hold for a club's own skirmish game too.
            "starting_credits": 500,
            "min_army": 0,
            "max_armies": 1,
            "game_points": 500,
            "game_points_growth": 50,
            "holding_income": 0,
            "spending_limit": None,
            "support_share": 100,
            # With more at stake, or less room, a player who misses two nights is out of the race.
            "victory_score": 2,
            "holding_score_limit": 3,
        },
        hexes_a_player=58,
    ),
}

_THURSDAYS: Document = {
    "schedule": {"weekly": ["thu 20:00"], "timezone": "Europe/London"},
    "end_when_ready": False,
}

# Release 0.1.0's. Programs may still ask for them, so their settings never change.
_RELEASED = {
    "club-league": Preset(
        "Club league",
        "A turn a week. Move when you like, and fight your battles on club night.",
        _THURSDAYS,
    ),
    "play-by-post": Preset(
        "Play by post",
        "Secret orders under full fog, every three days. The computer fights the battles.",
        {
            "turn_mode": "sealed",
            "fog": "full",
            "battles": "auto",
            "casualties": "recover",
            "schedule": {"every_hours": 72},
            "answer_hours": 24,
        },
    ),
    "warbands": Preset(
        "Warbands",
        "A turn a week on a small map. Each player hires one band, which grows as it wins.",
        {**_THURSDAYS, "system": "warband"},
        hexes_a_player=30,
    ),
}

PRESETS = _RELEASED | OFFERED


def last_day_of_turn(club_night: str) -> str:
    """Suggest the day on which turns end: four days for reports and orders, and three to answer."""
    return DAYS[(DAYS.index(club_night) + 4) % len(DAYS)]

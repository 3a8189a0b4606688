"""C7: how long a battle may wait for its table."""

from rulebook.strategy.settings import Settings


def last_turn_to_play(met_in_turn: int, settings: Settings) -> int:
    """A battle still unreported when this turn ends goes to a worker."""
    return met_in_turn + settings.grace_turns


def may_hand_over_alone(older_games_owed: int, settings: Settings) -> bool:
    """Nobody can be made to owe more than `tabletop_games`; the oldest are the ones owed."""
    return older_games_owed >= settings.tabletop_games

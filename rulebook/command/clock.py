"""How many seconds a commander has. Each side has a clock that runs only in its own steps (B5)."""

OUTSIDE_A_CAMPAIGN = 7 * 24 * 3600
_LEAST = 15 * 60
_STEPS_TO_MISS = 3


def seconds_for_each_side(
    until_deadline: float | None, answer_hours: float, *, is_last_turn: bool
) -> float:
    """Share a campaign's battle's time between its sides.

    It has until the turn's deadline, or the time for an answer if that is longer and it may run on.
    """
    to_answer = answer_hours * 3600
    if until_deadline is None:
        whole = 2 * to_answer
    else:
        whole = until_deadline if is_last_turn else max(until_deadline, to_answer)
    return min(max(whole / 2, _LEAST), OUTSIDE_A_CAMPAIGN)


def seconds_for_step(whole_clock: float, left: float) -> float:
    return min(left, whole_clock / _STEPS_TO_MISS)

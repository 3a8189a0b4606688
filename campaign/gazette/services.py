"""Writes a gazette's editorial. It changes no play, so it takes no lock."""

from campaign.core.viewer import Viewer
from campaign.gazette.selectors.gazettes import turn_to_edit


def write_editorial(viewer: Viewer, number: int, *, text: str) -> None:
    """Set the editorial of a turn, before its gazette is out or after. Blank text removes it."""
    turn = turn_to_edit(viewer, number)
    turn.editorial = text
    turn.save(update_fields=["editorial"])

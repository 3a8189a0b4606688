"""The map as one viewer knows it, drawn as a PNG to print or post."""

from campaign.poster.poster import draw_poster

__all__ = ["draw_poster"]

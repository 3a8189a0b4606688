"""Changing a campaign. Every change goes through `door.changing`, the one door in."""

"""Campaigns: maps, seats, armies, turns, engagements and events."""

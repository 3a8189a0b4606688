"""Setting a campaign up: its settings, its map, and the invitation to it."""

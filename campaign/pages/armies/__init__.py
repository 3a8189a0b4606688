"""A player's armies: the list of them, raising one, and each one's own page."""

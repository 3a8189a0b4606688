"""Which of a player's pages their browser keeps, to open with no signal."""

"""The campaign game: what happens when armies meet, and what a turn is worth."""

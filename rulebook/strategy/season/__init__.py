"""What a season's results add up to: runs, rivalries, upsets and awards. None of it scores."""

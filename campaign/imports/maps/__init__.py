"""Map readers: one for each format, and the sketch that they all draw."""

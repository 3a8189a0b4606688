"""Army list readers: one for each format, and the listing that they all fill in."""

"""What every battle system shares: the table, the missions, the turn loop and the log."""

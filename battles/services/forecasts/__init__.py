"""Ordering a forecast, dealing its runs to workers in chunks, and finding chunks that were lost."""

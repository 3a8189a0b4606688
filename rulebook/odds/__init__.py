"""Exact odds of an attack. Each system works them out in its own `odds.py`."""

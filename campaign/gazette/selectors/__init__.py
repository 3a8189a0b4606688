"""Reads a campaign's past, and words it."""

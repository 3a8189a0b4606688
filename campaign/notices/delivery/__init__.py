"""Sending filed notices by mail, by push and to the club's channel."""

"""What each release stored, kept so that every later one must open it. No folder is ever changed.

A release adds its own with `scripts/keep-release`.
"""

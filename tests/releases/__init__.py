"""What each release stored, kept so that every later one must open it.

A release adds its own folder with `python -m tests.releases VERSION`. No folder is ever changed.
"""

"""Warband battles: W1 to W9 of docs/rules/warband.md."""

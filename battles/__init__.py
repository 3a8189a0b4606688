"""Battles and forecasts as jobs: frozen input, claims, results. Knows nothing of campaigns."""

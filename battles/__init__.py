"""Battles as jobs: frozen input, a claim by a worker, a report. Knows nothing of campaigns."""

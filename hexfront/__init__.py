"""Holds the site: settings, URLs, the Celery app, error handling and the `hexfront` command."""

import atexit
import gc

# With Python's defaults, two fifths of a command's time go on searching the libraries' objects for
# garbage: again and again while they load, and then as the process ends.
# The middle generation is kept small, since every thread waits while it is collected.
gc.set_threshold(20_000, 2, 40)
atexit.register(gc.freeze)

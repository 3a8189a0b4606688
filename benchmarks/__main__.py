"""Runs the benchmarks, or those that are named, and prints docs/performance.md's figures."""

import subprocess
import sys
from importlib import import_module

from benchmarks.scratch_site import scratch_site

NAMES = [
    "reach",
    "odds",
    "api",
    "sealed",
    "draw",
    "pack_turns",
    "land",
    "home_page",
    "battles",
    "forecast",
    "steps",
    "panning",
    "pictures",
    "photos",
    "gazette",
    "exporting",
    "generating",
    "map_stalls",
    "load",
]
# These are run only when they are named, since they do not measure speed.
CHECKS = ["fairness.parity"]


def main(names: list[str]) -> int:
    if unknown := set(names) - {*NAMES, *CHECKS}:
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    if len(names) == 1:
        return _run(names[0])
    print("| Work | Ours | Beside | Ratio | Target | |\n|---|---|---|---|---|---|", flush=True)
    # Each in a process and a database of its own, so that none warms or clutters another.
    runs = [subprocess.run([sys.executable, "-m", "benchmarks", name]) for name in names or NAMES]
    return max(run.returncode for run in runs)


def _run(name: str) -> int:
    with scratch_site():
        for measurement in import_module(f"benchmarks.{name}").measurements():
            print(measurement.row(), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

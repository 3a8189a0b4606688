"""Each figure is measured beside its peer in the same run: `python -m benchmarks`."""

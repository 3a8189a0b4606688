#!/usr/bin/env python
"""The same as the `hexfront` command."""

from hexfront.cli import main

if __name__ == "__main__":
    main()

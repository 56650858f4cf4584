#!/usr/bin/env python
"""The same as the `tavlino` command."""

from tavlino.cli import main

if __name__ == "__main__":
    main()

#!/usr/bin/env python
"""The `cardsite` command, for use inside a checkout."""

from cardsite.command import main

if __name__ == "__main__":
    main()

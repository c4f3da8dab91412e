"""`python -m noc_combat` is the `noc` command."""

import sys

from .cli.main import main

if __name__ == "__main__":
    sys.exit(main())

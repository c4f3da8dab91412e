"""What PyInstaller freezes."""

import sys

from noc_combat.cli.desktop import main

sys.exit(main())

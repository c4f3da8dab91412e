"""Prints the API's description, for `make openapi`."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from noc_combat.table.table import Table
from noc_combat.web.app import create_app

if __name__ == "__main__":
    with TemporaryDirectory() as folder, closing(Table(Path(folder))) as table:
        print(json.dumps(create_app(table).openapi(), indent=1))

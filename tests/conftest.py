from contextlib import closing
from random import Random

import pytest

from noc_combat.table.table import Table
from tests.serving import Noc


@pytest.fixture
def table(tmp_path):
    with closing(Table(tmp_path / "data", Random(1))) as opened:
        yield opened


@pytest.fixture
def noc(tmp_path):
    with Noc(tmp_path / "served") as running:
        yield running

from contextlib import closing
from random import Random

import pytest

from noc_combat.table.table import Table
from tests.luck import fix_luck
from tests.serving import SeededNoc


@pytest.fixture(autouse=True)
def _luck(monkeypatch):
    fix_luck(monkeypatch.setattr)


@pytest.fixture
def table(tmp_path):
    with closing(Table(tmp_path / "data", Random(1))) as opened:
        yield opened


@pytest.fixture
def noc(tmp_path):
    with SeededNoc(tmp_path / "served") as running:
        yield running

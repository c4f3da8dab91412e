import pytest
from starlette.testclient import TestClient

from noc_combat.web.app import create_app


@pytest.fixture
def client_for(table):
    """Clients of one in-process application, each with its bearer key."""
    with TestClient(app := create_app(table)) as first:

        def client(key=None, base_url="http://127.0.0.1"):
            headers = {"Authorization": f"Bearer {key}"} if key else {}
            made = TestClient(app, base_url=base_url, headers=headers)
            made.portal = first.portal
            return made

        yield client


@pytest.fixture
def loi(client_for, table):
    return client_for(table.seats.secret)

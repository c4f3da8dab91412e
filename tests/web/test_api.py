"""The API against its OpenAPI file, and the forms against nonsense."""

import json
import re
from pathlib import Path
from random import Random

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from schemathesis import GenerationMode

from noc_combat.files.examples import example
from noc_combat.table import starting
from noc_combat.web import app as application

OPENAPI = Path(__file__).parents[2] / "docs" / "openapi.json"
OPERATIONS = [
    (path, method.upper())
    for path, methods in json.loads(OPENAPI.read_bytes())["paths"].items()
    for method in methods
]


def test_the_openapi_file_is_the_one_served(loi):
    """After a change to the API, `make openapi` writes it again."""
    assert loi.get("/api/v1/openapi.json").json() == json.loads(OPENAPI.read_bytes())


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
@pytest.mark.parametrize("mode", list(GenerationMode))
def test_schemathesis_finds_no_crash_and_no_refusal_changes_anything(noc, path, method, mode):
    noc.loi.post("/fights/example").raise_for_status()
    operation = schemathesis.openapi.from_path(OPENAPI)[path][method]
    if mode == GenerationMode.NEGATIVE and method == "GET" and path != "/api/v1/fight":
        mode = GenerationMode.POSITIVE  # these take no input to get wrong

    @settings(
        max_examples=60 if method in ("POST", "PUT") else 3,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(operation.as_strategy(generation_mode=mode))
    def attempt(case):
        before = noc.view()
        response = case.call(base_url=noc.url, headers={"Authorization": f"Bearer {noc.secret}"})
        assert response.status_code < 500, (response.text, case.body)
        operation.validate_response(response)
        if response.status_code >= 400:
            assert noc.view() == before

    attempt()


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"[" * 100_000,
        b"\xff\xfe",
        b'{"command": {"do": "correct", "who": "Irena", "position": [NaN, 1]}}',
        b'{"command": {"do": "correct", "who": "Irena", "notes": "\\ud800"}}',
        b'{"command": {"do": "correct", "who": "Irena", "name": "a\\u0000"}}',
        b'{"command": {"do": "correct", "who": "Irena", "\\ud800": 1}}',
        b'{"command": {"do": "correct", "who": "Irena", "woundz": 1}}',
        b'{"command": {"do": "correct", "who": "Irena", "wounds": ' + b"9" * 400 + b"}}",
        b'{"command": {"do": "correct", "who": "Irena", "wounds": ' + b"9" * 5000 + b"}}",
        b'{"id": "\\ud800", "command": {"do": "end"}}',
        b" " * 3_000_000,
    ],
    ids=range(12),
)
def test_a_malformed_command_is_refused_in_words(table, loi, body):
    starting.from_file(table, example("quai"))
    revision = table.history.revision
    response = loi.post(
        "/api/v1/commands", content=body, headers={"Content-Type": "application/json"}
    )
    assert response.is_client_error
    assert response.json()["error"]["message"]
    assert table.history.revision == revision


def test_no_form_crashes_on_nonsense(table, loi):
    random = Random(3)
    words = [
        "",
        "1",
        "-1",
        "x",
        "1e999",
        "nan",
        "2,5",
        "9" * 30,
        "hero",
        "Irena",
        "{}",
        "[1]",
        "\0",
    ]
    keys = "name side who was ticket count wounds max_wounds x y width height cover remove weapon"
    keys += " 1.name 1.damage in_hand hero item pick new address deleted turns aspect files"
    routes = [
        (method, route.path)
        for module in application.ROUTERS
        for route in module.router.routes
        for method in getattr(route, "methods", ())
    ]
    for method, path in routes:
        starting.from_file(table, example("quai"))
        for _ in range(12):
            form = {key: random.choice(words) for key in keys.split() if random.random() < 0.4}
            url = re.sub(r"\{\w+\}", random.choice(["1", "9", "99999", "x"]), path)
            query = {key: value for key, value in form.items() if random.random() < 0.3}
            response = loi.request(method, url, params=query, data=form)
            assert response.status_code < 500


def test_an_empty_id_is_no_id(loi, table):
    loi.post("/fights/example").raise_for_status()
    for _ in range(2):
        body = {"id": "", "command": {"do": "fiel", "drops": 1}}
        loi.post("/api/v1/commands", json=body).raise_for_status()
    assert table.fight.fiel == 2

"""A program written against a released API keeps working. The records are never edited."""

import json
from pathlib import Path

import pytest

from noc_combat.web.app import create_app
from tests.released.api import facts

RECORDS = sorted(Path(__file__).parent.glob("api-*.json"))


def breaches(now, record=RECORDS[0]):
    for route, promised in json.loads(record.read_bytes()).items():
        found = now.get(route, {})
        for path, was in promised.items():
            if (fact := found.get(path)) is None:
                yield f"{route} {path} is gone"
                continue
            any_word = "string" in fact["is"]
            for kind in was["is"]:
                if kind not in fact["is"] and not (any_word and kind.startswith("=")):
                    yield f"{route} {path} lost {kind}"
            if "default" in was and not _holds(fact.get("default", ...), was["default"]):
                yield f"{route} {path} has another default"
        for path, fact in found.items():
            parent = path.rpartition(".")[0]
            in_a_released_shape = not parent or any(p.startswith(f"{parent}.") for p in promised)
            newly = fact.get("required") and not promised.get(path, {}).get("required")
            if path.startswith("in") and newly and in_a_released_shape:
                yield f"{route} {path} has become required"


def _holds(default, released):
    if isinstance(default, dict) and isinstance(released, dict):
        return released.items() <= default.items()
    return default == released


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_every_released_route_key_word_and_default_is_still_there(table, record):
    found = list(breaches(facts(create_app(table).openapi()), record))
    assert not found, f"{found}. An input keeps its key by `RELEASED_AS` in web/api/inputs.py."


def test_the_record_notices_a_breach(table):
    openapi = create_app(table).openapi()
    schemas = openapi["components"]["schemas"]
    del openapi["paths"]["/api/v1/invitation"], schemas["FightView"]["properties"]["turns"]
    schemas["Reinforce"]["properties"]["count"]["default"] = 2
    schemas["Travel"]["properties"]["do"]["enum"].remove("redo")
    schemas["CommandBody"]["required"].append("ticket")
    assert sorted(breaches(facts(openapi))) == [
        "GET /api/v1/fight 200.turns is gone",
        "GET /api/v1/invitation 200 is gone",
        "GET /api/v1/invitation 200.key is gone",
        "POST /api/v1/commands in.command(reinforce).count has another default",
        "POST /api/v1/commands in.command(undo).do lost =redo",
        "POST /api/v1/commands in.ticket has become required",
    ]

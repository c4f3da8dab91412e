"""A script written against a released library or command keeps working. No record is edited."""

import json
from pathlib import Path

import pytest

from tests.released.library import facts

RECORDS = sorted(Path(__file__).parent.glob("library-*.json"))


def breaches(now, promised):
    for name, old in promised.items():
        if (new := now.get(name)) is None:
            yield f"{name} is gone"
            continue
        in_order = [each.rstrip("=") for each in old if not each.startswith("*")]
        if [each.rstrip("=") for each in new[: len(in_order)]] != in_order:
            yield f"{name} takes its arguments in another order"
        known = {each.strip("*=") for each in new}
        yield from (f"{name} lost {each}" for each in old if each.strip("*=") not in known)
        needed = {each.strip("*") for each in old if not each.endswith("=")}
        for each in new:
            if not each.endswith("=") and each.strip("*") not in needed:
                yield f"{name} now needs {each}"


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: path.stem)
def test_every_released_name_argument_and_option_is_still_there(record):
    assert list(breaches(facts(), json.loads(record.read_bytes()))) == []


def test_the_record_notices_a_breach():
    old = {"Act": [], "Move": ["who", "to="], "tell": ["events", "*language="], "Roll": ["who"]}
    new = {"Move": ["who", "do=", "to="], "tell": ["events"], "Roll": ["who", "faces"]}
    assert list(breaches(new, old)) == [
        "Act is gone",
        "Move takes its arguments in another order",
        "tell lost *language=",
        "Roll now needs faces",
    ]

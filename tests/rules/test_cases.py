"""Worked examples of the rules: each is a fight file, and what `noc play --json` must say of it."""

import json
from pathlib import Path

import pytest
import yaml

from noc_combat.cli.main import main

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CASES = [
    case
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for case in yaml.load_all(path.read_text(encoding="utf-8"), LOADER)
]


def as_far_as(expected, report, key=""):
    """The report, less the keys that the example doesn't name. An attack's wounds stay whole."""
    if isinstance(expected, dict) and isinstance(report, dict) and key != "wounds":
        return {k: as_far_as(expected[k], report[k], k) for k in expected if k in report}
    if isinstance(expected, list) and isinstance(report, list) and len(expected) == len(report):
        return [as_far_as(*pair) for pair in zip(expected, report, strict=True)]
    return report


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
def test_worked_example(case, tmp_path, capsys):
    """`says` is part of the English error or warning, so that a refusal has the right reason."""
    fight = {key: case[key] for key in case if key not in ("title", "expect", "says")}
    path = tmp_path / "fight.yaml"
    path.write_text(yaml.safe_dump(fight, allow_unicode=True, sort_keys=False), encoding="utf-8")
    status = main(["play", str(path), "--json", "--lang", "en"])
    report = json.loads(capsys.readouterr().out)
    assert status == ("error" in case["expect"]), report
    assert as_far_as(case["expect"], report) == case["expect"], report
    said = report["error"]["message"] if status else " ".join(report["warnings"])
    assert case.get("says", "") in said

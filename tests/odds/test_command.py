"""`noc odds`, as a game master types it."""

import json

import pytest

from noc_combat.cli.main import main

FIGHT = """
combattants:
  - {nom: Zoé, camp: héros, vécu: 0, instinct: 3, armes: [Revolver, Bâton], position: [0, 0]}
  - {nom: "[red]Garde[/]", camp: ennemi, position: [8, 0]}
"""
GUARD = "[red]Garde[/]"


@pytest.fixture
def odds(tmp_path, capsys):
    def run(*words, text=FIGHT):
        (path := tmp_path / "combat.yaml").write_text(text, encoding="utf-8")
        status = main(["odds", str(path), *words])
        return status, "".join(capsys.readouterr())

    return run


def test_json_rows(odds):
    status, text = odds("ZOE", GUARD, "--json")
    rows = json.loads(text)["rows"]
    assert (status, len(rows)) == (0, 6)
    assert (rows[4]["dice"], rows[4]["vecu"]) == (2, False)
    assert (rows[4]["hit"], rows[4]["fiel_risk"]) == pytest.approx((0.51, 17 / 81))
    assert rows[1]["mean_wounds"] == 3


def test_it_starts_where_the_script_ends(odds):
    _, text = odds("Zoé", GUARD, "--json", text=FIGHT + "script: [{who: Zoé, do: prepare}]")
    assert json.loads(text)["rows"][0]["hit"] == 1


def test_the_terminal_says_what_is_supposed(odds):
    status, text = odds("zoe", GUARD, "--weapon", "staff", "--lang", "en")
    assert status == 0
    for said in (f"attacks {GUARD} (Staff)", "draw that weapon", "8\xa0m away", "no Vécu", "48%"):
        assert said in text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["Zoey", GUARD], "Zoé"),
        (["Zoé", "xyz"], GUARD),
        (["Zoé", GUARD, "--weapon", "revolvr"], "Revolver"),
        (["Zoé", GUARD, "--distance", "50"], "20 m"),
        (["Zoé", GUARD, "--reaction", "parry"], "On ne pare pas un tir"),
        (["Zoé", GUARD, "--reaction-dice", "2"], "demandent une réaction"),
        (["Zoé", GUARD, "--reaction", "dodge", "--reaction-dice", "9"], "0 à 5 dés"),
    ],
)
def test_a_refusal_helps(odds, words, said):
    status, text = odds(*words, "--json")
    assert status == 1
    assert said in json.loads(text)["error"]["message"]

"""`noc check` and `noc play`, as a terminal and a program see them."""

import json
import subprocess
import sys
from dataclasses import fields

import pytest

from noc_combat.cli.main import main
from noc_combat.engine.combatants import Character
from tests.files.checks import cast

FIGHT = """\
nom: "[bold]Quai[/x]"
combattants:
  - {nom: "[red]A :smile:", camp: héros, combat: 1, armure: Armure lourde, armes: [Sabre, Bow]}
  - {nom: B, camp: ennemi, blessures max: 3}
script:
  - {qui: "[red]A :smile:", faire: attaquer, cible: B, dés: [1, 4]}
"""


@pytest.fixture
def noc(tmp_path, capsys):
    def run(command, contents, *options, name="f.yaml"):
        (tmp_path / name).write_text(contents, encoding="utf-8")
        status = main([command, str(tmp_path / name), *options])
        return status, *capsys.readouterr()

    return run


def test_check_fills_every_key_and_its_combatants_read_back(noc):
    status, out, err = noc("check", FIGHT, "--json")
    report = json.loads(out)
    first = report["combatants"][0]
    assert (status, err, report["warnings"]) == (0, "", [])
    assert set(first) == {each.name for each in fields(Character)} | {"count"}
    assert (first["armor"], first["bulky"], first["weapons"][1]["name"]) == (2, True, "Arc")
    assert cast(json.dumps({"combatants": report["combatants"]})) == cast(FIGHT)


@pytest.mark.parametrize(
    ("command", "language", "words"),
    [
        ("check", "fr", "dommages Constitution + 3, Tranchant, Long"),
        ("check", "en", "2 combatants read. The script replays"),
        ("play", "fr", "B est hors de combat"),
        ("play", "en", "No enemy is left standing."),
    ],
)
def test_a_terminal_shows_names_as_they_are(noc, command, language, words):
    status, out, _ = noc(command, FIGHT, "--lang", language)
    assert status == 0
    assert all(text in out for text in ("[bold]Quai[/x]", "[red]A :smile:", words))


@pytest.mark.parametrize("command", ["check", "play"])
def test_a_script_that_does_not_replay(noc, command):
    faulty = FIGHT + "  - {qui: B, faire: attendre}"
    status, out, err = noc(command, faulty, "--json")
    assert (status, json.loads(out)["error"]["step"], err) == (1, 2, "")
    status, out, err = noc(command, faulty)
    assert (status, out) == (1, "")
    assert "ligne 7, étape 2" in err


def test_a_fault_outside_the_script_has_no_step(noc):
    status, out, _ = noc("play", "fiel: 9\n" + FIGHT, "--json")
    assert (status, list(json.loads(out)["error"])) == (1, ["message"])


def test_warnings_go_to_standard_error(noc):
    status, out, err = noc("play", "nom;camp;joueur\nA;PJ;Sam", name="f.csv")
    assert (status, "joueur" in out, "joueur" in err) == (0, False, True)


def test_play_says_which_decision_is_pending(noc):
    stopped = FIGHT.replace("dés: [1, 4]", "en cours: oui")
    report = json.loads(noc("play", stopped, "--json")[1])
    assert (report["pending"], report["attacks"]) == ([{"who": "B", "question": "react"}], [])


def test_openpyxl_waits_until_a_workbook_needs_it():
    modules = "noc_combat.cli.check, noc_combat.files.spreadsheets.workbook"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"noc_combat.files.reading" in loaded
    assert b"openpyxl" not in loaded


def test_check_shows_waves_groups_and_what_else_a_rouage_has(noc):
    fight = """\
distance de départ: 25
combattants:
  - {nom: A, camp: ennemi, groupe: Relève, arrive: 3, moral: bas, automatique: prudent}
  - {nom: B, camp: ennemi, arrive: plus tard, nom pour les joueurs: Ombre}
"""
    out = noc("check", fight, "--lang", "en")[1]
    shown = ("(m) 25", "Relève", "round → 3", "low", "Automatic → ", "on my word", "Ombre")
    assert [words for words in shown if words not in out] == []
    assert json.loads(noc("check", fight, "--json")[1])["start_distance"] == 25

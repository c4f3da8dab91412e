"""`noc simulate`, as a game master types it."""

import json
import os
import signal
import subprocess
import sys
import time
from typing import get_args

import pytest

from noc_combat.cli.main import main
from noc_combat.simulation.report import Verdict
from noc_combat.tactics.choosing import TACTICS
from noc_combat.text.translator import LANGUAGES, Translator
from tests.simulation.test_processes import workers

FIGHT = """
nom: "[/b] Cour"
combattants:
  - {nom: "[red]Zoé", camp: héros, combat: 1, armes: [Revolver]}
  - {nom: Garde, camp: ennemi, nombre: 2, combat: 1, blessures max: 5, armes: [Matraque]}
"""
HASTY = """
import signal, sys
from noc_combat.cli.main import main

class Field:
    def __set_name__(self, owner, name):
        signal.raise_signal(signal.SIGINT)

class Finder:
    def find_spec(self, name, *_):
        if name == "noc_combat.cli.simulate" and sys.argv[1] == "exec":
            exec("signal.raise_signal(signal.SIGINT)")
        elif name == "noc_combat.cli.simulate":
            type("Record", (), {"field": Field()})

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "combat.yaml").write_text(FIGHT, encoding="utf-8")
    return path


@pytest.fixture
def simulate(path, capsys):
    def run(*words):
        status = main(["simulate", str(path), "--runs", "30", "--jobs", "1", *words])
        text = capsys.readouterr().out
        return status, json.loads(text) if "--json" in words else text

    return run


def test_the_seed_that_is_picked_gives_the_result_again(simulate):
    status, report = simulate("--json")
    assert (status, report["runs"], report["start_distance"]) == (0, 30, 10)
    assert report["ci95"][0] <= report["heroes_win"] <= report["ci95"][1]
    assert report["mean_rounds"] >= 1
    assert simulate("--json", "--seed", str(report["seed"])) == (0, report)


def test_what_if(simulate):
    _, report = simulate("--json", "--what-if", "--seed", "1")
    wins = {each["enemies"]: each["heroes_win"] for each in report["what_if"]}
    assert list(wins) == [-1, 0, 1, 2]
    assert wins[-1] > wins[2]
    assert wins[0] == report["heroes_win"]


@pytest.mark.parametrize(
    ("language", "said"), [("fr", ["prudente", "graine 1234"]), ("en", ["cautious", "seed 1234"])]
)
def test_the_terminal_states_the_settings(simulate, language, said):
    words = ["--heroes", "cautious", "--seed", "1234", "--start-distance", "25", "--what-if"]
    status, text = simulate(*words, "--lang", language)
    assert status == 0
    for each in (*said, "[/b] Cour", "[red]Zoé", "25\xa0m", "Garde 2"):
        assert each in text


def test_it_starts_where_the_script_ends(simulate, path):
    script = "script: [{do: remove, who: Garde 1}, {do: set, who: Garde 2, wounds: 5}]"
    path.write_text(FIGHT + script, encoding="utf-8")
    status, report = simulate("--json")
    assert status == 1
    assert "au moins un ennemi" in report["error"]["message"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verdict_and_tactic_has_its_words(language):
    keys = [f"verdict-{code}{end}" for code in get_args(Verdict) for end in ("", "-short")]
    keys += [f"tactic-{name}{end}" for name in TACTICS for end in ("", "-about")]
    assert len(set(map(Translator(language), keys))) == len(keys)


def test_an_ascii_terminal(path):
    words = [sys.executable, "-m", "noc_combat", "simulate", path, "--runs", "5", "--jobs", "1"]
    done = subprocess.run(
        words, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"##" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_is_clean(path):
    words = ["-m", "noc_combat", "simulate", path, "--runs", "10000000", "--jobs", "2"]
    with subprocess.Popen(
        [sys.executable, *words],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and len(workers(command.pid)) < 2:
            time.sleep(0.05)
        command.send_signal(signal.SIGINT)
        _, errors = command.communicate(timeout=60)
    assert (command.returncode, errors) == (130, b"")


@pytest.mark.parametrize("place", ["exec", "__set_name__"])
def test_ctrl_c_is_clean_while_the_command_loads(path, tmp_path, place):
    """Both run for each dataclass: Python remembers an interrupt in one, wraps it in the other."""
    (tmp_path / "hasty.py").write_text(HASTY, encoding="utf-8")
    ended = subprocess.run(
        [sys.executable, "-m", "hasty", place, "simulate", path, "--runs", "2"],
        cwd=tmp_path,
        capture_output=True,
        check=False,
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, b"", b"")
